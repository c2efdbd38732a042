/** A tour of every screen: in a longer language, without colour, and with a screen reader. */
import { afterEach, expect, test, vi } from 'vitest';
import { categoriesOf } from '../../source/storage/built-in.ts';
import { openApp } from '../drivers/app.tsx';
import { long } from '../drivers/long-language.ts';
import { pasted } from '../drivers/terminal.ts';

const row = (at) => ['home', ...Array(at).fill('down'), 'enter'];
const fromEnd = (at) => ['end', ...Array(at).fill('up'), 'enter'];
const [DAILY, MORE_GAMES, CLASSROOM, WORDS, STATISTICS, SETTINGS] = [6, 5, 4, 3, 2, 1].map(fromEnd);
const GIVE_UP = ['tab', 'end', 'enter'];

/** Keys from the menu and back to it. The words are Greek, so all Latin letters in a row would be English. */
const TOURS = {
  'a round': [
    ...row(0),
    'α',
    'ω',
    'ω',
    'z',
    pasted('x'),
    '?',
    'end',
    'escape',
    'enter',
    'αβ',
    'enter',
    'escape',
    'tab',
    'enter',
    ' ',
    'escape',
    'tab',
    'down',
    'enter',
    'escape',
    ...row(1),
    'enter',
    'tab',
    'end',
    'up',
    'enter',
    'escape',
    'escape',
    'γτ',
    'tab',
    'end',
    'escape',
    'enter',
    ...GIVE_UP,
    'escape',
    ...STATISTICS,
    'end',
    'right',
    'right',
    'right',
  ],
  'topics and players': [
    ...row(1),
    'end',
    'right',
    'escape',
    'tab',
    'a',
    'enter',
    'Δ',
    'enter',
    'tab',
    'r',
    'escape',
    'd',
    'escape',
    'escape',
    ...STATISTICS,
    'left',
  ],
  'the daily word': [...DAILY, 'e', ...GIVE_UP, 'escape', ...DAILY, 'down', 'enter', ...GIVE_UP],
  'practice and evil': [
    ...MORE_GAMES,
    'enter',
    'enter',
    ...GIVE_UP,
    'escape',
    'enter',
    'γατ',
    'escape',
    ...row(3),
    'ω',
    ...GIVE_UP,
    'tab',
    'end',
  ],
  'a match of secrets': [
    ...MORE_GAMES,
    ...row(1),
    ...row(1),
    ...row(0),
    ...row(4),
    'Ω'.repeat(21),
    'enter',
    'backspace',
    'enter',
    ...row(0),
    'enter',
    'αβ',
    'enter',
    'αβ',
    'enter',
    'γ',
    'enter',
    'αω',
    'backspace',
    'β',
    'enter',
    'δ',
    'enter',
    'enter',
    ...GIVE_UP,
    'escape',
    ...row(1),
    '?',
  ],
  'a match of six teams': [
    ...CLASSROOM,
    ...row(3),
    ...row(1),
    ...row(2),
    'down',
    'down',
    'down',
    'left',
    ...row(0),
    'αω',
    'enter',
    'tab',
    'escape',
    'escape',
    ...row(2),
    ...row(3),
    'enter',
    'γτ',
    'enter',
    'r',
    'escape',
    ...row(1),
  ],
  homework: [
    ...CLASSROOM,
    ...row(0),
    'enter',
    'ψ',
    'enter',
    'escape',
    'escape',
    ...row(1),
    'enter',
    ...row(1),
    'Δ',
    'enter',
    'down',
    'down',
    'down',
    'right',
    ...row(5),
    'escape',
    ...row(0),
    'end',
    'enter',
    ...row(0),
    'enter',
    'down',
    'enter',
    'escape',
    'home',
    'enter',
    'ω',
    ...GIVE_UP,
    'enter',
    'end',
    'w',
    'escape',
    'enter',
    'escape',
    ...row(2),
    'enter',
    'enter',
    'escape',
    's',
    's',
    'enter',
    'n',
    'tab',
    'tab',
    'c',
    'Α, Β',
    'enter',
    'tab',
  ],
  'I guess your word': [
    ...MORE_GAMES,
    ...row(2),
    'enter',
    '3',
    'enter',
    'y',
    ' ',
    '?',
    'escape',
    'u',
    'nnnnnn',
    'enter',
    'α',
    'enter',
    'βγ',
    'enter',
    'enter',
  ],
  'the editor': [
    ...WORDS,
    'a',
    'αβ',
    'enter',
    'αβ',
    'enter',
    'αβ',
    'enter',
    'escape',
    'e',
    'escape',
    'd',
    'u',
    '/ψψ',
    'escape',
    's',
    'end',
    'escape',
    'n',
    'Ζ',
    'enter',
    '7',
    'enter',
    'backspace',
    'enter',
    'r',
    'enter',
    'enter',
    'x',
    'down',
    'enter',
  ],
  'an import': [
    ...WORDS,
    pasted('αβ,γδ,ηθ ικ λμ\r42\rεζ,νξ,οπ ρσ τυ'),
    ' ',
    'end',
    'w',
    'escape',
    'c',
    'enter',
    'l',
    'end',
    'enter',
    'enter',
    'escape',
    'enter',
    'end',
    'up',
    'enter',
    'escape',
    'enter',
    'o',
    'escape',
    pasted('1\r2'),
  ],
  settings: [...SETTINGS, 'down', 'down', 'enter', 'enter', 'escape', ...Array(8).fill('down'), 'enter'],
};

/** Takes a tour, and looks at the screen after each key. */
async function tour(keys, options, look) {
  const settings = { name: 'Ελένη', ...options.settings };
  const app = openApp({ words: ['γάτα\tΚάνει νιάου'], ...options, settings });
  look(app);
  for (const key of keys) {
    await app.press(key);
    look(app);
  }
}

const tours = Object.entries(TOURS);
const SIZES = [
  [40, 10],
  [60, 16],
  [80, 24],
  [160, 45],
];
/** Data, not text: a language's own name, the first player's, and the clue of the daily word. */
const DATA = new RegExp(
  `English|Player|${categoriesOf('en')
    .flatMap(({ entries }) => entries)
    .find(({ word }) => word === 'Rumpelstiltskin')
    .clue.match(/\w+/g)
    .join('|')}`,
  'g',
);

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test('the long language is 40% longer', () => {
  expect(long.menu.play.about).toMatch(new RegExp(`^[^a-z]{${Math.ceil(1.4 * 'Guess a new word'.length)}}$`, 'i'));
});

test.each(SIZES.flatMap((size) => tours.map(([name, keys]) => [name, ...size, keys])))(
  'in the long language, %s at %ix%i has no English and does not overflow',
  async (_, columns, rows, keys) => {
    vi.setSystemTime(new Date(2026, 11, 25, 12));
    await tour(keys, { columns, rows, messages: long }, (app) => {
      const words = app.frame().match(/[a-z]{2,}…?/gi) ?? [];
      const paths = `${app.store.places.current} .hangman-results.csv`;
      expect(
        words.filter((word) => !word.endsWith('…') && !paths.includes(word) && word.replace(DATA, '') !== ''),
        app.frame(),
      ).toEqual([]);
      expect(app.overflows(), app.frame()).toEqual([]);
    });
  },
);

test.each(tours)('%s has no colour in the mono theme', async (_, keys) => {
  await tour(keys, { settings: { theme: 'mono' } }, (app) => expect(app.styled()).not.toMatch(/\[[349][0-8]m/));
});

test.each(tours)('%s has no art for a screen reader', async (_, keys) => {
  vi.stubEnv('INK_SCREEN_READER', 'true');
  await tour(keys, {}, (app) => expect(app.frame()).not.toMatch(/[█▀▄│╭♥■★☆]/));
});
