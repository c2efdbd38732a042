/** Finds what sticks out of its box. Ink would clip it or draw over its neighbour, which a frame does not show. */

const textIn = (node) => node.nodeValue ?? node.childNodes.map(textIn).join(' ');

/** A pager's content is meant to be higher than its box. */
const scrolls = (node) => node.parentNode.style.overflowY === 'hidden' && 'marginTop' in node.style;

/** The text of each node under an Ink node that does not lie within its parent. */
export function overflowsIn(parent) {
  const outer = parent.yogaNode.getComputedLayout();
  const border = parent.style.borderStyle ? 1 : 0;
  return parent.childNodes
    .filter((node) => node.yogaNode)
    .flatMap((node) => {
      const { left, top, width, height } = node.yogaNode.getComputedLayout();
      const fitsAcross = left >= border && left + width <= outer.width - border;
      const fitsDown = scrolls(node) || (top >= border && top + height <= outer.height - border);
      const isSqueezed = node.nodeName === 'ink-text' && height === 0;
      const isFine = (fitsAcross && fitsDown && !isSqueezed) || textIn(node).trim() === '';
      return isFine ? overflowsIn(node) : [textIn(node)];
    });
}
