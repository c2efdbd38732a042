/** A few choices, shown as cards side by side, or as a list if the cards do not fit. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import { type Line, type Span, spanText, spanTone } from '../../art/line.ts';
import { drawSprites, SPRITE_ROWS, type Sprite } from '../../art/sprites.ts';
import { stringWidth } from '../../art/text-width.ts';
import type { BoxSize } from '../layout.ts';
import { truncate, wrap } from '../text.ts';
import { Select, type Selection } from './select.tsx';
import { Art, TonedText } from './text.tsx';

/** The content of one card. */
export interface Card {
  readonly title: string;
  readonly sprite?: Sprite;
  /** One span for each line below the title. In the list layout, these are the cells beside the title. */
  readonly details: Line;
  /** A sentence between the title and the details. The list layout leaves it out. */
  readonly text?: string;
}

/** The size of each card, and the scale of its sprite. */
export interface CardSize extends BoxSize {
  readonly scale: number;
  /**
   * The rows of the longest sentence. Every card keeps them, so that the details line up. It is 0, and the sentences
   * are left out, if one has a word that is wider than a card.
   */
  readonly sentenceRows: number;
}

/** The columns, or rows, that a card's border takes on both sides together. */
export const BORDER_SIZE = 2;
const MIN_CARD_WIDTH = 15;

/** Wraps a card's sentence. A large card has a margin on both sides of it. */
function wrapSentence({ text }: Card, { width, scale }: Pick<CardSize, 'width' | 'scale'>): string[] {
  return text ? wrap(text, width - BORDER_SIZE * scale) : [];
}

/** Returns the size of cards that have this width and scale, and are as high as their contents need. */
export function measureCards(cards: readonly Card[], width: number, scale: number): CardSize {
  const textRows = 1 + Math.max(...cards.map(({ details }) => details.length));
  const spriteRows = cards.some(({ sprite }) => sprite) ? SPRITE_ROWS : 0;
  const words = cards.flatMap(({ text = '' }) => text.split(' '));
  const wouldSplitWord = words.some((word) => stringWidth(word) > width - BORDER_SIZE * scale);
  const sentenceRows = wouldSplitWord
    ? 0
    : Math.max(...cards.map((card) => wrapSentence(card, { width, scale }).length));
  return { scale, width, sentenceRows, height: (BORDER_SIZE + spriteRows) * scale + textRows + sentenceRows };
}

/** Returns the largest card size that fits, or `undefined` if none does. `preferredWidth` is the width at scale 1. */
export function fitCards(cards: readonly Card[], preferredWidth: number, available: BoxSize): CardSize | undefined {
  const maxWidth = Math.floor(available.width / cards.length);
  return [2, 1]
    .map((scale) => measureCards(cards, Math.min(maxWidth, preferredWidth * scale), scale))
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
  const { width, height, scale, sentenceRows } = size;
  return (
    <Box flexShrink={0}>
      {cards.map((card, index) => {
        const { title, sprite, details } = card;
        const sentence = wrapSentence(card, size);
        const sentenceSpans = Array.from({ length: sentenceRows }, (_, row) => sentence[row] ?? '');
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
            {[titleSpan, ...sentenceSpans, ...details].map((span, row) => (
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
