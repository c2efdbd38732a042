/** Finds content that does not fit its box. Ink clips it or draws it over a neighbour, so a frame does not reveal it. */

/** Returns the text under a node. Art is laid out as blank lines and filled in by a transform, so it gets a label. */
function collectText(node) {
  if (node.nodeValue !== undefined) return node.nodeValue;
  const text = node.childNodes.map(collectText).join(' ');
  return isArt(node) ? `[art]${text}` : text;
}

/** Returns true for the `Transform` of an `Art` component. Unlike a `Text`, it has no `textWrap` style. */
const isArt = (node) => node.nodeName === 'ink-text' && node.style.textWrap === undefined;

/** Returns true for a pager's content, which is meant to be taller than its box. */
const isScrolled = (node) => node.parentNode.style.overflowY === 'hidden' && 'marginTop' in node.style;

/** Returns true if a node lies inside its parent's border, and if it is text, has a row for each of its lines. */
function fits(node) {
  const parent = node.parentNode.yogaNode.getComputedLayout();
  const border = node.parentNode.style.borderStyle ? 1 : 0;
  const { left, top, width, height } = node.yogaNode.getComputedLayout();
  if (left < border || left + width > parent.width - border) return false;
  if (isScrolled(node)) return true;
  if (top < border || top + height > parent.height - border) return false;
  return node.nodeName !== 'ink-text' || height >= collectText(node).split('\n').length;
}

/** Returns the text of each node under an Ink node that does not fit. Blank nodes are ignored. */
export function findOverflows(parent) {
  return parent.childNodes
    .filter((node) => node.yogaNode)
    .flatMap((node) => (fits(node) || collectText(node).trim() === '' ? findOverflows(node) : [collectText(node)]));
}
