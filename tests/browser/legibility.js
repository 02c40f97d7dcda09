// Faults that a reader sees at once, and that a test of the text would miss.

/** The texts in tables that are printed over one another. */
export const overprinted = (page) =>
  page.locator("main table").evaluateAll((tables) =>
    tables.filter((table) => table.checkVisibility()).flatMap((table) => {
      const [texts, walker] = [[], document.createTreeWalker(table, NodeFilter.SHOW_TEXT)];
      while (walker.nextNode()) {
        const [node, range] = [walker.currentNode, new Range()];
        range.selectNodeContents(node);
        if (!node.data.trim() || node.parentElement.closest("math, .badge, symbol")) continue;
        const clip = node.parentElement.closest("bdi")?.getBoundingClientRect();
        for (const { left, right, top, bottom, height } of range.getClientRects()) {
          texts.push({ node, text: node.data, left, right: Math.min(right, clip?.right ?? right), top: top + height / 4, bottom: bottom - height / 4 });
        }
      }
      const meet = (a, b) => a.node !== b.node && a.left + 1 < b.right && b.left + 1 < a.right && a.top < b.bottom && b.top < a.bottom;
      return texts.flatMap((a, index) => texts.slice(index + 1).filter((b) => meet(a, b)).map((b) => `${a.text} over ${b.text}`));
    }),
  );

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
