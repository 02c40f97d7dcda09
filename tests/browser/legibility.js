// Faults that a reader sees at once, and that a test of the text would miss.

import { measureScreen } from "./calm.mjs";

/** Makes each canvas list the texts that are on it, as `texts`, with their boxes as shares of the canvas. Call it before a page opens. */
export const watchCanvases = (page) =>
  page.addInitScript(() => {
    const context = CanvasRenderingContext2D.prototype;
    const { clearRect, fillText } = context;
    context.clearRect = function (...box) {
      this.canvas.texts = [];
      return clearRect.apply(this, box);
    };
    context.fillText = function (text, x, y) {
      const [ink, matrix, { width, height }] = [this.measureText(text), this.getTransform(), this.canvas];
      const corners = [[-ink.actualBoundingBoxLeft, -ink.actualBoundingBoxAscent], [ink.actualBoundingBoxRight, ink.actualBoundingBoxDescent]];
      const [a, b] = corners.map(([across, down]) => matrix.transformPoint({ x: x + across, y: y + down }));
      const [[left, right], [top, bottom]] = [[a.x / width, b.x / width], [a.y / height, b.y / height]].map((ends) => ends.sort((p, q) => p - q));
      const size = (parseFloat(this.font.match(/[\d.]+px/)) * Math.hypot(matrix.a, matrix.b)) / width;
      this.canvas.texts?.push({ text, left, right, top, bottom, size });
      return fillText.call(this, text, x, y);
    };
  });

/** Runs in the page. The texts on its canvases, with their boxes in the window. */
function paintedTexts() {
  return [...document.querySelectorAll("canvas")].filter((canvas) => canvas.checkVisibility()).flatMap((canvas, chart) => {
    const { x, y, width, height } = canvas.getBoundingClientRect();
    return (canvas.texts ?? []).map(({ text, left, right, top, bottom, size }) => ({
      chart,
      text,
      size: Math.round(size * width),
      isCut: Math.min(left * width, top * height, (1 - right) * width, (1 - bottom) * height) < -1,
      isInWindow: y + top * height < innerHeight && y + bottom * height > 0,
      box: { left: x + left * width, right: x + right * width, top: y + top * height, bottom: y + bottom * height },
    }));
  });
}

/** What the window asks of its reader, with the texts on canvases counted too. */
export async function measured(page) {
  const [screen, painted] = [await page.evaluate(measureScreen), (await page.evaluate(paintedTexts)).filter(({ isInWindow }) => isInWindow)];
  const tokens = painted.flatMap(({ text }) => text.split(/\s+/));
  const prose = await page.locator("main :is(.prose, .opening, .caption) p:not(.hint, .banner)").evaluateAll((all) => all.map((text) => parseFloat(getComputedStyle(text).fontSize)));
  return {
    ...screen,
    words: screen.words + tokens.filter((token) => /\p{L}/u.test(token)).length,
    numbers: screen.numbers + tokens.filter((token) => /^\P{L}*\d\P{L}*$/u.test(token)).length,
    smallestType: Math.min(screen.smallestType, ...painted.map(({ size }) => size)),
    smallestProse: Math.min(...prose),
  };
}

/** Runs in the page. Each line of its text, with the box that can be seen of it. */
function writtenTexts() {
  // These lie over the page on purpose, so their texts can meet only their own.
  const LAYERS = "dialog, .drawer, [role=tooltip], .story-stage, .stepper, .progress, .in-sight, thead";
  const [texts, layers, walker] = [[], [null], document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)];
  while (walker.nextNode()) {
    const [node, range] = [walker.currentNode, new Range()];
    const parent = node.parentElement;
    if (!node.data.trim() || parent.closest("math, .badge, symbol, .skip, textarea") || !parent.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    const layer = parent.closest(LAYERS);
    if (!layers.includes(layer)) layers.push(layer);
    range.selectNodeContents(node);
    // A text that ends in an ellipsis has two boxes in one place.
    const run = texts.length;
    for (const line of range.getClientRects()) {
      const box = { left: line.left, right: line.right, top: line.top + line.height / 4, bottom: line.bottom - line.height / 4 };
      let [isCut, isHeld] = [false, false];
      for (let room = parent; room !== document.body; room = room.parentElement) {
        const { overflowX, overflowY, textOverflow, display } = getComputedStyle(room);
        if (overflowX === "visible" || display === "inline" || display === "contents") continue;
        const edges = room.getBoundingClientRect();
        // Text for screen readers sits in a box of one pixel.
        isHeld ||= edges.width <= 1;
        const sticksOut = box.left < edges.left - 1 || box.right > edges.right + 1 || (overflowY !== "visible" && (box.top < edges.top - 1 || box.bottom > edges.bottom + 1));
        // What can be scrolled to, or ends in an ellipsis, is not lost.
        isHeld ||= /auto|scroll/.test(overflowX) || textOverflow === "ellipsis";
        isCut ||= sticksOut && !isHeld;
        Object.assign(box, { left: Math.max(box.left, edges.left), right: Math.min(box.right, edges.right) });
        if (overflowY !== "visible") Object.assign(box, { top: Math.max(box.top, edges.top), bottom: Math.min(box.bottom, edges.bottom) });
      }
      isCut ||= box.right > box.left && (box.left < -1 || box.right > innerWidth + 1);
      if (line.width > 0) texts.push({ chart: `layer ${layers.indexOf(layer)}`, run, text: node.data, isCut, box });
    }
  }
  return texts;
}

/** The texts that are printed over one another or cut off, anywhere on the page and on its canvases. */
export async function illegible(page) {
  const texts = [...(await page.evaluate(writtenTexts)), ...(await page.evaluate(paintedTexts))].sort((a, b) => a.box.top - b.box.top);
  const faults = texts.filter(({ isCut }) => isCut).map(({ text }) => `“${text}” is cut off`);
  for (const [index, { chart, run = -1, text, box }] of texts.entries()) {
    for (let next = index + 1; texts[next]?.box.top < box.bottom - 1; next++) {
      const other = texts[next];
      const shared = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      if (other.chart === chart && other.run !== run && shared > 1 && other.box.top < other.box.bottom) faults.push(`“${text}” meets “${other.text}”`);
    }
  }
  const excess = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  return excess > 0 ? [...faults, `the page is ${excess} px too wide`] : faults;
}

export const WINDOWS = [[360, 740], [768, 1024], [1024, 768], [1920, 1080], [1366, 768]];

/** EVERY_VIEW=1 checks translations and further reading as closely as the English pages, which takes some minutes more. */
export const IS_THOROUGH = Boolean(process.env.EVERY_VIEW);
export const USUAL_WINDOWS = [WINDOWS[0], WINDOWS.at(-1)];

/** The same at several widths. It leaves the window at the usual one. */
export async function illegibleAtAnyWidth(lab, windows = WINDOWS) {
  const faults = [];
  for (const [width, height] of windows) {
    await lab.resize(width, height);
    faults.push(...(await illegible(lab.page)).map((fault) => `${width} px: ${fault}`));
  }
  return faults;
}

/** The tables, and rows of weights, that the page or a box around them cuts short. */
export const cutOff = (page) =>
  page.locator("main :is(table, .weight-row)").evaluateAll((parts) =>
    parts
      .filter((part) => part.checkVisibility())
      .filter((part) => {
        const own = part.getBoundingClientRect();
        for (let box = part.parentElement; box.matches("main *"); box = box.parentElement) {
          if (getComputedStyle(box).display === "contents") continue;
          const room = box.getBoundingClientRect();
          if (own.right > room.right + 2 || (getComputedStyle(box).overflowY !== "visible" && own.bottom > room.bottom + 2)) return true;
        }
        return own.right > innerWidth;
      })
      .map((part) => part.ariaLabel ?? part.textContent),
  );
