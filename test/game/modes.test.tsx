/** Both front ends drive any mode, even one that neither has heard of. */
import { expect, onTestFinished, test, vi } from 'vitest';
import { playPlain } from '../../source/commands/plain/game.ts';
import { daily } from '../../source/game/modes/daily.ts';
import { nextStep } from '../../source/game/modes/driver.ts';
import { newMatch } from '../../source/game/modes/match.ts';
import { dealtCount, newGame, roundsIn } from '../../source/game/modes/mode.ts';
import { newQuest } from '../../source/game/modes/quest.ts';
import { dealRound, NO_LIST, setupOf } from '../../source/game/rounds/deal.ts';
import * as en from '../../source/messages/en/index.ts';
import { createEntry } from '../../source/words/entry.ts';
import { openApp } from '../drivers/app.tsx';
import { long } from '../drivers/long-language.ts';
import { questSetup } from '../drivers/quest.ts';
import { newStore, recorded } from '../drivers/store.ts';

const input = vi.hoisted(() => []);
vi.mock('node:readline', () => ({
  createInterface: () => ({ [Symbol.asyncIterator]: () => ({ next: async () => ({ value: input.shift() }) }) }),
}));

const TERMS = { mode: 'play', counts: true, ranked: false };

/** Its words in order, with a question after each, and some news at the end. */
const ladder = {
  isEndless: false,
  next(store, { owner, setup: words, moves }) {
    const last = moves.at(-1);
    const word = words[dealtCount(moves)];
    if (!word || last?.option?.code === 'playOn') {
      const news = [{ code: 'dailyStreak', days: roundsIn(moves).length }];
      return { kind: 'end', news, offersFreePlay: false };
    }
    if (last?.kind === 'dealt')
      return { kind: 'choice', news: [], options: [{ code: 'playOn' }, { code: 'playAgain' }] };
    const deal = () =>
      dealRound(store, owner, setupOf(createEntry(word), store.settings.get()), { ...TERMS, ...NO_LIST });
    return { kind: 'deal', slot: TERMS, deal };
  },
};

const opening = (store, game) => ({ game, step: nextStep(store, game) });

/** Plays a game in plain mode, and gives all that it wrote. */
async function plain(store, game, lines, messages = en) {
  let output = '';
  const write = (text, done) => {
    output += text;
    done?.();
    return true;
  };
  for (const stream of [process.stdout, process.stderr]) vi.spyOn(stream, 'write').mockImplementation(write);
  onTestFinished(vi.restoreAllMocks);
  input.splice(0, Infinity, ...lines);
  await playPlain(store, messages, opening(store, game));
  return output;
}

test('the full screen plays a new mode to its end', async () => {
  const app = openApp({ open: (store) => opening(store, newGame(store, ladder, ['a', 'b'])) });
  expect(await app.press('a', 'enter')).toContain('Play it again');
  expect(await app.press('down', 'enter', 'b', 'enter')).toContain('Daily streak: 2 days');
  expect(recorded(app.store)).toMatchObject([{ word: 'a', ranked: false }, { word: 'b' }]);
});

test('plain mode plays the same mode, with numbered choices', async () => {
  const store = newStore();
  expect(await plain(store, newGame(store, ladder, ['a', 'b']), ['a', '7', '2', 'b'])).toMatch(
    /was: a\n.*\n1 Play a new word\n2 Play it again.*\nChoose: 7\nType a number from 1 to 2[^]*was: b[^]*Daily streak: 2 days/,
  );
  expect(recorded(store)).toMatchObject([{ word: 'a', ranked: false }, { word: 'b' }]);
});

test('plain mode has no English of its own', async () => {
  const store = newStore();
  const lines = ['γάτα', 'νιάου', '/help', '/oops', '/special', '7', 'ω', '/letter', '/best', '/word γάτα'];
  const GREEK = { words: ['α', 'βγ'], clue: 'ζ', title: 'η' };
  const output = [
    await plain(store, newMatch(store, { teams: ['Α', 'Β'], words: 1, showsClues: true }), lines, long),
    await plain(store, newQuest(store, questSetup(GREEK)), ['1', 'α', '1', 'α', '2', '1', '1', 'ω', '/resign'], long),
    await plain(store, newGame(store, ladder, ['α', 'β']), ['α', '7', '1'], long),
    await plain(store, newGame(store, daily, { language: 'en' }), ['/resign'], long),
    await plain(store, newGame(store, daily, { language: 'en' }), ['/resign'], long),
  ].join('');
  expect(output).toContain(long.plain.won('γάτα'));
  // A line to share names the game, and the values that a friend gives its flags.
  expect(output.replace(/Hangman|\((medium, )?en\)/g, '').match(/(?<![/a-z])[a-z]{2,}/gi)).toBeNull();
});
