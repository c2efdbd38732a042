/** The three pictures as shapes, stage by stage. */
import { chanceOf } from '../engine/random.ts';
import type { Tone } from '../ui/theme.ts';
import { type Shape, UNITS } from './canvas.ts';
import { LAST_STAGE, type PictureName } from './sketches.ts';

const BRIGHT: readonly Tone[] = ['bad', 'warm', 'good', 'accent', 'cool', 'lively'];

function line(tone: Tone, x1: number, y1: number, x2: number, y2: number, radius = 0.5): Shape {
  return { from: [x1, y1], to: [x2, y2], radius, tone };
}

function disc(tone: Tone, x: number, y: number, radius = 0.5, hole = false): Shape {
  return { ...line(tone, x, y, x, y, radius), hole };
}

/** A filled rectangle, of strokes so close that no size leaves a gap between them. */
function block(tone: Tone, x1: number, y1: number, x2: number, y2: number): Shape[] {
  return Array.from({ length: 3 * (y2 - y1) + 1 }, (_, step) => line(tone, x1, y1 + step / 3, x2, y1 + step / 3));
}

function ground(tone: Tone): Shape[] {
  return block(tone, 0, 30, 32, 32);
}

/** Shapes drawn about x = 0, moved to a point. */
function at(x: number, y: number, shapes: readonly Shape[]): Shape[] {
  return shapes.map((shape) => {
    const { from, to } = shape;
    return { ...shape, axis: x, from: [from[0] + x, from[1] + y], to: [to[0] + x, to[1] + y] };
  });
}

/** A stick figure whose head is at a point, as its six parts. */
function figure(x: number, y: number, mood: 'calm' | 'glad' | 'sad'): Shape[][] {
  const [corner, middle] = ({ calm: [2, 2], glad: [2, 3], sad: [3, 2] } as const)[mood];
  const half = (side: number): Shape[] => [
    disc('plain', 2 * side, -1),
    line('plain', 0, middle, side, middle),
    line('plain', side, middle, 2 * side, corner),
  ];
  const arm = (side: number): Shape[] =>
    mood === 'glad'
      ? [line('plain', 0, 9, 5 * side, 9), line('plain', 5 * side, 9, 9 * side, 5)]
      : [line('plain', 0, 8, 4 * side, 12)];
  const leg = (side: number): Shape[] => [line('plain', 0, 13, 4 * side, 17)];
  const head = [disc('plain', 0, 0, 6, true), ...half(-1), ...half(1)];
  return [head, [line('plain', 0, 6, 0, 13)], arm(-1), arm(1), leg(-1), leg(1)].map((part) => at(x, y, part));
}

/** At a win the figure stands free, with its arms up. */
function gallows(stage: number, isWon: boolean): Shape[] {
  const post = [...block('warm', 3, 0, 4, 30), ...block('warm', 3, 0, 23, 1), ...ground('good')];
  const brace = [line('warm', 4, 7, 10, 1)];
  if (isWon) return [...post, ...brace, ...figure(20, 12, 'glad').flat()];
  const parts = [brace, [line('warm', 20, 1, 20, 3)], ...figure(20, 9, stage === LAST_STAGE ? 'sad' : 'calm')];
  return [...post, ...parts.slice(0, stage).flat()];
}

function snowman(stage: number): Shape[] {
  const flakes = [
    [2, 3],
    [6, 8],
    [27, 2],
    [30, 9],
    [2, 21],
    [29, 24],
    [25, 7],
  ].map(([x = 0, y = 0]) => disc('accent', x, y));
  const arm = (side: number): Shape[] => [
    line('warm', 7 * side, 17, 12 * side, 12),
    line('warm', 10 * side, 14, 13 * side, 14),
  ];
  const parts = [
    [disc('plain', 0, 24, 8, true)],
    [disc('plain', 0, 17, 6, true)],
    [disc('plain', 0, 9, 5, true)],
    arm(-1),
    arm(1),
    [
      ...block('bad', -4, 14, 4, 15),
      ...block('bad', 2, 15, 3, 18),
      disc('cool', 0, 18),
      disc('cool', 0, 20),
      disc('cool', 0, 26),
    ],
    [disc('plain', -2, 8), disc('plain', 2, 8), line('warm', 0, 10, 2, 10)],
    [...block('lively', -6, 4, 6, 5), ...block('lively', -3, 0, 3, 4)],
  ];
  return [...flakes, ...at(16, 0, parts.slice(0, stage).flat()), ...ground('accent')];
}

/** The balloons pop from the outside in, and whoever holds them sinks to the ground. */
function balloons(stage: number, isWon: boolean): Shape[] {
  const spots = [
    [-13, 10],
    [13, 10],
    [-10, 3],
    [10, 3],
    [-6, 10],
    [6, 10],
    [-3, 2],
    [3, 2],
  ].slice(stage);
  const hand = 17 + (2 * stage) / LAST_STAGE;
  const holder = [
    disc('plain', 0, 2, 2.5, true),
    line('plain', 0, 5, 0, 8),
    ...(stage === LAST_STAGE
      ? [line('plain', 0, 6, -3, 8)]
      : [line('plain', 0, 6, -3, 6), line('plain', -3, 6, -5, 4), line('plain', -5, 4, -5, 0)]),
    line('plain', 0, 6, 3, isWon ? 6 : 8),
    ...(isWon ? [line('plain', 3, 6, 5, 4)] : []),
    line('plain', 0, 8, -2, 10),
    line('plain', 0, 8, 2, 10),
  ];
  return [
    ...ground('good'),
    ...at(
      16,
      0,
      spots.map(([x = 0, y = 0]) => line('faint', x, y + 3, 0, hand)),
    ),
    ...at(
      16,
      0,
      spots.map(([x = 0, y = 0], index) => line(BRIGHT[(index + stage) % BRIGHT.length] ?? 'bad', x, y, x, y + 1, 2.5)),
    ),
    ...at(21, hand, holder),
  ];
}

/** The shapes of a picture at a stage. */
export function sceneOf(name: PictureName, stage: number, isWon: boolean): Shape[] {
  return { gallows, snowman, balloons }[name](stage, isWon);
}

/** Confetti that has fallen some share of the way. */
export function confetti(progress: number): Shape[] {
  return Array.from({ length: 48 }, (_, piece) => {
    const y = UNITS * (progress * (1.6 + chanceOf(`speed ${piece}`)) - 0.7 * chanceOf(`height ${piece}`));
    return disc(
      BRIGHT[piece % BRIGHT.length] ?? 'good',
      UNITS * chanceOf(`place ${piece}`) + Math.sin(piece + 9 * progress),
      y,
    );
  });
}
