/** A result as a code: its length, and how it is found in text that has been wrapped or damaged. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom, seededShuffle } from '../../source/engine/random.ts';
import { allWordsList } from '../../source/game/lists/catalog.ts';
import { encodeCode, findCodes, MAX_CODES } from '../../source/homework/code.ts';
import { loadFflate } from '../../source/storage/packed.ts';
import { createCode } from '../drivers/classroom.ts';
import '../drivers/seed.ts';
import { newStore } from '../drivers/store.ts';

const encode = (result) => encodeCode(loadFflate(), result);
const find = (text) => findCodes(loadFflate(), text);
const wrap = (code, width, separator) => code.match(new RegExp(`.{1,${width}}`, 'g')).join(separator);

const id = fc.stringMatching(/^[a-z\d]{1,20}$/);
const move = fc.constantFrom('e', 'я', 'é', '猫', '𠮷', 'e\u0301', '=apple', '=a b', '/reveal', '=', '/');
const go = fc.array(move, { minLength: 1 }).map((moves) => moves.join('\t'));
const word = fc.record(
  {
    at: fc.integer({ min: 0, max: 2 ** 42 }),
    moves: go,
    refused: fc.array(fc.string(), { maxLength: 2 }),
    prompt: fc.constantFrom('look', 'clue', 'listen'),
    again: fc.array(go, { minLength: 1, maxLength: 2 }),
  },
  { requiredKeys: ['at', 'moves'] },
);
const result = fc.record(
  {
    assignment: id,
    attempt: id,
    pupil: fc.constantFrom('Robin', 'Зоя Иванова', 'O"Neil \\'),
    computer: id,
    renames: fc.nat(3),
    words: fc.array(word, { minLength: 1 }),
  },
  { requiredKeys: ['assignment', 'attempt', 'pupil', 'words'] },
);

const ROBIN = { assignment: 'week3', attempt: 'first', pupil: 'Robin', words: [{ at: 1, moves: 'f\ti\t=fig' }] };
const CODE = encode(ROBIN);

test('a code gives its result back, at any width and with any quoting', () => {
  const separator = fc.constantFrom(
    '\n',
    '\r\n',
    '\n> > ',
    '=\r\n',
    '=20\n',
    '-\n',
    '<br>',
    '</p>\n<p class="x">',
    '\u200b',
    '&nbsp;',
    '\\n',
    '",,\n"',
  );
  fc.assert(
    fc.property(result, fc.integer({ min: 1, max: 120 }), separator, (content, width, between) => {
      const text = `Dear teacher,\nhere is HANGMAN-WEEK-3: ${wrap(encode(content), width, between)}Thanks 2 you`;
      expect(find(text)).toEqual([{ line: 2, content }]);
    }),
  );
});

test('a code with one character changed or dropped is named, or gives the same result', () => {
  const replacement = fc.constantFrom('', 'A', 'a', 'H', '0', '1', '7', '+', '-', ' ', 'é', '<', '#');
  const check = (content, at, character) => {
    const code = encode(content);
    const index = at % code.length;
    const found = find(`${code.slice(0, index)}${character}${code.slice(index + 1)}\n${CODE}`);
    const isNewer = index === 'HANGMAN-'.length && character === '7';
    const named = {
      line: 1,
      fault: expect.objectContaining({ code: expect.stringMatching(isNewer ? 'newer' : /^damagedCode/) }),
    };
    expect(found).toEqual([found[0].fault ? named : { line: 1, content }, { line: 2, content: ROBIN }]);
  };
  fc.assert(fc.property(result, fc.nat(), replacement, check));
  fc.assert(fc.property(result, fc.nat(24), replacement, check), { numRuns: 300 });
});

test('a code that is cut short anywhere after its version is named', () => {
  for (let length = 'HANGMAN-1-1'.length; length < CODE.length; length++) {
    expect(find(`${CODE.slice(0, length)}\n${CODE}`)).toMatchObject([{ line: 1, fault: {} }, { content: ROBIN }]);
  }
});

test.each([
  ['without its end', CODE.slice(0, -9), { code: 'damagedCodeOf', pupil: 'Robin' }],
  ['without its prefix', CODE.slice(8), { code: 'damagedCodeOf', pupil: 'Robin' }],
  ['without its start', `Robin B,${CODE.slice(40)}`, { code: 'damagedCodeBeside', text: 'Robin B' }],
  ['in small letters', `"9:15","Robin B","${CODE.toLowerCase()}"`, { code: 'damagedCodeBeside', text: '9:15 Robin B' }],
  ['in capitals', CODE.toUpperCase(), { code: 'damagedCode' }],
  ['of a later version', 'HANGMAN-2-12-abcdefghijkl', { code: 'newer' }],
])('a code %s is named', (_, text, fault) => {
  expect(find(`${CODE}\n\n${text}`)).toEqual([
    { line: 1, content: ROBIN },
    { line: 3, fault },
  ]);
});

test.each([
  ['escaped in HTML', (code) => `<input value="${code.replace(/[+/]/g, (sign) => `&#${sign.charCodeAt(0)};`)}">`],
  ['escaped in JSON', (code) => JSON.stringify(code).replaceAll('/', '\\/').replaceAll('+', '\\u002B')],
  ['escaped in a URL', encodeURIComponent],
  ['with an autocorrected prefix', (code) => code.replace('HANGMAN', 'Hangman').replaceAll('-', '–')],
])('a code %s counts', (_, change) => {
  fc.assert(
    fc.property(result, (content) => {
      expect(find(change(encode(content)))).toEqual([{ line: 1, content }]);
    }),
    { numRuns: 10 },
  );
});

test('text that only speaks of codes has none', () => {
  expect(find('Paste your code (HANGMAN-…), HANGMAN 1 2026, Hangman-2026-01-05, HANGMAN-WEEK-3')).toEqual([]);
});

test('more codes than the limit are refused', () => {
  expect(find(`${CODE}\n`.repeat(MAX_CODES + 1))).toEqual([
    { line: MAX_CODES + 1, fault: { code: 'tooManyCodes', limit: MAX_CODES } },
  ]);
});

test.each([
  ['en', 'hangman', 'etaoinsr'],
  ['ru', 'hangman', 'оеаинтср'],
  ['en', 'spell', 'e'],
  ['ru', 'spell', 'е'],
])('20 words in %s of %s take under 1,000 characters', (language, activity, common) => {
  const all = allWordsList(newStore(), language).entries();
  for (const seed of ['a', 'b', 'c']) {
    const entries = seededShuffle(all, seed, ({ word: text }) => text).slice(0, 20);
    const play = ({ word: text }, index) => {
      if (activity === 'hangman')
        return seededShuffle([...new Set(text.replaceAll(' ', '') + common)], text, String).join(' ');
      const answer = `=${text.replaceAll(' ', '')}`;
      return index % 3 === 0 ? `${answer}${common}|${answer}` : answer;
    };
    const at = entries.map(({ word: text }, index) => 1.8e12 + Math.floor(60_000 * (index + seededRandom(text))));
    const assignment = { id: 'my38ftu3i8o5p6qn', activity, entries };
    const code = createCode(assignment, 'Александра Иванова', entries.map(play), {
      at,
      attempt: 'my8y0cw0x86dtbaf',
      computer: '1kh4h8s',
    });
    expect(code.length).toBeLessThan(1000);
  }
});
