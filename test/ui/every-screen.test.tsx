/** A tour of every screen in a generated language that is longer than English and has no Latin letters. */

import { afterEach, expect, test, vi } from 'vitest';
import { listRounds } from '../../source/game/modes/mode.ts';
import { loadWaitingQuest } from '../../source/game/modes/quest-start.ts';
import { loadWaitingSprint } from '../../source/game/modes/sprint.ts';
import { waitingRounds } from '../../source/game/rounds/waiting.ts';
import { loadCategories } from '../../source/storage/built-in.ts';
import { interfaceLanguages, languageOf } from '../../source/storage/languages.ts';
import { long } from '../drivers/long-language.ts';
import { tour, tours } from '../drivers/tours.ts';

const SIZES = [
  [40, 10],
  [60, 16],
  [80, 24],
  [160, 45],
];
/** The built-in words that are being played, with their clues and topics. They are data, and not text. */
function dealtIn(store) {
  const rounds = [
    ...waitingRounds(store, store.players.current().id),
    ...[loadWaitingSprint(store), loadWaitingQuest(store)].flatMap((game) => listRounds(game?.moves ?? [])),
  ];
  const titles = loadWaitingQuest(store)?.setup.forks[0].map(({ title }) => title) ?? [];
  return [...titles, ...rounds.map(({ round: { setup } }) => [setup.words, setup.clue])].join().match(/[a-z]+/gi) ?? [];
}

afterEach(() => vi.useRealTimers());

test('the long language is 40% longer', () => {
  expect(long('menu-play-about')).toMatch(new RegExp(`^[^a-z]{${Math.ceil(1.4 * 'Guess a new word'.length)}}$`, 'i'));
});

test.each(SIZES.flatMap((size) => tours.map((name) => [name, ...size])))(
  'in the long language, %s at %ix%i has no English and does not overflow',
  async (name, columns, rows) => {
    vi.setSystemTime(new Date(2026, 11, 25, 12));
    // The languages go by their own names, and a line to share has the game's name and the values of its flags.
    const names = interfaceLanguages().flatMap((tag) => languageOf(tag).name.match(/[a-z]+/gi) ?? []);
    // A topic's title is in the language of its words.
    const titles = loadCategories('en').flatMap(({ title }) => title.match(/[a-z]+/gi));
    const data = new Set([...names, ...titles, 'Player', 'Hangman', 'medium', 'en']);
    await tour(name, { columns, rows, t: long }, (app) => {
      for (const word of dealtIn(app.store)) data.add(word);
      const words = app.frame().match(/[a-z]{2,}…?/gi) ?? [];
      const paths = `${app.store.places.current} .hangman-results.xlsx .html`;
      expect(
        words.filter((word) => !word.endsWith('…') && !paths.includes(word) && !data.has(word)),
        app.frame(),
      ).toEqual([]);
      expect(app.overflows(), app.frame()).toEqual([]);
    });
  },
);
