import type { Page } from 'playwright-core';

/** A run's marks on the first line, from left to right: each shaded word with the text that it covers, and each error. */
export const marksOnFirstLine = (page: Page): Promise<string[]> =>
  page.evaluate(`(() => {
    const line = [...document.querySelectorAll('.editor-instance .view-line')].find(({ style }) => style.top === '0px');
    const letters = [];
    for (const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
      [...walker.currentNode.data].forEach((letter, at) => {
        const range = new Range();
        range.setStart(walker.currentNode, at);
        range.setEnd(walker.currentNode, at + 1);
        const { left, width } = range.getBoundingClientRect();
        if (width > 0) letters.push({ letter: letter.replace('\\u00a0', ' '), middle: left + width / 2 });
      });
    }
    return [...document.querySelectorAll('.view-overlays .cdr[class*="TextEditorDecorationType"]')]
      .map((mark) => ({ box: mark.getBoundingClientRect(), style: getComputedStyle(mark) }))
      .filter(({ box }) => box.top < line.getBoundingClientRect().bottom - 2)
      .sort((first, second) => first.box.left - second.box.left)
      .map(({ box, style }) => {
        if (style.borderRadius !== '4px' && style.zIndex === 'auto') return 'under the shade';
        if (style.borderTopWidth === '5px') return 'spurious';
        if (style.borderBottomWidth === '3px') return 'missed';
        const covered = letters.filter(({ middle }) => middle > box.left && middle < box.right);
        return 'word ' + covered.map(({ letter }) => letter).join('');
      });
  })()`);
