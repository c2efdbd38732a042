/** Paints shapes at any size, two square pixels to a character cell. */
import type { Line, Span, Tone } from './line.ts';

/** Scenes are drawn on a square of this many units. */
export const SCENE_SIZE = 32;

/** A stroke of a round brush; with both ends at one point, a disc. */
export interface Shape {
  readonly from: readonly [number, number];
  readonly to: readonly [number, number];
  readonly radius: number;
  /** With none, the brush erases. */
  readonly tone?: Tone;
  /** Whether a disc is only an outline, which hides what lies behind it. */
  readonly isOutline?: boolean;
  /** The x that the shape is part of a symmetry about. */
  readonly axis?: number;
}

export type Pixels = readonly (readonly (Tone | undefined)[])[];

/** Pixels as lines of half blocks. A cell has one colour, so where two meet the upper one wins. */
export function drawPixels(pixels: Pixels): Line[] {
  return Array.from({ length: Math.ceil(pixels.length / 2) }, (_, row) => {
    const spans: [string, Tone][] = [];
    for (const [x, top] of (pixels[2 * row] ?? []).entries()) {
      const bottom = pixels[2 * row + 1]?.[x];
      const block = top ? (bottom ? '█' : '▀') : bottom ? '▄' : ' ';
      const tone = top ?? bottom;
      const last = spans.at(-1);
      if (last && (!tone || tone === last[1])) last[0] += block;
      else spans.push([block, tone ?? 'plain']);
    }
    return spans as Span[];
  });
}

/**
 * Paints the shapes in order on a square of `size` pixels. Points snap to pixels by their distance from the shape's
 * axis, so what is drawn symmetrical stays so at every size.
 */
export function paintShapes(shapes: readonly Shape[], size: number): Line[] {
  const scale = size / SCENE_SIZE;
  const pixels = Array.from({ length: size }, () => Array.from<Tone | undefined>({ length: size }));
  const scaled = (value: number): number => Math.sign(value) * Math.round(Math.abs(value) * scale);
  for (const { from, to, radius: units, isOutline: hole, tone, axis = 0 } of shapes) {
    const radius = Math.max(0, Math.round(units * scale - 0.6)) + 0.5;
    const inner = hole ? radius - (2 * Math.max(0, Math.round(scale / 2 - 0.6)) + 1) : -1;
    const x1 = scaled(axis) + scaled(from[0] - axis);
    const x2 = scaled(axis) + scaled(to[0] - axis);
    const y1 = scaled(from[1]);
    const y2 = scaled(to[1]);
    const steps = Math.max(1, Math.abs(x2 - x1), Math.abs(y2 - y1));
    const reach = Math.floor(radius);
    for (let step = 0; step <= steps; step++) {
      const x = x1 + Math.sign(x2 - x1) * Math.round((Math.abs(x2 - x1) * step) / steps);
      const y = Math.round(y1 + ((y2 - y1) * step) / steps);
      for (let down = -reach; down <= reach; down++) {
        for (let across = -reach; across <= reach; across++) {
          const row = pixels[y + down];
          const distance = Math.hypot(across, down);
          if (row && x + across in row && distance <= radius) row[x + across] = distance > inner ? tone : undefined;
        }
      }
    }
  }
  return drawPixels(pixels);
}
