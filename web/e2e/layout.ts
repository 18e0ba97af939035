import type { Page } from '@playwright/test';

/** Players' own words and long lines of moves, which may end in an ellipsis or break anywhere. */
const MAY_BE_CUT = '.best-lines, .game-row b, .lobby-account, .editor-fen';

/** Every text on the screen, or in its open dialog, that is cut off, leaves its control or runs into another. */
export function layoutFaults(page: Page): Promise<string[]> {
  return page.evaluate(async (mayBeCut) => {
    await document.fonts.ready;
    const scope = document.querySelector('dialog[open]') ?? document.documentElement;
    const faults = scope.scrollWidth > scope.clientWidth ? ['it scrolls sideways'] : [];
    const words: { text: string; box: DOMRect; block: Element; bar?: Element }[] = [];
    const sticksOut = (box: DOMRect, frame: DOMRect) => box.left < frame.left - 1 || box.right > frame.right + 1;
    const isBelow = (box: DOMRect, frame: DOMRect) => box.top + box.height / 2 > frame.bottom;

    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const parent = node.parentElement;
      if (!parent.checkVisibility() || parent.closest(`.visually-hidden, .toasts, option, ${mayBeCut}`)) continue;
      const ancestors = [];
      for (let element = parent; element; element = element.parentElement) ancestors.push(element);
      const scroller = ancestors.find((element) => /auto|scroll/.test(getComputedStyle(element).overflow));
      const inside = scroller ? ancestors.slice(0, ancestors.indexOf(scroller)) : ancestors;
      const frames = inside.filter((element) => element.matches('button, a, label, .card') || getComputedStyle(element).overflowX !== 'visible').map((element) => element.getBoundingClientRect());
      const block = parent.closest('button, .button, label') ?? ancestors.find((element) => getComputedStyle(element).display !== 'inline');
      // The page scrolls under a sticky bar, which hides it.
      const bar = ancestors.find((element) => getComputedStyle(element).position === 'sticky');

      for (const { 0: text, index } of node.textContent.matchAll(/[^\s/–-]+/g)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + text.length);
        const box = range.getBoundingClientRect();
        // A word that runs both ways, such as a move in Arabic, has several boxes on one line.
        const isBroken = [...range.getClientRects()].some((part) => isBelow(part, range.getClientRects()[0]));
        if (isBroken && text.length < 20) faults.push(`“${text}” is broken in two`);
        if (frames.some((frame) => sticksOut(box, frame) || isBelow(box, frame))) faults.push(`“${text}” does not fit`);
        const view = scroller?.getBoundingClientRect();
        if (!view || (!sticksOut(box, view) && box.top >= view.top && box.bottom <= view.bottom)) words.push({ text, box, block, bar });
      }
    }

    // Words of two labels need more between them than a space, or they read as one.
    const gap = 4;
    for (const [index, a] of words.entries()) {
      for (const b of words.slice(index + 1)) {
        const sameLine = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top) > Math.min(a.box.height, b.box.height) / 2;
        const apart = Math.max(a.box.left - b.box.right, b.box.left - a.box.right);
        const nested = a.block.contains(b.block) || b.block.contains(a.block);
        if (sameLine && !nested && a.bar === b.bar && apart < gap) faults.push(`“${a.text}” runs into “${b.text}”`);
      }
    }
    return faults;
  }, MAY_BE_CUT);
}
