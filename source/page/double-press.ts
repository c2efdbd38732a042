/** Keeps one press from counting twice. A button often leads to a screen that has another control in its place. */

/** How long a second tap counts as part of the first, in milliseconds. */
const DOUBLE_TAP_TIME = 600;

/** Covers the spot where a button was tapped for a moment, so that a second tap there reaches nothing. */
function coverTappedSpot({ target, detail, clientX, clientY }: MouseEvent): void {
  const isByKeyboard = detail === 0;
  if (isByKeyboard || !(target instanceof Element) || !target.closest('button.button')) return;
  const cover = document.createElement('div');
  cover.className = 'tap-cover';
  cover.style.left = `${clientX}px`;
  cover.style.top = `${clientY}px`;
  // The focus stays where the new screen has put it.
  cover.addEventListener('mousedown', (event) => event.preventDefault());
  document.body.append(cover);
  setTimeout(() => cover.remove(), DOUBLE_TAP_TIME);
}

/** A key that is held down would press one button after another, as each gets the focus. */
function ignoreHeldKey(event: KeyboardEvent): void {
  if (event.repeat && ['Enter', ' '].includes(event.key)) event.preventDefault();
}

/** Guards every button of the page against a double tap and a held key. */
export function preventDoublePresses(): void {
  document.addEventListener('click', coverTappedSpot, { capture: true });
  document.addEventListener('keydown', ignoreHeldKey);
}
