/** Runs in the page. Whether both ends of the text are what the browser finds at their places on the screen. */
export function isInSight({ selector, text }: { selector: string; text: string }): boolean {
  const isSeen = (within: Element, index: number): boolean => {
    const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
    let node = walker.nextNode() as Text;
    for (; index >= node.length; node = walker.nextNode() as Text) index -= node.length;
    const range = new Range();
    range.setStart(node, index);
    range.setEnd(node, index + 1);
    const { x, y, width, height } = range.getBoundingClientRect();
    return width > 0 && node.parentElement === document.elementFromPoint(x + width / 2, y + height / 2);
  };
  return [...document.querySelectorAll(selector)].some((within) => {
    const start = within.textContent?.indexOf(text) ?? -1;
    return start >= 0 && isSeen(within, start) && isSeen(within, start + text.length - 1);
  });
}
