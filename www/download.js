// Every download of the page goes through here, so that one that stalls ends, and the offline copy can give way.

(function () {
  const SECONDS_OF_SILENCE = 12;
  /** On a slow line one download may wait for the others, so bytes of any of them count as a sign of life. */
  let arrivals = 0;

  /** @param {Response} response */
  async function follow(response) {
    const reader = response.body && response.body.getReader();
    do arrivals += 1;
    while (reader && !(await reader.read()).done);
  }

  /**
   * @param {string} address
   * @param {boolean} isAfresh whether to replace the browser's own copy, which may have been cut short
   * @returns {Promise<Response>}
   */
  function download(address, isAfresh) {
    const controller = new AbortController();
    let [seen, seconds] = [arrivals, 0];
    // Ticks are counted, since a clock would take a busy or sleeping device for a silent line.
    const timer = setInterval(() => {
      seconds = seen === arrivals ? seconds + 1 : 0;
      seen = arrivals;
      if (seconds >= SECONDS_OF_SILENCE) controller.abort(new Error(labLanguage.say("stalled")));
    }, 1000);
    const response = fetch(address, { cache: isAfresh ? "reload" : "default", signal: controller.signal });
    const finished = response
      .then((whole) => follow(whole.clone()))
      .catch(() => {})
      .then(() => clearInterval(timer));
    // The service worker waits for this lock before each file. Plain-http addresses have neither.
    if (navigator.locks) navigator.locks.request("multi-label-lab downloads", { mode: "shared" }, () => finished).catch(() => {});
    return response;
  }

  /** @type {Map<string, Promise<Response>>} */
  const ahead = new Map();

  Object.assign(window, {
    /** @type {typeof download} */
    labDownload(address, isAfresh) {
      const started = ahead.get(address);
      ahead.delete(address);
      return started ?? download(address, isAfresh);
    },
    /**
     * Sends for the code of the link's page, which would otherwise wait until the core has come and started.
     * @param {string} page its part
     */
    labDownloadAhead(page) {
      const [list] = document.getElementsByName(page);
      for (const file of list?.getAttribute("content")?.split(" ") ?? []) ahead.set(file, download(file, false));
    },
  });
})();
