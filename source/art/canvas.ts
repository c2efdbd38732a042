/**
 * Rasterises shapes at any size, and draws pixels as text. Each character cell holds two pixels, one above the other.
 */
import type { Line, Tone } from './line.ts';

/** The width and height of the coordinate system that shapes are given in. */
export const SCENE_SIZE = 32;

/** A line with round ends. If both ends are the same point, it is a disc. */
export interface Shape {
  readonly from: readonly [x: number, y: number];
  readonly to: readonly [x: number, y: number];
  readonly radius: number;
  /** A shape without a tone erases what is under it. */
  readonly tone?: Tone;
  /** Whether only a disc's outline is drawn. Its inside is erased. */
  readonly isOutline?: boolean;
  /** The x coordinate of the axis of symmetry of the figure that the shape belongs to. */
  readonly axis?: number;
}

/** Rows of pixels, in which `undefined` is an empty pixel. */
export type Pixels = readonly (readonly (Tone | undefined)[])[];

function halfBlock(hasTop: boolean, hasBottom: boolean): string {
  if (hasTop) return hasBottom ? '█' : '▀';
  return hasBottom ? '▄' : ' ';
}

/**
 * Draws pixels as lines of half blocks. A cell has only one colour, so if its pixels differ the upper one's is used.
 */
export function drawPixels(pixels: Pixels): Line[] {
  return Array.from({ length: Math.ceil(pixels.length / 2) }, (_, row) => {
    const spans: [text: string, tone: Tone][] = [];
    for (const [x, top] of (pixels[2 * row] ?? []).entries()) {
      const bottom = pixels[2 * row + 1]?.[x];
      const block = halfBlock(top !== undefined, bottom !== undefined);
      const tone = top ?? bottom;
      const lastSpan = spans.at(-1);
      if (lastSpan && (!tone || tone === lastSpan[1])) lastSpan[0] += block;
      else spans.push([block, tone ?? 'plain']);
    }
    return spans;
  });
}

/** Subtracted from a radius before rounding: half a pixel for the centre, and a little more to favour thin lines. */
const RADIUS_BIAS = 0.6;

/** Rounds a radius to a whole number of pixels plus a half, so that the brush has a centre pixel. */
function snapRadius(radius: number): number {
  return Math.max(0, Math.round(radius - RADIUS_BIAS)) + 0.5;
}

/** Rounds halves away from zero, so that mirrored values stay mirrored. `Math.round` rounds them upwards. */
function roundSymmetrically(value: number): number {
  return Math.sign(value) * Math.round(Math.abs(value));
}

/**
 * Paints the shapes in order on a square of `size` pixels. Points are rounded relative to their shape's axis, so a
 * symmetrical figure stays symmetrical at every size.
 */
export function paintShapes(shapes: readonly Shape[], size: number): Line[] {
  const scale = size / SCENE_SIZE;
  const pixels = Array.from({ length: size }, () => Array.from<Tone | undefined>({ length: size }));
  const toPixels = (value: number): number => roundSymmetrically(value * scale);
  const outlineWidth = 2 * snapRadius(scale / 2);
  for (const shape of shapes) {
    const { from, to, isOutline, tone, axis = 0 } = shape;
    const radius = snapRadius(shape.radius * scale);
    const innerRadius = isOutline ? radius - outlineWidth : -1;
    const x1 = toPixels(axis) + toPixels(from[0] - axis);
    const x2 = toPixels(axis) + toPixels(to[0] - axis);
    const y1 = toPixels(from[1]);
    const y2 = toPixels(to[1]);
    const steps = Math.max(1, Math.abs(x2 - x1), Math.abs(y2 - y1));
    const maxOffset = Math.floor(radius);
    // Stamp a disc at each pixel along the line.
    for (let step = 0; step <= steps; step++) {
      const x = x1 + roundSymmetrically(((x2 - x1) * step) / steps);
      const y = Math.round(y1 + ((y2 - y1) * step) / steps);
      for (let dy = -maxOffset; dy <= maxOffset; dy++) {
        for (let dx = -maxOffset; dx <= maxOffset; dx++) {
          const row = pixels[y + dy];
          const column = x + dx;
          const distance = Math.hypot(dx, dy);
          if (row && column in row && distance <= radius) row[column] = distance > innerRadius ? tone : undefined;
        }
      }
    }
  }
  return drawPixels(pixels);
}
