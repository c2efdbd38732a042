/** The round's picture (gallows, snowman or balloons), scaled to the available space. */
import { memo, type ReactElement } from 'react';
import { ASCII_PICTURE_SIZE, drawAsciiPicture, type PictureName } from '../../art/ascii-pictures.ts';
import { paintShapes } from '../../art/canvas.ts';
import { canShow } from '../../art/display.ts';
import { confettiShapes, MIN_SIZE_FOR_FACE, sceneShapes } from '../../art/scenes.ts';
import type { BoxSize } from '../layout.ts';
import { Art } from './text.tsx';

/** Returns the fewest rows of a painted picture. With fewer it is too coarse, and the ASCII picture is used. */
function getMinPaintedRows(): number {
  return canShow('▀') ? 8 : 14;
}

/** Returns the size of the largest picture that fits, or `undefined` if none does. */
export function fitPicture(width: number, height: number): BoxSize | undefined {
  // A terminal cell is about twice as tall as it is wide, so a square picture has two columns for each row.
  const rows = Math.floor(Math.min(height, width / 2));
  if (rows >= getMinPaintedRows()) return { width: 2 * rows, height: rows };
  return width >= ASCII_PICTURE_SIZE.width && height >= ASCII_PICTURE_SIZE.height ? ASCII_PICTURE_SIZE : undefined;
}

interface PictureProps extends BoxSize {
  readonly name: PictureName;
  readonly stage: number;
  readonly isWon?: boolean;
  /** How far the confetti has fallen, from 0 to 1. */
  readonly celebration?: number;
}

/** Renders one stage of a picture. It falls back to ASCII art where the painted picture would be too coarse. */
export const Picture = memo(
  ({ name, stage, width, height, isWon = false, celebration }: PictureProps): ReactElement => {
    if (height < getMinPaintedRows() || (name === 'balloons' && width < MIN_SIZE_FOR_FACE)) {
      return <Art lines={drawAsciiPicture(name, stage)} />;
    }
    const shapes = [
      ...sceneShapes(name, stage, isWon, width),
      ...(celebration === undefined ? [] : confettiShapes(celebration)),
    ];
    return <Art lines={paintShapes(shapes, width)} />;
  },
);
