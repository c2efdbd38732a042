/** Paints shapes at any size, two square pixels to a character cell. */
import type { Line, Span } from '../text.ts';
import type { Tone } from '../theme.ts';

/** Scenes are drawn on a square of this many units. */
export const UNITS = 32;

/** A thick line with round ends; with both ends at one point, a disc. `hole` makes it hollow, and no tone erases. */
export interface Shape {
  readonly from: readonly [number, number];
  readonly to: readonly [number, number];
  readonly radius: number;
  readonly hole: number;
  readonly tone: Tone | undefined;
}

export type Pixels = readonly (readonly (Tone | undefined)[])[];

/** Pixels as lines of half blocks. A cell has one colour, so where two meet the upper one wins. */
export function linesOf(pixels: Pixels): Line[] {
  return Array.from({ length: Math.ceil(pixels.length / 2) }, (_, row) => {
    const spans: [string, Tone][] = [];
    for (const [x, top] of (pixels[2 * row] ?? []).entries()) {
      const bottom = pixels[2 * row + 1]?.[x];
      const [block, tone, last] = [top ? (bottom ? '█' : '▀') : bottom ? '▄' : ' ', top ?? bottom, spans.at(-1)];
      if (last && (!tone || tone === last[1])) last[0] += block;
      else spans.push([block, tone ?? 'plain']);
    }
    return spans as Span[];
  });
}

/** Paints the shapes in order on a square of `size` pixels. Points snap to pixels, so lines stay even. */
export function paint(shapes: readonly Shape[], size: number): Line[] {
  const scale = size / UNITS;
  const pixels = Array.from({ length: size }, () => Array.from<Tone | undefined>({ length: size }));
  for (const shape of shapes) {
    const across = Math.max(1, Math.round(2 * shape.radius * scale));
    const snap = (value: number): number => Math.round((value + 0.5) * scale - across / 2) + (across - 1) / 2;
    const [x1, y1, x2, y2] = [snap(shape.from[0]), snap(shape.from[1]), snap(shape.to[0]), snap(shape.to[1])];
    const radius = across / 2;
    const hole = shape.hole > 0 ? radius - Math.max(1, Math.round((shape.radius - shape.hole) * scale)) : -1;
    const lengthSquared = (x2 - x1) ** 2 + (y2 - y1) ** 2 || 1;
    for (let y = Math.max(0, Math.floor(Math.min(y1, y2) - radius)); y <= Math.max(y1, y2) + radius; y++) {
      for (
        let x = Math.max(0, Math.floor(Math.min(x1, x2) - radius));
        x <= Math.min(size - 1, Math.max(x1, x2) + radius);
        x++
      ) {
        const along = Math.max(0, Math.min(1, ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / lengthSquared));
        const distance = Math.hypot(x - x1 - along * (x2 - x1), y - y1 - along * (y2 - y1));
        const row = pixels[y];
        if (row && distance <= radius) row[x] = distance > hole ? shape.tone : undefined;
      }
    }
  }
  return linesOf(pixels);
}
