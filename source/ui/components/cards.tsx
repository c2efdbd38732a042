/** A few choices, shown as cards side by side, or as a list if the cards do not fit. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import { type Line, type Span, spanText, spanTone } from '../../art/line.ts';
import { drawSprites, SPRITE_ROWS, type Sprite } from '../../art/sprites.ts';
import type { BoxSize } from '../layout.ts';
import { truncate } from '../text.ts';
import { Select, type Selection } from './select.tsx';
import { Art, TonedText } from './text.tsx';

/** The content of one card. */
export interface Card {
  readonly title: string;
  readonly sprite?: Sprite;
  /** One span for each line below the title. In the list layout, these are the cells beside the title. */
  readonly details: Line;
}

/** The size of each card, and the scale of its sprite. */
export interface CardSize extends BoxSize {
  readonly scale: number;
}

/** The columns, or rows, that a card's border takes on both sides together. */
const BORDER_SIZE = 2;
const MIN_CARD_WIDTH = 15;

/** Returns the largest card size that fits, or `undefined` if none does. `preferredWidth` is the width at scale 1. */
export function fitCards(cards: readonly Card[], preferredWidth: number, available: BoxSize): CardSize | undefined {
  const maxWidth = Math.floor(available.width / cards.length);
  const textRows = 1 + Math.max(...cards.map(({ details }) => details.length));
  const spriteRows = cards.some(({ sprite }) => sprite) ? SPRITE_ROWS : 0;
  return [2, 1]
    .map((scale) => ({
      scale,
      width: Math.min(maxWidth, preferredWidth * scale),
      height: BORDER_SIZE * scale + spriteRows * scale + textRows,
    }))
    .find((size) => size.width >= MIN_CARD_WIDTH * size.scale && size.height <= available.height);
}

interface CardsProps {
  readonly cards: readonly Card[];
  readonly selection: Selection;
  /** The result of `fitCards`. Without it, the cards are shown as a list. */
  readonly size?: CardSize;
}

/** Renders the cards. The selected card has a double border and a marker, so it can be recognised without colour. */
export function Cards({ cards, selection, size }: CardsProps): ReactElement {
  if (!size) {
    const getRow = (index: number): Line => [cards[index]?.title ?? '', ...(cards[index]?.details ?? [])];
    return <Select selection={selection} getRow={getRow} />;
  }
  const { width, height, scale } = size;
  return (
    <Box flexShrink={0}>
      {cards.map(({ title, sprite, details }, index) => {
        const isSelected = index === selection.index;
        const titleSpan: Span = isSelected ? [`❯ ${title}`, 'accent'] : [title, 'strong'];
        return (
          <Box
            key={index}
            width={width}
            height={height}
            flexShrink={0}
            flexDirection="column"
            alignItems="center"
            justifyContent="center"
            borderStyle={isSelected ? 'double' : 'round'}
            borderDimColor={!isSelected}
          >
            {sprite && <Art lines={drawSprites([sprite], scale)} />}
            {[titleSpan, ...details].map((span, row) => (
              <Box key={row} height={1} flexShrink={0} marginTop={row === 0 && sprite ? scale - 1 : 0}>
                <TonedText tone={spanTone(span)}>{truncate(spanText(span), width - BORDER_SIZE)}</TonedText>
              </Box>
            ))}
          </Box>
        );
      })}
    </Box>
  );
}
