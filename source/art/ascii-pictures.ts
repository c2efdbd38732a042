/** How far a picture has got, and the pictures in plain characters for small windows and plain mode. */
import type { View } from '../engine/view.ts';
import type { Settings } from '../storage/settings-schema.ts';
import { BRIGHT_TONES, type Line, type Span } from './line.ts';

export type PictureName = Exclude<Settings['picture'], 'none'>;

/** The stage of a lost round. Stage 0 comes before any miss. */
export const LAST_STAGE = 8;

/** How many stages may be drawn before the first miss, so that with fewer lives each miss still adds one part. */
const HEAD_START: Readonly<Record<PictureName, number>> = { gallows: 2, snowman: 0, balloons: 7 };

/** How much of what could be lost is gone. */
export type RoundProgress = Pick<View, 'left' | 'outcome'> & { readonly score: { readonly misses: number } };

/** The stage to draw. It is the last one exactly when the round is lost. */
export function pictureStage(picture: PictureName, { left, score, outcome }: RoundProgress): number {
  if (outcome === 'lost') return LAST_STAGE;
  const lives = Math.max(1, score.misses + left);
  const first = Math.max(0, Math.min(HEAD_START[picture], LAST_STAGE - lives));
  return Math.min(LAST_STAGE - 1, first + Math.ceil(((LAST_STAGE - first) * score.misses) / lives));
}

/** Each row is the drawing, then beside it the stage of each character: from a digit on, or until a to h (1 to 8). */
const SKETCHES: Readonly<Record<Exclude<PictureName, 'snowman'>, readonly (readonly [string, string])[]>> = {
  gallows: [
    ['  +-----+  ', '           '],
    ['  |/    |  ', '   1    2  '],
    ['  |     O  ', '        3  '],
    ['  |    /|\\ ', '       546 '],
    ['  |    / \\ ', '       7 8 '],
    ['  |        ', '           '],
    ['==+======= ', '           '],
  ],
  balloons: [
    [' () () () ', ' aa ff bb '],
    ['()()()()()', 'cceehhggdd'],
    ['  \\ \\/ /  ', '  e hh g  '],
    ['    ||    ', '    hh    '],
    ['    \\O/   ', '    h h   '],
    ['    /|\\   ', '    8 8   '],
    ['____/_\\___', '          '],
  ],
};

/** The snowman's rows, each with the stage at which it has melted away. What stands above sinks down. */
const SNOWMAN: readonly (readonly [string, number])[] = [
  ['    ___', Infinity],
  ['  _|___|_', Infinity],
  ['   (o,o)', 8],
  ['>-(  :  )-<', 6],
  [' (   :   )', 4],
  [' (_______)', 2],
];

function meltedSnowman(stage: number): string[] {
  const rows = SNOWMAN.flatMap(([row, goneAt]) => (stage < goneAt ? row : []));
  const puddle = '~'.repeat(stage + 3);
  const ground = puddle
    .padStart((ASCII_PICTURE_SIZE.width + puddle.length) / 2, '_')
    .padEnd(ASCII_PICTURE_SIZE.width, '_');
  return [...Array<string>(SNOWMAN.length - rows.length).fill(''), ...rows, ground];
}

export const ASCII_PICTURE_SIZE = { width: 11, height: 7 } as const;

/** A picture in ASCII. */
export function asciiPictureRows(picture: PictureName, stage: number): string[] {
  if (picture === 'snowman') return meltedSnowman(stage);
  const shows = (mark: string): boolean => (mark >= 'a' ? stage < mark.charCodeAt(0) - 96 : stage >= Number(mark));
  return SKETCHES[picture].map(([drawing, marks]) =>
    drawing.replace(/./g, (character, at: number) => (shows(marks.charAt(at)) ? character : ' ')).trimEnd(),
  );
}

/** A picture in ASCII, with each balloon in a colour of its own. */
export function drawAsciiPicture(picture: PictureName, stage: number): Line[] {
  return asciiPictureRows(picture, stage).map((row, down) =>
    Array.from(row.padEnd(ASCII_PICTURE_SIZE.width), (sign, across): Span => {
      const balloon = Math.floor((sign === ')' ? across - 1 : across) / 2) + 3 * down;
      return picture === 'balloons' && '()'.includes(sign)
        ? [sign, BRIGHT_TONES[balloon % BRIGHT_TONES.length] ?? 'plain']
        : sign;
    }),
  );
}
