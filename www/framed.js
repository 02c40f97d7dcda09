// What the lab does for a page that embeds it: it reports its height, and says what a sandbox forbids.

(function () {
  if (window.parent === window) return;

  /** Every sandbox refuses this, whatever it allows. */
  function isSandboxed() {
    try {
      document.domain = location.hostname;
      return false;
    } catch {
      return true;
    }
  }

  /** @param {string} text */
  function tell(text) {
    document.getElementById("sandbox")?.remove();
    const note = Object.assign(document.createElement("div"), { id: "sandbox", className: "banner", role: "alert" });
    const [words, address, dismiss] = ["p", "code", "button"].map((tag) => document.createElement(tag));
    address.textContent = location.href;
    words.append(`${text} ${labLanguage.say("works_in_own_tab")} `, address);
    dismiss.textContent = labLanguage.say("dismiss");
    dismiss.addEventListener("click", () => note.remove());
    note.append(words, dismiss);
    (document.querySelector("dialog[open]") ?? document.body).prepend(note);
  }

  for (const [permission, what] of [["allow-downloads", "saving"], ["allow-modals", "printing"]]) {
    window.addEventListener(permission, () => {
      // Only a frame on the lab's own site can read its sandbox.
      const frame = /** @type {HTMLIFrameElement | null} */ (window.frameElement);
      if (frame?.hasAttribute("sandbox")) {
        if (!frame.sandbox.contains(permission)) tell(labLanguage.say(`${what}_forbidden`));
      } else if (isSandboxed()) {
        tell(labLanguage.say(`${what}_in_doubt`));
      }
    });
  }

  document.addEventListener("DOMContentLoaded", () => {
    // Some learning platforms follow this message by themselves.
    let reported = 0;
    const report = () => {
      const height = Math.ceil(document.body.getBoundingClientRect().height);
      if (height === reported || !document.documentElement.classList.contains("embedded")) return;
      reported = height;
      window.parent.postMessage({ subject: "lti.frameResize", height }, "*");
    };
    new ResizeObserver(report).observe(document.body);
    // A frame that is out of sight is not drawn, and so its observers are not called.
    setInterval(report, 500);
  });
})();
