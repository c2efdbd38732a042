/** The layout of the main menu: the logo, the picture and the list. */

import type { ReactElement } from 'react';
import { canShowScale } from '../../art/display.ts';
import { drawLetters, GLYPH_SIZE, LOGO } from '../../art/font.ts';
import type { Choices } from '../components/choices.tsx';
import { Column } from '../components/column.tsx';
import { fitPicture, Picture } from '../components/picture.tsx';
import { LIST_WIDTH, PICTURE_GAP, PictureList } from '../components/picture-list.tsx';
import { Art } from '../components/text.tsx';
import { useAvailableSize, useLayout } from '../layout.ts';
import { useSettings } from '../state/hooks.ts';

const MENU_ROWS = 14;
const MAX_PICTURE_ROWS = 22;
/** The rows kept free for the selected row's description and the gaps around the picture. */
const RESERVED_ROWS = 4;

/** Renders the menu's list, with the largest logo and picture that fit around it. A row's sprite replaces the picture. */
export function MenuBody(choices: Choices): ReactElement {
  const { width, height } = useAvailableSize();
  const { isShort, isScreenReader } = useLayout();
  const { picture } = useSettings();
  const logoFits = (scale: number): boolean =>
    LOGO.length * GLYPH_SIZE.width * scale <= width && GLYPH_SIZE.height * scale * scale + MENU_ROWS < height;
  const scale = isScreenReader ? undefined : [2, 1].filter(canShowScale).find(logoFits);
  const pictureSize =
    scale &&
    fitPicture(
      width - LIST_WIDTH - PICTURE_GAP,
      Math.min(MAX_PICTURE_ROWS, height - GLYPH_SIZE.height * scale - RESERVED_ROWS),
    );
  const pictureProps =
    pictureSize && picture !== 'none'
      ? { pictureSize, defaultPicture: <Picture name={picture} stage={0} isWon {...pictureSize} /> }
      : {};
  return (
    <Column alignItems="center" flexShrink={1} rowGap={isShort ? 0 : 1}>
      {scale && <Art lines={drawLetters(LOGO, scale)} />}
      <PictureList choices={choices} aboutRows={isShort ? 0 : 1} {...pictureProps} />
    </Column>
  );
}
