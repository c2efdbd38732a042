/** The pure rules of spell and test. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawCorrection } from '../../source/art/correction.ts';
import { spanText } from '../../source/art/line.ts';
import { listWrongTries, withRefusedWord } from '../../source/engine/misspellings.ts';
import { outcomeOf, play, startRound } from '../../source/engine/round.ts';
import { choosePrompt, createSpellingSetup, listPlaces, suggestActivity } from '../../source/homework/activities.ts';
import { compareSpelling, findCorrection } from '../../source/homework/correction.ts';
import { withKeys } from '../../source/storage/languages.ts';
import { parseLine } from '../../source/words/entry.ts';
import { toPlayedEntry } from '../../source/words/played-entry.ts';
import { round } from '../drivers/rounds.ts';

const entryOf = (line) => toPlayedEntry({ ...parseLine(line), answerRule: 'notes' });

function spell(line, text, language = 'en', accents = 'forgiving') {
  const setup = createSpellingSetup(entryOf(line), 'look', withKeys({ language, accents }));
  return play(startRound(setup), { kind: 'word', text });
}

test.each([
  ['their', 'there', 'lost'],
  ['necessary', 'necesary', 'lost'],
  ["it's", 'its', 'lost'],
  ['a lot', 'alot', 'lost'],
  ['well-known', 'well known', 'lost'],
  ['mp3', 'mp4', 'lost'],
  ['le chat', 'chat', 'lost'],
  ['it’s', "it's", 'won'],
  ['February', 'FEBRUARY', 'won'],
  ['a lot', ' a  lot ', 'won'],
  ['Ready, steady, go!', 'ready steady go', 'won'],
  ['Ça va ?', 'ca va', 'won'],
  ['color/colour', 'colour', 'won'],
  ['der Hund, -e', 'der Hund', 'won'],
  ['der Hund, -e', 'der Hund, -e', 'won'],
  ['ĳs', 'ijs', 'won'],
  ['שלום', 'שלומ', 'lost'],
  ['σοφος', 'σοφοσ', 'lost'],
  ['σοφος', 'ΣΟΦΟΣ', 'won'],
  ['사과', '사과', 'won'],
  ['사과', '사고', 'lost'],
])('%j spelt as %j is %s', (line, text, outcome) => {
  expect(outcomeOf(spell(line, text))).toBe(outcome);
});

test.each([
  ['café', 'cafe', 'fr', 'forgiving', 'won'],
  ['café', 'cafe', 'fr', 'exact', 'lost'],
  ['café', 'cafe\u0301', 'fr', 'exact', 'won'],
  ['año', 'ano', 'es', 'forgiving', 'lost'],
  ['Straße', 'strasse', 'de', 'forgiving', 'won'],
  ['Straße', 'strasse', 'de', 'exact', 'lost'],
  ['ılık', 'ILIK', 'tr', 'exact', 'won'],
])('%j spelt as %j in %s with %s accents is %s', (line, text, language, accents, outcome) => {
  expect(outcomeOf(spell(line, text, language, accents))).toBe(outcome);
});

test.each([
  ['', 'not-a-word'],
  ['?!', 'not-a-word'],
  ['z'.repeat(301), 'not-a-word'],
  ['ашп', 'other-script'],
])('the only try is not spent on %j', (text, refusal) => {
  expect(spell('fig', text)).toBe(refusal);
});

test('a spelling round takes no letter and no hint', () => {
  const start = startRound(createSpellingSetup(entryOf('fig\tA fruit'), 'clue', { language: 'en', accents: 'exact' }));
  const moves = [{ kind: 'letter', text: 'f' }, { kind: 'reveal' }, { kind: 'best' }];
  expect(moves.map((move) => play(start, move))).toEqual(['not-a-word', 'no-hints', 'no-hints']);
});

test.each([
  ['hangman', 'fig', true, undefined],
  ['spell', 'fig\tA fruit', true, 'look'],
  ['test', 'fig\tA fruit', true, 'clue'],
  ['test', 'fig', true, 'listen'],
  ['test', 'fig', false, 'look'],
  ['test', 'hotel\tHotel.', false, 'look'],
])('%s asks %j, with a voice: %s, by %s', (activity, line, hasVoice, prompt) => {
  expect(choosePrompt(activity, entryOf(line), hasVoice)).toBe(prompt);
});

test('spell is suggested only where most words have no clue', () => {
  const lists = [
    ['a', 'b'],
    ['a', 'b', 'c\tThird'],
    ['a', 'c\tThird'],
  ];
  expect(lists.map((lines) => suggestActivity(lines.map(entryOf)))).toEqual(['spell', 'spell', 'hangman']);
});

test('wrong words come again after the last, until they are right or have come three times', () => {
  const entries = ['a', 'b', 'c'].map(entryOf);
  const rounds = Array.from('xoxxox', (mark) => spell('o', mark));
  expect(listPlaces({ activity: 'spell', entries }, rounds)).toEqual([0, 1, 2, 0, 2, 0]);
  expect(listPlaces({ activity: 'test', entries }, rounds.slice(0, 3))).toEqual([0, 1, 2]);
});

const drawn = (correction, width = 80) =>
  drawCorrection(correction, width).flatMap(({ typed, right }) =>
    [typed, right].map((line) => line.map(spanText).join('')),
  );

test.each([
  ['separate', 'seperate', 's e p [e] r a t e', 's e p [a] r a t e'],
  ['necessary', 'neccesary', 'n e c [c] e s [ ] a r y', 'n e c [ ] e s [s] a r y'],
  ['a lot', 'alot', 'a [ ] l o t', 'a [_] l o t'],
  ['café', 'Cafe', 'C a f [e]', 'c a f [é]'],
  ['color/colour', 'colourr', 'c o l o u r [r]', 'c o l o u r [ ]'],
  ['begin; start', 'xy', '[x y      ]', '[b e g i n]'],
  ['on top', 'no way', '[n o   w a y]', '[o n   t o p]'],
  ['猫', 'a猫', '[a] 猫', '[ ] 猫'],
])('%j typed as %j is corrected', (line, text, ...rows) => {
  expect(drawn(findCorrection({ round: spell(line, text) }))).toEqual(rows);
});

test('a long correction is not spaced, and wraps between words', () => {
  expect(drawn(compareSpelling('a hot dag stand', 'a hot dog stand', 'en'), 14)).toEqual([
    'a hot d[a]g ',
    'a hot d[o]g ',
    'stand',
    'stand',
  ]);
});

test('a right spelling has no correction, whatever its case', () => {
  expect(findCorrection({ round: spell('London', 'london') })).toBeUndefined();
});

test('a correction holds both words whole, marks a difference only if there is one, and fits its width', () => {
  const word = fc.stringMatching(/^[abé]{1,30}$/);
  fc.assert(
    fc.property(word, word, fc.integer({ min: 5, max: 60 }), (typed, right, width) => {
      const correction = compareSpelling(typed, right, 'fr');
      const { characters } = correction;
      expect(['typed', 'right'].map((side) => characters.map((pair) => pair[side]).join(''))).toEqual([typed, right]);
      expect(characters.every((pair) => pair.differs || pair.typed === pair.right)).toBe(true);
      expect(characters.some(({ differs }) => differs)).toBe(typed !== right);
      expect(Math.max(...drawn(correction, width).map((row) => row.length))).toBeLessThanOrEqual(width);
    }),
  );
});

test.each([
  ['necesary', true],
  ['nececsary', true],
  ['nec', false],
  ['necessarynecessarynecessary', false],
  ['нужный', false],
])('in hangman, the refused word %j is a misspelling: %s', (text, isMisspelling) => {
  const go = { round: round('necessary', 'c') };
  const move = { kind: 'word', text };
  expect(listWrongTries(withRefusedWord(go, move, play(go.round, move)))).toEqual(isMisspelling ? [text] : []);
});
