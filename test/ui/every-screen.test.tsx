/** A tour of every screen: in a longer language, without colour, and with a screen reader. */
import { afterEach, expect, test, vi } from 'vitest';
import { roundsIn } from '../../source/game/modes/mode.ts';
import { waitingQuest } from '../../source/game/modes/quest.ts';
import { waitingSprint } from '../../source/game/modes/sprint.ts';
import { waitingRounds } from '../../source/game/rounds/waiting.ts';
import { openApp } from '../drivers/app.tsx';
import { long } from '../drivers/long-language.ts';
import { openQuest } from '../drivers/quest.ts';
import { pasted } from '../drivers/terminal.ts';

const row = (at) => ['home', ...Array(at).fill('down'), 'enter'];
const fromEnd = (at) => ['end', ...Array(at).fill('up'), 'enter'];
const [QUEST, DAILY, MORE_GAMES, CLASSROOM, WORDS, STATISTICS, SETTINGS] = [7, 6, 5, 4, 3, 2, 1].map(fromEnd);
const GIVE_UP = ['tab', 'end', 'enter'];
const QUEST_WORD = ['enter', 'αβ', 'enter'];
const GREEK_QUEST = openQuest({
  words: ['αβ', 'ββα'],
  clue: 'Κάτι',
  title: 'Θέμα',
  seed: 'σπόρος',
  hearts: 30,
  host: ['γδ', 'δε'].map((word) => ({ word, clue: 'Κάτι' })),
  letters: { vowel: ['α', 'ω'], consonant: ['β', 'ζ', 'ξ', 'ψ'], rare: ['ψ'] },
});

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
  'the daily word': [...DAILY, 'e', ...GIVE_UP, 's', 'escape', ...DAILY, 's', 'up', 'enter', ...GIVE_UP, 'enter'],
  'a quest': [
    ...[1, 2, 3, 4].flatMap(() => [
      ...QUEST_WORD,
      'down',
      ...QUEST_WORD,
      'right',
      'left',
      'enter',
      'home',
      'enter',
      ...fromEnd(0),
    ]),
    'enter',
    'ω',
    '?',
    'end',
    'escape',
    'tab',
    'escape',
    'αβ',
    'enter',
    'enter',
    'γδε',
    'enter',
    's',
    'end',
    'escape',
    ...STATISTICS,
    'left',
    'left',
  ],
  'a lost quest': ['enter', ...GIVE_UP, 'enter', 'enter', 'enter', 'escape', ...QUEST, 'right', ...fromEnd(0), 'enter'],
  'a sprint': [
    ...MORE_GAMES,
    ...row(1),
    'enter',
    'q',
    '?',
    'escape',
    'tab',
    'escape',
    'escape',
    'enter',
    'enter',
    ...Array(15).fill('right'),
  ],
  'practice and evil': [
    ...MORE_GAMES,
    'enter',
    'enter',
    ...GIVE_UP,
    'escape',
    'enter',
    'γατ',
    'escape',
    ...row(4),
    'ω',
    ...GIVE_UP,
    'tab',
    'end',
  ],
  'a match of secrets': [
    ...MORE_GAMES,
    ...row(2),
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
    ...row(3),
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
async function tour(name, options, look) {
  const open = name.endsWith('quest') ? GREEK_QUEST : undefined;
  const settings = { name: 'Ελένη', ...options.settings };
  const app = openApp({ words: ['γάτα\tΚάνει νιάου'], ...options, settings, open });
  look(app);
  for (const key of TOURS[name]) {
    await app.press(key);
    look(app);
  }
}

const tours = Object.keys(TOURS);
const SIZES = [
  [40, 10],
  [60, 16],
  [80, 24],
  [160, 45],
];
/** The built-in words that are being played, with their clues and topics. They are data, and not text. */
function dealtIn(store) {
  const rounds = [
    ...waitingRounds(store),
    ...[waitingSprint(store), waitingQuest(store)].flatMap((game) => roundsIn(game?.moves ?? [])),
  ];
  const titles = waitingQuest(store)?.setup.forks[0].map(({ title }) => title) ?? [];
  return [...titles, ...rounds.map(({ round: { setup } }) => [setup.words, setup.clue])].join().match(/[a-z]+/gi) ?? [];
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test('the long language is 40% longer', () => {
  expect(long.menu.play.about).toMatch(new RegExp(`^[^a-z]{${Math.ceil(1.4 * 'Guess a new word'.length)}}$`, 'i'));
});

test.each(SIZES.flatMap((size) => tours.map((name) => [name, ...size])))(
  'in the long language, %s at %ix%i has no English and does not overflow',
  async (name, columns, rows) => {
    vi.setSystemTime(new Date(2026, 11, 25, 12));
    const data = new Set(['English', 'Player']);
    await tour(name, { columns, rows, messages: long }, (app) => {
      for (const word of dealtIn(app.store)) data.add(word);
      const words = app.frame().match(/[a-z]{2,}…?/gi) ?? [];
      const paths = `${app.store.places.current} .hangman-results.csv`;
      expect(
        words.filter((word) => !word.endsWith('…') && !paths.includes(word) && !data.has(word)),
        app.frame(),
      ).toEqual([]);
      expect(app.overflows(), app.frame()).toEqual([]);
    });
  },
);

test.each(tours)('%s has no colour in the mono theme', async (name) => {
  await tour(name, { settings: { theme: 'mono' } }, (app) => expect(app.styled()).not.toMatch(/\[[349][0-8]m/));
});

test.each(tours)('%s has no art for a screen reader', async (name) => {
  vi.stubEnv('INK_SCREEN_READER', 'true');
  await tour(name, {}, (app) => expect(app.frame()).not.toMatch(/[█▀▄│╭♥■★☆]/));
});
