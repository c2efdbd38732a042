import path from 'node:path';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test, vi } from 'vitest';
import { seededRandom } from '../../source/engine/random.ts';
import { loadTranslate, resolveInterface } from '../../source/messages/catalogues.ts';
import { openApp } from '../drivers/app.tsx';
import { createCode, setHomework, writeResult } from '../drivers/classroom.ts';
import { CONTROL } from '../drivers/mutate.ts';
import { openQuest } from '../drivers/quest.ts';
import { A_TO_Z } from '../drivers/rounds.ts';
import { SEED, scaled } from '../drivers/seed.ts';
import { KEYS, pasted } from '../drivers/terminal.ts';

const STARTS = [
  ['Play'],
  ['Topics'],
  ['Settings', 'Name'],
  ['Quest'],
  ['Quest', 'Start'],
  ['a shop'],
  ['Daily word'],
  ['Daily word', 'a calendar'],
  ['More games', 'Sprint', 'Start'],
  ['More games', 'Practice'],
  ['More games', 'Match'],
  ['More games', 'Match', 'Start'],
  ['More games', 'Match', 'Words from', 'Secret words', 'Start'],
  ['Classroom', 'Set homework'],
  ['Classroom', 'Do my homework', 'Week', 'Robin'],
  ['Classroom', 'Homework results', 'handed-in'],
  ['Classroom', 'Markbook', 'handed-in'],
  ['Classroom', 'Homework results', 'Paste codes', 'some codes'],
  ['Classroom', 'Do my homework', 'Quiz', 'Robin'],
  ['Topics', 'a spelling'],
  ['More games', 'I guess'],
  ['More games', 'Evil'],
  ['Words'],
  ['Words', 'a paste'],
  ['Statistics'],
  ['Settings'],
];
const WORDS = [
  'fig\tA fruit',
  `${'W'.repeat(60)}\t${'long clue '.repeat(30)}`,
  `${'猫'.repeat(60)}\t🐈👩‍🚀`,
  'Straße',
  'हिन्दी',
];
const TABLE = `Word\tClue\t${'猫'.repeat(40)}\n${WORDS.map((line) => `${line}\tmore`).join('\n')}`;

const CODE = createCode({ id: 'a', entries: [] }, '猫'.repeat(40), ['f i g']);

/** The keys of those starts that are no rows. */
const KEYS_OF = {
  'a paste': [pasted(TABLE)],
  'some codes': [pasted(`${CODE}\n${CODE.slice(0, -9)}\n${'W'.repeat(29)} ${CODE.toLowerCase()}`)],
  'a spelling': ['s'],
  'a calendar': ['tab', 'end', 'enter', 'enter'],
  'a shop': ['enter', 'fig', 'enter', 'enter', 'fig', 'enter'],
};

const step = fc.oneof(
  { weight: 10, arbitrary: fc.constantFrom(...A_TO_Z, ' ', '/', '?', '3', '5', 'é', '猫') },
  { weight: 8, arbitrary: fc.constantFrom(...Object.keys(KEYS), 'enter', 'enter', 'enter', 'down', 'right', 'tab') },
  fc.string({ unit: 'binary-ascii', maxLength: 5 }).map((tail) => `\x1b[${tail}`),
  fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme' }), fc.constant('cat - pet\ndog')).map(pasted),
  fc.oneof(
    fc.tuple(fc.integer({ min: 1, max: 300 }), fc.integer({ min: 1, max: 100 })),
    fc.tuple(fc.integer({ min: 40, max: 70 }), fc.integer({ min: 10, max: 20 })),
  ),
);

const START_TIME = new Date(2026, 11, 25, 12);
const STEP_MS = 1000;

/** Fixes the clock and `Math.random`. The game deals words by both, so a failure could not be replayed otherwise. */
function seedDealing(seed) {
  let draws = 0;
  vi.setSystemTime(START_TIME);
  vi.spyOn(Math, 'random').mockImplementation(() => seededRandom(`${seed} ${draws++}`));
}

const withoutSpaces = (text) => text.replace(/\s/g, '');

/** Checks that the screen fits the window. Ink clips a frame to the window's height, so its lines are not counted. */
function expectToFit(app) {
  const frame = app.frame();
  const { columns, rows } = app.size;
  expect(frame).not.toMatch(CONTROL);
  expect(Math.max(...frame.split('\n').map((line) => stringWidth(line))), frame).toBeLessThanOrEqual(columns);
  if (columns >= 40 && rows >= 10) {
    expect(app.overflows(), frame).toEqual([]);
  } else if (columns > 1) {
    // The message is all that is drawn, and only a lack of rows may cut it short.
    const shown = withoutSpaces(frame);
    const isLastRowUsed = frame.trimEnd().split('\n').length === rows && shown !== '';
    // A random key may have changed the language.
    const t = loadTranslate(resolveInterface(app.store.settings.get().interface));
    const message = t('frame-tooSmall', { columns: 40, rows: 10 });
    expect(shown).toBe(withoutSpaces(message).slice(0, isLastRowUsed ? shown.length : undefined));
  }
}

test.each(STARTS.map((rows, at) => [rows, at]))('random keys and resizes from %j fit the window', async (rows, at) => {
  for (let visit = 0; visit < scaled(1); visit++) {
    const seed = SEED * 100_000 + visit * 100 + at;
    seedDealing(seed);
    const open = rows[0] === 'a shop' ? openQuest({ hearts: 60 }) : undefined;
    const app = openApp({ open, words: WORDS, settings: { name: 'Robin', difficulty: visit % 2 ? 'hard' : 'easy' } });
    const assignment = setHomework(app.store.places.current, WORDS);
    setHomework(app.store.places.current, WORDS, { title: 'Quiz', activity: 'test', name: 'quiz.hangman' });
    for (const pupil of ['Ann', '猫'.repeat(40), 'W'.repeat(40)]) {
      writeResult(path.join(app.store.places.current, 'handed-in'), assignment, pupil, ['f i g', 'z =w /resign']);
    }
    for (const row of rows) await (KEYS_OF[row] ? app.press(...KEYS_OF[row]) : app.choose(row));
    const steps = fc.sample(step, { numRuns: 200, seed, unbiased: true });
    for (const input of steps) {
      vi.setSystemTime(Date.now() + STEP_MS);
      await (typeof input === 'string' ? app.press(input) : app.resize(...input));
      expectToFit(app);
    }
  }
});
