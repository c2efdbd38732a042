/** The three pictures as shapes, stage by stage. */
import { seededRandom } from '../engine/random.ts';
import { LAST_STAGE, type PictureName } from './ascii-pictures.ts';
import { SCENE_SIZE, type Shape } from './canvas.ts';
import { BRIGHT_TONES, type Tone } from './line.ts';

/** With fewer pixels, a face would be a smudge. */
export const MIN_SIZE_FOR_FACE = 28;

function line(tone: Tone, x1: number, y1: number, x2: number, y2: number, radius = 0.5): Shape {
  return { from: [x1, y1], to: [x2, y2], radius, tone };
}

function disc(tone: Tone, x: number, y: number, radius = 0.5, hole = false): Shape {
  return { ...line(tone, x, y, x, y, radius), isOutline: hole };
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
function figure(x: number, y: number, mood: 'calm' | 'glad' | 'sad', hasFace: boolean): Shape[][] {
  const [corner, middle] = ({ calm: [2, 2], glad: [2, 3], sad: [3, 2] } as const)[mood];
  const half = (side: number): Shape[] => [
    disc('plain', 2 * side, -1),
    line('plain', 0, middle, side, middle),
    line('plain', side, middle, 2 * side, corner),
  ];
  const arm = (side: number): Shape[] =>
    mood === 'glad'
      ? [line('plain', 0, 9, 5 * side, 9), line('plain', 5 * side, 9, 9 * side, 5)]
      : [line('plain', 0, 8, (hasFace ? 4 : 6) * side, hasFace ? 12 : 8)];
  const leg = (side: number): Shape[] => [line('plain', 0, 13, 4 * side, 17)];
  const head = hasFace ? [disc('plain', 0, 0, 6, true), ...half(-1), ...half(1)] : [disc('plain', 0, 0.5, 5, true)];
  return [head, [line('plain', 0, 6, 0, 13)], arm(-1), arm(1), leg(-1), leg(1)].map((part) => at(x, y, part));
}

/** At a win the figure stands free, with its arms up. */
function gallows(stage: number, isWon: boolean, hasFace: boolean): Shape[] {
  const post = [...block('warm', 3, 0, 4, 30), ...block('warm', 3, 0, 23, hasFace ? 1 : 0), ...ground('good')];
  const brace = [line('warm', 4, 7, 10, 1)];
  if (isWon) return [...post, ...brace, ...figure(20, 12, 'glad', hasFace).flat()];
  const parts = [brace, [line('warm', 20, 0, 20, 3)], ...figure(20, 9, stage === LAST_STAGE ? 'sad' : 'calm', hasFace)];
  return [...post, ...parts.slice(0, stage).flat()];
}

/** The sun grows, and the snowman sinks into a puddle. In the end only its hat and its nose are left. */
function snowman(stage: number, _isWon: boolean, hasFace: boolean): Shape[] {
  const sun = disc('warm', 29, 2, 3 + stage / 2);
  const puddle = block('accent', -7 - stage, 29, 7 + stage, 29);
  const hat = (y: number): Shape[] => [...block('lively', -5, y, 5, y), ...block('lively', -3, y - 4, 3, y)];
  if (stage === LAST_STAGE) {
    return [sun, ...at(14, 0, [...puddle, ...hat(27), line('warm', 9, 27, 12, 27)]), ...ground('cool')];
  }
  const head = 10 + 2 * stage;
  const chest = 19 + 1.5 * stage;
  const arm = (side: number): Shape[] => [line('warm', 7 * side, chest, 12 * side, chest - 5 + 1.5 * stage)];
  // Solid snow in the text's own colour would be black on a light background.
  const snow = hasFace ? 'plain' : 'accent';
  const body = [
    disc(snow, 0, 26 + stage, 9, hasFace),
    ...(stage < 6 ? [...arm(-1), ...arm(1)] : []),
    disc(snow, 0, chest, hasFace ? 7 : 6, hasFace),
    disc(snow, 0, head, 5.5, hasFace),
    // In a solid head, the eyes are holes.
    ...[-2, 2].map((x) => ({ ...disc('plain', x, head - 1), tone: hasFace ? ('plain' as const) : undefined })),
    line('warm', 0, head + 2, hasFace ? 2 : 0, head + 2),
    ...hat(head - 5),
  ];
  return [sun, ...at(14, 0, [...body, ...puddle]), ...ground('cool')];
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
      spots.map(([x = 0, y = 0], index) =>
        line(BRIGHT_TONES[(index + stage) % BRIGHT_TONES.length] ?? 'bad', x, y, x, y + 1, 2.5),
      ),
    ),
    ...at(21, hand, holder),
  ];
}

/** The shapes of a picture at a stage, for a canvas of `size` pixels. */
export function sceneShapes(name: PictureName, stage: number, isWon: boolean, size: number): Shape[] {
  return { gallows, snowman, balloons }[name](stage, isWon, size >= MIN_SIZE_FOR_FACE);
}

/** Confetti that has fallen some share of the way. */
export function confettiShapes(progress: number): Shape[] {
  return Array.from({ length: 48 }, (_, piece) => {
    const y = SCENE_SIZE * (progress * (1.6 + seededRandom(`speed ${piece}`)) - 0.7 * seededRandom(`height ${piece}`));
    return disc(
      BRIGHT_TONES[piece % BRIGHT_TONES.length] ?? 'good',
      SCENE_SIZE * seededRandom(`place ${piece}`) + Math.sin(piece + 9 * progress),
      y,
    );
  });
}
