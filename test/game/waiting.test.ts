import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { replay } from '../../source/engine/round.ts';
import { viewOf } from '../../source/engine/view.ts';
import { dailyDealer, resultToShare, shareLine, todaysRound } from '../../source/game/modes/daily.ts';
import { practiceDealer } from '../../source/game/modes/practice.ts';
import { wordDealer } from '../../source/game/rounds/deal.ts';
import { makeRoomFor, roundAtStake, waitingRounds } from '../../source/game/rounds/waiting.ts';
import { entryOf } from '../../source/words/entry.ts';
import { begun, dealer, finish, setup } from '../drivers/rounds.ts';
import { filesIn, newStore, recorded, reopened, storeWith } from '../drivers/store.ts';

const DEALERS = {
  play: (store) => dealer(store, 'custom'),
  evil: (store) => dealer(store, 'custom', { rules: 'evil' }),
  daily: (store) => dailyDealer(store, store.settings.get()),
  'daily in French': (store) => dailyDealer(store, { ...store.settings.get(), language: 'fr' }),
  archive: (store) => dailyDealer(store, store.settings.get(), '2026-01-01'),
  practice: (store) => practiceDealer(store, store.settings.get()),
  word: (store) => wordDealer(store, entryOf('fig'), store.settings.get()),
};

/** Starts a game of a mode as a front end does, and makes some moves. */
function start(store, mode, text) {
  const chosen = DEALERS[mode](store);
  makeRoomFor(store, chosen);
  return begun(store, chosen.next(), text);
}

const idsOf = (games) => games.map(({ origin }) => origin.id).sort();

describe('a round in progress', () => {
  test('comes back exactly, and only for its player', () => {
    const store = storeWith(['apple']);
    const game = start(store, 'play', 'p z /clue =apply /reveal');
    expect(waitingRounds(reopened(store)).map(({ round }) => viewOf(round))).toEqual([viewOf(game.round)]);
    store.settings.set({ name: 'Other' });
    expect(waitingRounds(store)).toEqual([]);
  });

  test('is a loss when another of its mode is started, unless it had no move', () => {
    const store = storeWith(['apple']);
    start(store, 'play', '');
    expect(roundAtStake(store, DEALERS.play(store))).toBeUndefined();
    const second = start(store, 'play', 'z');
    expect(idsOf([roundAtStake(store, DEALERS.play(store))])).toEqual(idsOf([second]));
    const third = start(store, 'play', '');
    expect([recorded(store).map(({ won }) => won), idsOf(waitingRounds(store))]).toEqual([[false], idsOf([third])]);
  });

  test.each(Object.keys(DEALERS))('of %s outlasts the start of every other mode', (first) => {
    const store = storeWith(['apple']);
    finish(store, DEALERS.play(store).next(), false);
    const games = [...new Set([first, ...Object.keys(DEALERS)])].map((mode) => start(reopened(store), mode, 'z'));
    expect([idsOf(waitingRounds(store)), recorded(store).length]).toEqual([idsOf(games), 1]);
  });

  test('is offered though a running program has its process id, and is not given up behind that back', () => {
    const store = storeWith(['apple']);
    const game = start(store, 'daily', 'z');
    const other = start(store, 'play', 'z');
    for (const id of idsOf([game, other])) {
      const file = store.home.pathOf('rounds', `${id}.json`);
      fs.writeFileSync(file, JSON.stringify({ ...JSON.parse(fs.readFileSync(file, 'utf8')), pid: process.ppid }));
    }
    makeRoomFor(store, DEALERS.play(store));
    expect(idsOf(waitingRounds(store))).toEqual(idsOf([game, other]));
    expect(todaysRound(store, store.settings.get()).origin.id).toBe(game.origin.id);
  });

  test('counts once, even if its save comes back after it has ended', () => {
    const store = storeWith(['fig']);
    const game = start(store, 'play', 'f i');
    const before = filesIn(store.home.folder);
    finish(store, game);
    const again = newStore({ ...filesIn(store.home.folder), ...before });
    expect([waitingRounds(again), recorded(again).length]).toEqual([[], 1]);
  });

  test('with a chosen word does not count', () => {
    const store = newStore();
    finish(store, DEALERS.word(store).next());
    expect(filesIn(store.home.folder)).toEqual({});
  });
});

test('a result has the ids, the mode and the hints, and its moves play the round back', () => {
  const store = storeWith(['apple'], 'week');
  store.settings.set({ name: 'Ann' });
  const game = begun(store, dealer(store, 'week').next(), 'p z /clue /reveal =apple');
  const [line] = recorded(store);
  const listId = store.words.get().lists[1].id;
  expect(line).toMatchObject({ v: 2, playerId: store.players.current().id, listId, mode: 'play', hints: 2 });
  const { word, lives, rules, difficulty, accents, freeClue, moves } = line;
  const again = replay(setup(word, { clue: 'Not 6 letters', lives, rules, difficulty, accents, freeClue }), moves);
  expect(viewOf(again)).toEqual(viewOf(game.round));
});

test.each([
  ['dealt in both', (store) => DEALERS.daily(store).next()],
  ['resumed in the second', (store) => waitingRounds(store)[0]],
])('a daily word %s of two copies has one result to share', (_, open) => {
  const first = newStore();
  const second = reopened(first);
  const game = start(first, 'daily', 'z');
  const copy = open(second);
  const line = shareLine(resultToShare(first, begun(first, game, '/resign')));
  const late = begun(second, copy, `=${copy.round.setup.words[0].replaceAll(' ', '')}`);
  expect([shareLine(resultToShare(second, late)), recorded(first).length, waitingRounds(second)]).toEqual([
    line,
    1,
    [],
  ]);
  expect(second.home.takeNotices()).toEqual([expect.stringContaining('finished in another window')]);
});
