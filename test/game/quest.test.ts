import { expect, test } from 'vitest';
import { findOpenStake } from '../../source/engine/quest/run.ts';
import { viewOf } from '../../source/engine/view.ts';
import { advance, nextStep } from '../../source/game/modes/driver.ts';
import { questState } from '../../source/game/modes/quest.ts';
import { QUEST_RECORDS } from '../../source/game/modes/quest-format.ts';
import { bestQuests, loadWaitingQuest, newQuest } from '../../source/game/modes/quest-start.ts';
import { playSteps, questSetup } from '../drivers/quest.ts';
import { newStore, readHistoryLines, reopened } from '../drivers/store.ts';

const TWO_WORDS = [0, '=fig', 1, '=melon'];
const ALL_WORDS = [
  ...Array(4)
    .fill([...TWO_WORDS, 0])
    .flat(),
  0,
  '=fig',
  'o u p',
];
const beginWith = (options, store, ...steps) => playSteps(store, newQuest(store, questSetup(options)), ...steps);
const begin = (...rest) => beginWith({}, ...rest);
/** Plays a quest to its ending, and returns a function that finds the ending's news by its code. */
function finish(options, store, ...steps) {
  const { news } = advance(store, beginWith(options, store, ...steps));
  return (code) => news.find((item) => item.code === code);
}

test('hearts carry over, and a word pays for its stars, for being the shorter and for being named', () => {
  expect(questState(begin(newStore(), 0, 'z f i g', 1, '=melon'))).toMatchObject({
    hearts: 4,
    stars: 5,
    coins: 4 + 4 + 6 + 2,
    score: 6,
  });
});

test('a shop sells one charm and any number of hearts, and going on comes first', () => {
  const store = newStore();
  const wares = (game) => nextStep(store, game).options.map(({ charm, code, lacks }) => [charm ?? code, lacks]);
  const game = begin(store, ...TWO_WORDS);
  expect(wares(game).map(([name]) => name)).toEqual(['goOn', 'umbrella', 'clover', 'cherries', 'buyHeart']);
  const after = playSteps(store, game, 1, 1, 1, 1);
  expect(questState(after)).toMatchObject({ charms: ['umbrella'], hearts: 8, coins: 2 });
  expect(wares(after)).toEqual([
    ['goOn', undefined],
    ['buyHeart', 1],
  ]);
});

test('at stake 5 a heart costs double', () => {
  const store = newStore();
  const heartPrice = (stake) => nextStep(store, beginWith({ stake }, store, ...TWO_WORDS)).options.at(-1).price;
  expect([4, 5].map(heartPrice)).toEqual([3, 6]);
});

test('each clue costs more coins than the last, and a third of the final score', () => {
  const store = newStore();
  const steps = [1, 'm e l o n', 0, '/clue f i g', 0, 0, '/clue f i g'];
  expect(questState(begin(store, ...steps))).toMatchObject({ coins: 6 + (8 - 4) + (8 - 6), score: 15, stars: 7 });
  expect(finish({}, store, ...steps, 0, '/resign')('finalScore').score).toBe(Math.round(15 * (2 / 3) ** 2));
});

test('the clue is free on easy, where the host shows its own once it is cornered', () => {
  const store = newStore();
  const clueAfter = (difficulty, ...steps) =>
    viewOf(advance(store, beginWith({ difficulty }, store, ...steps)).round.round).clue;
  const cornered = [...ALL_WORDS.slice(0, -1), 'o'];
  expect([clueAfter('easy', 0), clueAfter('easy', ...cornered)]).toEqual(['A fruit', 'Not 3 letters']);
  expect([clueAfter('medium', 0), clueAfter('medium', ...cornered)]).toEqual([null, null]);
});

test('coins score only once the host is beaten', () => {
  const store = newStore();
  const steps = [0, 'f i g', ...ALL_WORDS.slice(2)];
  expect(questState(begin(store, ...steps))).toMatchObject({ score: 9, coins: 90 });
  expect(finish({}, store, ...steps)('finalScore').score).toBe(Math.round(9 * (1 + 0.02 * 90)));
  expect(finish({}, store, ...steps.slice(0, -1), '/resign')('finalScore').score).toBe(6);
});

test('after every step, the next start finds the quest as it was', () => {
  const store = newStore();
  let game = begin(store);
  for (const step of [...TWO_WORDS, 1, 1, 0, 0, 'e', 'z', 'f i g']) {
    game = playSteps(store, game, step);
    const found = loadWaitingQuest(reopened(store));
    expect(questState(found)).toEqual(questState(game));
    expect(nextStep(store, found).kind).toBe(nextStep(store, game).kind);
  }
});

test('a finished quest is recorded once, with each word in the history', () => {
  const store = newStore();
  const game = begin(store, ...ALL_WORDS);
  const { news } = advance(store, game);
  advance(store, game);
  expect(news.at(-1)).toEqual({ code: 'questEnd', words: 10 });
  expect(bestQuests(store)).toMatchObject([{ words: 10, seed: 'abc', difficulty: 'medium' }]);
  expect(readHistoryLines(store).map(({ mode, ranked }) => [mode, ranked])).toEqual(Array(10).fill(['quest', false]));
  expect(loadWaitingQuest(store)).toBeUndefined();
});

test('the quest ends with the last heart, and only a higher score at its stake is a record', () => {
  const store = newStore();
  const isRecord = (options, ...steps) => finish(options, store, ...steps, 0, 'a b c d e')('questBest').isRecord;
  expect([
    isRecord({ seed: 'a' }),
    isRecord({ seed: 'b' }, 0, 'f i g'),
    isRecord({ seed: 'c' }, ...TWO_WORDS, 0),
    isRecord({ seed: 'd' }, 1, 'm e l o n'),
    isRecord({ seed: 'e', stake: 2 }, 0, 'f i g'),
  ]).toEqual([false, true, false, true, true]);
});

test('a win opens the next stake at its difficulty, and ten higher scores do not close it', () => {
  const store = newStore();
  expect(finish({}, store, ...ALL_WORDS)('stakeOpened')).toMatchObject({ stake: 2 });
  expect(finish({ seed: 'again' }, store, ...ALL_WORDS)('stakeOpened')).toBeUndefined();
  const [win] = bestQuests(store);
  for (const id of 'abcdefghijk') store.records.add(QUEST_RECORDS, { ...win, id, words: 9, score: 9000 });
  const runs = bestQuests(store);
  expect([findOpenStake(runs, 'medium'), findOpenStake(runs, 'hard')]).toEqual([2, 1]);
});

test.each([
  ['finished', (store) => finish({}, store, 0, '/resign')],
  ['left waiting', (store) => begin(store, 0, 'z')],
  ['played on easy', (store) => finish({ difficulty: 'easy' }, store, 0, '/resign')],
])('a seed that was %s sets no record and opens no stake', (_, playFirst) => {
  const store = newStore();
  playFirst(store);
  const findNews = finish({}, reopened(store), ...ALL_WORDS);
  expect([findNews('replayedSeed'), findNews('questBest')]).toEqual([{ code: 'replayedSeed' }, undefined]);
  expect(bestQuests(store).map(({ words }) => words)).toEqual([0]);
});

test('a seed still counts if no word of it was dealt, or if another player or language had it', () => {
  const store = newStore();
  begin(store);
  expect(begin(store, 0, 'z').setup.isReplay).toBe(false);
  expect(beginWith({ language: 'de' }, store).setup.isReplay).toBe(false);
  store.settings.set({ name: 'Bob' });
  expect(begin(store).setup.isReplay).toBe(false);
});

test('a new quest gives up the word that was begun, and keeps how far the last one came', () => {
  const store = newStore();
  begin(store, 0, '=fig', 1, 'm');
  begin(store);
  expect(readHistoryLines(store).map(({ won }) => won)).toEqual([true, false]);
  expect(bestQuests(store)).toMatchObject([{ words: 1 }]);
});
