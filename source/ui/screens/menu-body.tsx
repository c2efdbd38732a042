/** How the main menu looks. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import { drawLetters, GLYPH_SIZE } from '../../art/font.ts';
import type { Tone } from '../../art/line.ts';
import type { Choices } from '../components/choices.tsx';
import { Column } from '../components/column.tsx';
import { fitPicture, Picture } from '../components/picture.tsx';
import { Art, Label } from '../components/text.tsx';
import { useAvailableSize, useLayout } from '../layout.ts';
import { useSettings } from '../state/hooks.ts';

/** The game's name as a logo, which is the same in every language. */
const LOGO = (['bad', 'warm', 'good', 'accent', 'cool', 'lively', 'bad'] satisfies Tone[]).map(
  (tone, at) => ['HANGMAN'.charAt(at), tone] as const,
);
const MENU_WIDTH = 36;
const MENU_ROWS = 14;
const MAX_PICTURE_ROWS = 22;

/** The logo and the picture, as large as the room around the rows allows. */
export function MenuBody({ list, selected }: Choices): ReactElement {
  const { width, height } = useAvailableSize();
  const { isShort, isScreenReader } = useLayout();
  const { picture } = useSettings();
  const fits = (scale: number): boolean =>
    LOGO.length * GLYPH_SIZE.width * scale <= width && GLYPH_SIZE.height * scale * scale + MENU_ROWS < height;
  const scale = isScreenReader ? undefined : [2, 1].find(fits);
  const art =
    scale && fitPicture(width - MENU_WIDTH - 8, Math.min(MAX_PICTURE_ROWS, height - GLYPH_SIZE.height * scale - 4));
  return (
    <Column alignItems="center" flexShrink={1} rowGap={isShort ? 0 : 1}>
      {scale && <Art lines={drawLetters(LOGO, [scale, scale])} />}
      <Box columnGap={8}>
        {art && picture !== 'none' && <Picture name={picture} stage={0} isWon {...art} />}
        <Column maxWidth={MENU_WIDTH} justifyContent="center">
          {list}
        </Column>
      </Box>
      {!isShort && <Label tone="faint">{selected?.about ?? ''}</Label>}
    </Column>
  );
}
