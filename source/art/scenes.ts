/** Defines the gallows, the snowman and the balloons at each stage, as shapes for `paintShapes`. */
import { seededRandom } from '../engine/random.ts';
import { LAST_STAGE, type PictureName } from './ascii-pictures.ts';
import { SCENE_SIZE, type Shape } from './canvas.ts';
import { BRIGHT_TONES, type Tone } from './line.ts';

/** The smallest canvas, in pixels, on which a face is legible. */
export const MIN_SIZE_FOR_FACE = 28;

/** The smallest canvas on which the small face of the balloons' holder is legible. Only the web page has it. */
export const MIN_SIZE_FOR_SMALL_FACE = 200;

/** Multipliers for x that mirror a shape. */
const LEFT = -1;
const RIGHT = 1;

/** The y coordinates of the corners and of the middle of the mouth, for each mood. */
const MOUTHS = {
  calm: { cornerY: 2, middleY: 2 },
  glad: { cornerY: 2, middleY: 3 },
  sad: { cornerY: 3, middleY: 2 },
};

const SNOWMAN_LOSES_ARMS_AT_STAGE = 6;

/** The balloons' centres in the order in which they pop, from the outside in. */
const BALLOON_CENTRES = [
  [-13, 10],
  [13, 10],
  [-10, 3],
  [10, 3],
  [-6, 10],
  [6, 10],
  [-3, 2],
  [3, 2],
] as const;

const CONFETTI_PIECES = 48;

function line(tone: Tone, x1: number, y1: number, x2: number, y2: number, radius = 0.5): Shape {
  return { from: [x1, y1], to: [x2, y2], radius, tone };
}

function disc(tone: Tone, x: number, y: number, radius = 0.5, isOutline = false): Shape {
  return { ...line(tone, x, y, x, y, radius), isOutline };
}

/** Returns a filled rectangle. It has three horizontal lines per unit, so that no gaps appear at large sizes. */
function rectangle(tone: Tone, x1: number, y1: number, x2: number, y2: number): Shape[] {
  return Array.from({ length: 3 * (y2 - y1) + 1 }, (_, step) => line(tone, x1, y1 + step / 3, x2, y1 + step / 3));
}

function ground(tone: Tone): Shape[] {
  return rectangle(tone, 0, SCENE_SIZE - 2, SCENE_SIZE, SCENE_SIZE);
}

/** Moves shapes that are centred on x = 0 by an offset, and makes `x` their axis of symmetry. */
function translate(x: number, y: number, shapes: readonly Shape[]): Shape[] {
  return shapes.map((shape) => {
    const { from, to } = shape;
    return { ...shape, axis: x, from: [from[0] + x, from[1] + y], to: [to[0] + x, to[1] + y] };
  });
}

/** Returns a stick figure with its head at (x, y), in six parts: the head, the body, two arms and two legs. */
function stickFigure(x: number, y: number, mood: keyof typeof MOUTHS, hasFace: boolean): Shape[][] {
  const { cornerY, middleY } = MOUTHS[mood];
  const halfFace = (side: number): Shape[] => [
    disc('plain', 2 * side, -1),
    line('plain', 0, middleY, side, middleY),
    line('plain', side, middleY, 2 * side, cornerY),
  ];
  const arm = (side: number): Shape[] => {
    if (mood === 'glad') return [line('plain', 0, 9, 5 * side, 9), line('plain', 5 * side, 9, 9 * side, 5)];
    return [hasFace ? line('plain', 0, 8, 4 * side, 12) : line('plain', 0, 8, 6 * side, 8)];
  };
  const leg = (side: number): Shape[] => [line('plain', 0, 13, 4 * side, 17)];
  const head = hasFace
    ? [disc('plain', 0, 0, 6, true), ...halfFace(LEFT), ...halfFace(RIGHT)]
    : [disc('plain', 0, 0.5, 5, true)];
  const body = [line('plain', 0, 6, 0, 13)];
  return [head, body, arm(LEFT), arm(RIGHT), leg(LEFT), leg(RIGHT)].map((part) => translate(x, y, part));
}

/** Returns the gallows, with one more part at each stage. After a win the figure stands on the ground, arms raised. */
function gallows(stage: number, isWon: boolean, hasFace: boolean): Shape[] {
  const post = rectangle('warm', 3, 0, 4, 30);
  const beam = rectangle('warm', 3, 0, 23, hasFace ? 1 : 0);
  const background = [...post, ...beam, ...ground('good')];
  const brace = [line('warm', 4, 7, 10, 1)];
  if (isWon) return [...background, ...brace, ...stickFigure(20, 12, 'glad', hasFace).flat()];
  const rope = [line('warm', 20, 0, 20, 3)];
  const parts = [brace, rope, ...stickFigure(20, 9, stage === LAST_STAGE ? 'sad' : 'calm', hasFace)];
  return [...background, ...parts.slice(0, stage).flat()];
}

/** Returns the snowman, which sinks into a puddle as the sun grows. At the last stage only its hat and nose remain. */
function snowman(stage: number, hasFace: boolean): Shape[] {
  const sun = disc('warm', 29, 2, 3 + stage / 2);
  const puddle = rectangle('accent', -7 - stage, 29, 7 + stage, 29);
  const hat = (y: number): Shape[] => [...rectangle('lively', -5, y, 5, y), ...rectangle('lively', -3, y - 4, 3, y)];
  if (stage === LAST_STAGE) {
    const fallenNose = line('warm', 9, 27, 12, 27);
    return [sun, ...translate(14, 0, [...puddle, ...hat(27), fallenNose]), ...ground('cool')];
  }
  const headY = 10 + 2 * stage;
  const chestY = 19 + 1.5 * stage;
  const arm = (side: number): Shape => line('warm', 7 * side, chestY, 12 * side, chestY - 5 + 1.5 * stage);
  // A small snowman is filled rather than outlined, so its eyes are erased rather than drawn.
  const eye = (side: number): Shape => ({ ...disc('plain', 2 * side, headY - 1), tone: hasFace ? 'plain' : undefined });
  const nose = line('warm', 0, headY + 2, hasFace ? 2 : 0, headY + 2);
  // Filled with the text colour, the snow would be black on a light background.
  const snowTone = hasFace ? 'plain' : 'accent';
  const body = [
    disc(snowTone, 0, 26 + stage, 9, hasFace),
    ...(stage < SNOWMAN_LOSES_ARMS_AT_STAGE ? [arm(LEFT), arm(RIGHT)] : []),
    disc(snowTone, 0, chestY, hasFace ? 7 : 6, hasFace),
    disc(snowTone, 0, headY, 5.5, hasFace),
    eye(LEFT),
    eye(RIGHT),
    nose,
    ...hat(headY - 5),
  ];
  return [sun, ...translate(14, 0, [...body, ...puddle]), ...ground('cool')];
}

/** Returns the face of the balloons' holder, who smiles until the last balloon has popped. */
function smallFace(stage: number): Shape[] {
  const [cornerY, middleY] = stage === LAST_STAGE ? [3, 2.6] : [2.6, 3];
  return [LEFT, RIGHT].flatMap((side) => [
    disc('plain', 0.7 * side, 1.6, 0.25),
    line('plain', 0, middleY, 0.35 * side, middleY, 0.15),
    line('plain', 0.35 * side, middleY, 0.8 * side, cornerY, 0.15),
  ]);
}

/** Returns the person who holds the balloons. They lower that arm when all have popped, and wave after a win. */
function balloonHolder(stage: number, isWon: boolean): Shape[] {
  const head = disc('plain', 0, 2, 2.5, true);
  const body = line('plain', 0, 5, 0, 8);
  const leftArm =
    stage === LAST_STAGE
      ? [line('plain', 0, 6, -3, 8)]
      : [line('plain', 0, 6, -3, 6), line('plain', -3, 6, -5, 4), line('plain', -5, 4, -5, 0)];
  const rightArm = isWon ? [line('plain', 0, 6, 3, 6), line('plain', 3, 6, 5, 4)] : [line('plain', 0, 6, 3, 8)];
  const legs = [line('plain', 0, 8, -2, 10), line('plain', 0, 8, 2, 10)];
  return [head, body, ...leftArm, ...rightArm, ...legs];
}

/** Returns the balloons. One pops at each stage, and their holder sinks towards the ground. */
function balloons(stage: number, isWon: boolean, hasFace: boolean): Shape[] {
  const centres = BALLOON_CENTRES.slice(stage);
  const handY = 17 + (2 * stage) / LAST_STAGE;
  const strings = centres.map(([x, y]) => line('faint', x, y + 3, 0, handY));
  const ovals = centres.map(([x, y], index) => {
    const tone = BRIGHT_TONES[(index + stage) % BRIGHT_TONES.length] ?? 'bad';
    return line(tone, x, y, x, y + 1, 2.5);
  });
  return [
    ...ground('good'),
    ...translate(16, 0, [...strings, ...ovals]),
    ...translate(21, handY, [...balloonHolder(stage, isWon), ...(hasFace ? smallFace(stage) : [])]),
  ];
}

/** Returns the shapes of a picture at a stage, for a canvas of `size` pixels. */
export function sceneShapes(name: PictureName, stage: number, isWon: boolean, size: number): Shape[] {
  const hasFace = size >= MIN_SIZE_FOR_FACE;
  switch (name) {
    case 'gallows':
      return gallows(stage, isWon, hasFace);
    case 'snowman':
      return snowman(stage, hasFace);
    case 'balloons':
      return balloons(stage, isWon, size >= MIN_SIZE_FOR_SMALL_FACE);
  }
}

/** Returns one frame of falling confetti. `progress` runs from 0 to 1. */
export function confettiShapes(progress: number): Shape[] {
  return Array.from({ length: CONFETTI_PIECES }, (_, piece) => {
    const speed = 1.6 + seededRandom(`speed ${piece}`);
    const startHeight = 0.7 * seededRandom(`height ${piece}`);
    const sway = Math.sin(piece + 9 * progress);
    const x = SCENE_SIZE * seededRandom(`place ${piece}`) + sway;
    const y = SCENE_SIZE * (progress * speed - startHeight);
    return disc(BRIGHT_TONES[piece % BRIGHT_TONES.length] ?? 'good', x, y);
  });
}
