/** A menu in which every choice has a picture. */
import type { ReactElement } from 'react';
import { MENU_SPRITE_WIDTH } from '../../art/menu-sprites.ts';
import { SPRITE_ROWS } from '../../art/sprites.ts';
import { stringWidth } from '../../art/text-width.ts';
import { bindLeftRight } from '../bindings.ts';
import { type BoxSize, useAvailableSize, useLayout } from '../layout.ts';
import { useTranslate } from '../services.ts';
import { BORDER_SIZE, type Card, type CardSize, Cards, measureCards } from './cards.tsx';
import { type ChoiceItem, type Choices, useChoices } from './choices.tsx';
import { LIST_WIDTH, PICTURE_GAP, PictureList } from './picture-list.tsx';
import { Screen } from './screen.tsx';
import { MARKER_WIDTH } from './select.tsx';

const MAX_CARD_WIDTH = 40;
const CARD_SCALES = [4, 3, 2];
const PICTURE_SCALES = [5, 4, 3, 2, 1];
/** The rows for the selected choice's description, below the list. */
const ABOUT_ROWS = 2;

/** Returns the largest size at which the cards fit in one row with their whole texts, if there is one. */
function fitMenuCards(cards: readonly Card[], available: BoxSize): CardSize | undefined {
  const width = Math.min(MAX_CARD_WIDTH, Math.floor(available.width / cards.length));
  const innerWidth = width - BORDER_SIZE;
  if (cards.some(({ title }) => MARKER_WIDTH + stringWidth(title) > innerWidth)) return undefined;
  return CARD_SCALES.filter((scale) => MENU_SPRITE_WIDTH * scale < innerWidth)
    .map((scale) => measureCards(cards, width, scale))
    .find(({ height, sentenceRows }) => sentenceRows > 0 && height <= available.height);
}

/** Returns the largest size of picture that fits beside the list, if any does. */
function fitMenuPicture({ width, height }: BoxSize): BoxSize | undefined {
  return PICTURE_SCALES.map((scale) => ({ width: MENU_SPRITE_WIDTH * scale, height: SPRITE_ROWS * scale })).find(
    (size) => size.width + PICTURE_GAP + LIST_WIDTH <= width && size.height + 1 + ABOUT_ROWS <= height,
  );
}

/** Renders a card for each choice if they fit, and otherwise a list with the selected choice's picture. */
function PictureMenuBody({ choices }: { readonly choices: Choices }): ReactElement {
  const available = useAvailableSize();
  const { isLarge, isScreenReader } = useLayout();
  const cards = choices.items.map(
    ({ label, sprite, about, detail = '' }): Card => ({
      title: label,
      sprite,
      text: about,
      details: [[detail, 'warm']],
    }),
  );
  const cardSize = isLarge && !isScreenReader ? fitMenuCards(cards, available) : undefined;
  if (cardSize) return <Cards cards={cards} selection={choices.selection} size={cardSize} />;
  const pictureSize = isScreenReader ? undefined : fitMenuPicture(available);
  return <PictureList choices={choices} pictureSize={pictureSize} aboutRows={ABOUT_ROWS} />;
}

interface PictureMenuProps {
  readonly title: string;
  readonly choices: readonly ChoiceItem[];
}

/** Renders the menu's screen. All four arrow keys move the selection, since the choices may be in a row or a column. */
export function PictureMenu({ title, choices: items }: PictureMenuProps): ReactElement {
  const t = useTranslate();
  const { isLarge } = useLayout();
  const choices = useChoices(items);
  const { index, count, select, binding } = choices.selection;
  const leftRight = bindLeftRight(t('frame-move'), (step) => select((index + step + count) % count));
  const bindings = [
    ...choices.bindings.filter((other) => other !== binding),
    isLarge ? { ...binding, label: '←→↑↓' } : binding,
    { ...leftRight, label: undefined },
  ];
  return (
    <Screen title={title} bindings={bindings}>
      <PictureMenuBody choices={choices} />
    </Screen>
  );
}
