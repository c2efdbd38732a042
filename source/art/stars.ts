/** Draws the large stars on a round's result. */
import { drawPixels } from './canvas.ts';
import type { Line } from './line.ts';

const STAR = ['...#.....', '..###....', '#######..', '.#####...', '.##.##...', '.#...#...'];

/** Draws `count` stars side by side, three rows of text high. */
export function drawStars(count: number): Line[] {
  return drawPixels(STAR.map((row) => Array.from(row.repeat(count), (pixel) => (pixel === '#' ? 'warm' : undefined))));
}
