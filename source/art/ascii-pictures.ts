/** Chooses the stage of the picture for a round, and draws the pictures in ASCII for small windows and plain mode. */
import type { View } from '../engine/view.ts';
import type { Settings } from '../storage/settings-schema.ts';
import { BRIGHT_TONES, type Line, type Span } from './line.ts';

export type PictureName = Exclude<Settings['picture'], 'none'>;

/** The stage of a lost round. Stage 0 is the picture before any miss. */
export const LAST_STAGE = 8;

export const ASCII_PICTURE_SIZE = { width: 11, height: 7 } as const;

/** The latest stage that each picture may start at. With few lives it starts later, so that a miss adds one part. */
const MAX_FIRST_STAGE: Readonly<Record<PictureName, number>> = { gallows: 2, snowman: 0, balloons: 7 };

/** The fields of a `View` that decide the stage. */
export type RoundProgress = Pick<View, 'left' | 'outcome'> & { readonly score: { readonly misses: number } };

/** Returns the stage to draw. It is `LAST_STAGE` only if the round is lost. */
export function pictureStage(picture: PictureName, { left, score, outcome }: RoundProgress): number {
  if (outcome === 'lost') return LAST_STAGE;
  const lives = Math.max(1, score.misses + left);
  const firstStage = Math.max(0, Math.min(MAX_FIRST_STAGE[picture], LAST_STAGE - lives));
  return Math.min(LAST_STAGE - 1, firstStage + Math.ceil(((LAST_STAGE - firstStage) * score.misses) / lives));
}

/**
 * A row of a picture, and a mask that says when each character is visible. A digit is the stage at which the character
 * appears. The letters a to h are the stages 1 to 8 at which it disappears. A space means that it is always visible.
 */
type MaskedRow = readonly [drawing: string, mask: string];

const MASKED_PICTURES: Readonly<Record<Exclude<PictureName, 'snowman'>, readonly MaskedRow[]>> = {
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

/** The snowman's rows, each with the stage at which it is removed. The rows above it then move down. */
const SNOWMAN: readonly (readonly [string, number])[] = [
  ['    ___', Infinity],
  ['  _|___|_', Infinity],
  ['   (o,o)', 8],
  ['>-(  :  )-<', 6],
  [' (   :   )', 4],
  [' (_______)', 2],
];

function snowmanRows(stage: number): string[] {
  const { width } = ASCII_PICTURE_SIZE;
  const rows = SNOWMAN.flatMap(([row, removedAt]) => (stage < removedAt ? row : []));
  const emptyRows = Array<string>(SNOWMAN.length - rows.length).fill('');
  const puddle = '~'.repeat(stage + 3);
  const ground = puddle.padStart((width + puddle.length) / 2, '_').padEnd(width, '_');
  return [...emptyRows, ...rows, ground];
}

function isVisible(maskCharacter: string, stage: number): boolean {
  const disappearsAt = 'abcdefgh'.indexOf(maskCharacter) + 1;
  return disappearsAt > 0 ? stage < disappearsAt : stage >= Number(maskCharacter);
}

/** Returns a picture at a stage, as rows of ASCII text. */
export function asciiPictureRows(picture: PictureName, stage: number): string[] {
  if (picture === 'snowman') return snowmanRows(stage);
  return MASKED_PICTURES[picture].map(([drawing, mask]) => {
    const characters = Array.from(drawing, (character, x) => (isVisible(mask.charAt(x), stage) ? character : ' '));
    return characters.join('').trimEnd();
  });
}

/** Draws an ASCII picture as styled lines, in which the balloons have different colours. */
export function drawAsciiPicture(picture: PictureName, stage: number): Line[] {
  return asciiPictureRows(picture, stage).map((row, y) =>
    Array.from(row.padEnd(ASCII_PICTURE_SIZE.width), (character, x): Span => {
      if (picture !== 'balloons' || !'()'.includes(character)) return character;
      // Both brackets of a balloon get the same colour, and each row starts three colours further on.
      const balloonX = character === ')' ? x - 1 : x;
      const toneIndex = Math.floor(balloonX / 2) + 3 * y;
      return [character, BRIGHT_TONES[toneIndex % BRIGHT_TONES.length] ?? 'plain'];
    }),
  );
}
