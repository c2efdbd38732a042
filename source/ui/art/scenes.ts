/** The three pictures as shapes, stage by stage. */
import { chanceOf } from '../../engine/random.ts';
import { LAST_STAGE, type PictureName } from '../../game/pictures.ts';
import type { Tone } from '../theme.ts';
import { type Shape, UNITS } from './canvas.ts';

const BRIGHT: readonly Tone[] = ['bad', 'warm', 'good', 'accent', 'cool', 'lively'];

function line(tone: Tone, x1: number, y1: number, x2: number, y2: number, thickness = 1): Shape {
  return { from: [x1, y1], to: [x2, y2], radius: thickness / 2, hole: 0, tone };
}

function disc(tone: Tone, x: number, y: number, radius = 0.5, hole = 0): Shape {
  return { from: [x, y], to: [x, y], radius, hole, tone };
}

function ground(tone: Tone): Shape {
  return line(tone, 0.5, 30.5, 30.5, 30.5, 2);
}

/** A stick figure whose head is at a point, as its six parts. */
function figure(x: number, y: number, mood: 'calm' | 'glad' | 'sad'): Shape[][] {
  const [corner, middle] = { calm: [2, 2], glad: [1, 2], sad: [3, 2] }[mood] as [number, number];
  const corners = mood === 'calm' ? [] : [disc('plain', x - 2, y + corner), disc('plain', x + 2, y + corner)];
  const face = [
    disc('plain', x - 2, y - 1),
    disc('plain', x + 2, y - 1),
    line('plain', x - 1, y + middle, x + 1, y + middle),
    ...corners,
  ];
  const hands = mood === 'glad' ? y + 4 : y + 12;
  return [
    [disc('plain', x, y, 5.5, 4.5), ...face],
    [line('plain', x, y + 6, x, y + 13)],
    [line('plain', x, y + 8, x - (mood === 'glad' ? 7 : 4), hands)],
    [line('plain', x, y + 8, x + (mood === 'glad' ? 7 : 4), hands)],
    [line('plain', x, y + 13, x - 4, y + 17)],
    [line('plain', x, y + 13, x + 4, y + 17)],
  ];
}

/** At a win the figure stands free, with its arms up. */
function gallows(stage: number, isWon: boolean): Shape[] {
  const post = [ground('good'), line('warm', 4.5, 0.5, 4.5, 29, 2)];
  const beam = [line('warm', 4.5, 0.5, 22.5, 0.5, 2), line('warm', 5, 7, 11, 1)];
  if (isWon) return [...post, ...beam, ...figure(20, 12, 'glad').flat()];
  const parts = [beam, [line('warm', 20, 1, 20, 3)], ...figure(20, 9, stage === LAST_STAGE ? 'sad' : 'calm')];
  return [...post, ...parts.slice(0, stage).flat()];
}

function snowman(stage: number): Shape[] {
  const flakes = [
    [2, 3],
    [6, 9],
    [27, 2],
    [29, 10],
    [2, 23],
    [29, 25],
    [24, 7],
  ].map(([x = 0, y = 0]) => disc('accent', x, y));
  const parts = [
    [disc('plain', 15, 25, 7.5, 6.5)],
    [disc('plain', 15, 17, 5.5, 4.5)],
    [disc('plain', 15, 9, 4.5, 3.5)],
    [line('warm', 9, 16, 4, 13), line('warm', 5, 14, 3, 15)],
    [line('warm', 21, 16, 26, 13), line('warm', 25, 14, 27, 15)],
    [
      line('bad', 11.5, 14.5, 18.5, 14.5, 2),
      line('bad', 17.5, 15, 17.5, 18.5, 2),
      disc('cool', 15, 18),
      disc('cool', 15, 25),
      disc('cool', 15, 27),
    ],
    [disc('plain', 13, 8), disc('plain', 17, 8), line('warm', 15, 10, 17, 10)],
    [line('lively', 10, 5, 20, 5), ...[0, 1, 2, 3, 4].map((y) => line('lively', 12, y, 18, y))],
  ];
  return [...flakes, ...parts.slice(0, stage).flat(), ground('accent')];
}

/** The balloons pop from the outside in, and whoever holds them sinks to the ground. */
function balloons(stage: number, isWon: boolean): Shape[] {
  const spots = [
    [3, 10],
    [27, 10],
    [6, 4],
    [24, 4],
    [10, 10],
    [20, 10],
    [12, 2],
    [18, 3],
  ].slice(stage);
  const hand = 17 + stage / 2;
  const arm = stage === LAST_STAGE ? hand + 6 : isWon ? hand + 1 : hand + 5;
  return [
    ground('good'),
    ...spots.map(([x = 0, y = 0]) => line('faint', x, y + 3, 15, hand)),
    ...spots.map(([x = 0, y = 0], at) => line(BRIGHT[(at + stage) % BRIGHT.length] ?? 'bad', x, y, x, y + 1, 5)),
    disc('plain', 18, hand + 1, 1.5),
    line('plain', 18, hand + 2, 18, hand + 6),
    line('plain', 18, hand + 4, 15, stage === LAST_STAGE ? arm : hand + 1),
    line('plain', 18, hand + 4, 21, arm),
    line('plain', 18, hand + 6, 16, hand + 8),
    line('plain', 18, hand + 6, 20, hand + 8),
  ];
}

/** The shapes of a picture at a stage. */
export function sceneOf(name: PictureName, stage: number, isWon: boolean): Shape[] {
  return { gallows, snowman, balloons }[name](stage, isWon);
}

/** Confetti that has fallen some share of the way. */
export function confetti(progress: number): Shape[] {
  return Array.from({ length: 48 }, (_, at) => {
    const y = UNITS * (progress * (1.6 + chanceOf(`speed ${at}`)) - 0.7 * chanceOf(`height ${at}`));
    return disc(BRIGHT[at % BRIGHT.length] ?? 'good', UNITS * chanceOf(`place ${at}`) + Math.sin(at + 9 * progress), y);
  });
}
