/** A few choices as cards side by side, or as rows where cards do not fit. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import { type Line, type Span, spanText, spanTone } from '../../art/line.ts';
import { drawSprites, SPRITE_ROWS, type Sprite } from '../../art/sprites.ts';
import type { BoxSize } from '../layout.ts';
import { truncate } from '../text.ts';
import { Select, type Selection } from './select.tsx';
import { Art, TonedText } from './text.tsx';

export interface Card {
  readonly title: string;
  readonly sprite?: Sprite;
  /** The lines below the title, or in a row the cells beside it. */
  readonly details: Line;
}

/** The size of each card, and the scale of its sprite. */
export interface CardSize extends BoxSize {
  readonly scale: number;
}

const BORDER = 2;
const MIN_WIDTH = 15;

/** The largest cards that fit, if any do. `width` is that which a card would like at scale 1. */
export function fitCards(cards: readonly Card[], width: number, room: BoxSize): CardSize | undefined {
  const share = Math.floor(room.width / cards.length);
  const textRows = 1 + Math.max(...cards.map(({ details: facts }) => facts.length));
  const spriteRows = cards.some(({ sprite }) => sprite) ? SPRITE_ROWS : 0;
  return [2, 1]
    .map((scale) => ({
      scale,
      width: Math.min(share, width * scale),
      height: BORDER * scale + spriteRows * scale + textRows,
    }))
    .find((form) => form.width >= MIN_WIDTH * form.scale && form.height <= room.height);
}

interface CardsProps {
  readonly cards: readonly Card[];
  readonly selection: Selection;
  readonly size?: CardSize;
}

/** The selected card has a double border and the marker, so colour is not the only sign. */
export function Cards({ cards, selection, size: form }: CardsProps): ReactElement {
  if (!form)
    return <Select selection={selection} getRow={(at) => [cards[at]?.title ?? '', ...(cards[at]?.details ?? [])]} />;
  const { width, height, scale } = form;
  return (
    <Box flexShrink={0}>
      {cards.map(({ title, sprite, details: facts }, at) => {
        const isSelected = at === selection.index;
        const name: Span = isSelected ? [`❯ ${title}`, 'accent'] : [title, 'strong'];
        return (
          <Box
            key={at}
            {...{ width, height }}
            flexShrink={0}
            flexDirection="column"
            alignItems="center"
            justifyContent="center"
            borderStyle={isSelected ? 'double' : 'round'}
            borderDimColor={!isSelected}
          >
            {sprite && <Art lines={drawSprites([sprite], scale)} />}
            {[name, ...facts].map((span, row) => (
              <Box key={row} height={1} flexShrink={0} marginTop={row === 0 && sprite ? scale - 1 : 0}>
                <TonedText tone={spanTone(span)}>{truncate(spanText(span), width - BORDER)}</TonedText>
              </Box>
            ))}
          </Box>
        );
      })}
    </Box>
  );
}
