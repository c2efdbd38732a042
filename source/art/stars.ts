/** Large stars, for the result of a round. */
import { drawPixels } from './canvas.ts';
import type { Line } from './line.ts';

const STAR = ['...#.....', '..###....', '#######..', '.#####...', '.##.##...', '.#...#...'];

/** A row of stars, three rows high. */
export function drawStars(count: number): Line[] {
  return drawPixels(STAR.map((row) => Array.from(row.repeat(count), (pixel) => (pixel === '#' ? 'warm' : undefined))));
}
