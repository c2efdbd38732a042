/** The picture, as large as its room allows. */
import { Box } from 'ink';
import { memo, type ReactElement } from 'react';
import { paint } from '../../art/canvas.ts';
import { confetti, sceneOf } from '../../art/scenes.ts';
import { type PictureName, SKETCH_SIZE, sketchOf } from '../../art/sketches.ts';
import type { Line } from '../text.ts';
import { Lines } from './lines.tsx';

/** A picture's room in cells. */
export interface PictureSize {
  readonly width: number;
  readonly height: number;
}

const FEWEST_PAINTED_ROWS = 12;
const MAX_PAINTED_ROWS = 36;

/** The largest picture that fits, or `undefined` if none does. */
export function pictureSizeFor(width: number, height: number): PictureSize | undefined {
  const rows = 2 * Math.floor(Math.min(MAX_PAINTED_ROWS, height, width / 2) / 2);
  if (rows >= FEWEST_PAINTED_ROWS) return { width: 2 * rows, height: rows };
  return width >= SKETCH_SIZE.width && height >= SKETCH_SIZE.height ? SKETCH_SIZE : undefined;
}

interface PictureProps extends PictureSize {
  readonly name: PictureName;
  readonly stage: number;
  readonly isWon?: boolean;
  /** How far the confetti has fallen, from 0 to 1. */
  readonly celebration?: number;
}

/** A picture at a stage. Screen readers skip it. */
export const Picture = memo(
  ({ name, stage, width, height, isWon = false, celebration }: PictureProps): ReactElement => {
    const lines: Line[] =
      height >= FEWEST_PAINTED_ROWS
        ? paint([...sceneOf(name, stage, isWon), ...(celebration === undefined ? [] : confetti(celebration))], width)
        : sketchOf(name, stage).map((line) => [line]);
    return (
      <Box aria-hidden flexShrink={0}>
        <Lines lines={lines} width={width} />
      </Box>
    );
  },
);
