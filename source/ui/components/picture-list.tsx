/** A list of choices beside the picture of the selected one. */
import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Line } from '../../art/line.ts';
import { MENU_SPRITE_WIDTH } from '../../art/menu-sprites.ts';
import { drawSprites, SPRITE_ROWS, type Sprite } from '../../art/sprites.ts';
import { type BoxSize, useAvailableSize, useLayout } from '../layout.ts';
import { type ChoiceItem, type Choices, toChoiceRow } from './choices.tsx';
import { Column } from './column.tsx';
import { MARKER_WIDTH, Select } from './select.tsx';
import { fitColumns, totalWidth } from './table.tsx';
import { Art, Paragraph } from './text.tsx';

/** The least width that is kept for the list. */
export const LIST_WIDTH = 36;
/** The columns between the picture and the list. */
export const PICTURE_GAP = 8;

interface PictureListProps {
  readonly choices: Choices;
  /** The space for the picture. Without it, there is none. */
  readonly pictureSize?: BoxSize;
  /** Shown while the selected choice has no sprite. */
  readonly defaultPicture?: ReactNode;
  /** The rows for the selected choice's description, if the descriptions do not fit beside the labels. */
  readonly aboutRows: number;
}

/** Renders a sprite as large as it fits. */
function FittedSprite({ sprite, width, height }: BoxSize & { readonly sprite: Sprite }): ReactElement {
  const scale = Math.floor(Math.min(width / MENU_SPRITE_WIDTH, height / SPRITE_ROWS));
  return <Art lines={drawSprites([sprite], scale)} />;
}

function toDescribedRow({ label, about = '', detail = '' }: ChoiceItem): Line {
  return [label, [about, 'faint'], [detail, 'warm']];
}

function measureList(rows: readonly Line[]): number {
  return MARKER_WIDTH + totalWidth(fitColumns(rows, Infinity));
}

/** Renders the picture and the list. In a large window each row has its description, if they all fit whole. */
export function PictureList({ choices, pictureSize, defaultPicture, aboutRows }: PictureListProps): ReactElement {
  const { items, selection, selected } = choices;
  const { width } = useAvailableSize();
  const { gap, isLarge, isScreenReader } = useLayout();
  const maxListWidth = width - (pictureSize ? pictureSize.width + PICTURE_GAP : 0);
  const isDescribed = isLarge && !isScreenReader && measureList(items.map(toDescribedRow)) <= maxListWidth;
  const rows = items.map(isDescribed ? toDescribedRow : toChoiceRow);
  const listWidth = Math.min(maxListWidth, Math.max(LIST_WIDTH, measureList(rows)));
  const spacing = 2 * items.length - 1 <= (pictureSize?.height ?? 0) ? 'always' : 'ifLarge';
  return (
    <Column alignItems="center" flexShrink={1} rowGap={gap}>
      <Box columnGap={PICTURE_GAP}>
        {pictureSize && (
          <Box {...pictureSize} flexShrink={0} alignSelf="center" alignItems="center" justifyContent="center">
            {selected?.sprite ? <FittedSprite sprite={selected.sprite} {...pictureSize} /> : defaultPicture}
          </Box>
        )}
        <Column maxWidth={listWidth} justifyContent="center">
          <Select selection={selection} getRow={(index) => rows[index] ?? []} spacing={spacing} />
        </Column>
      </Box>
      {!isDescribed && aboutRows > 0 && (
        <Paragraph tone="faint" rows={aboutRows} isCentred>
          {selected?.about ?? ''}
        </Paragraph>
      )}
    </Column>
  );
}
