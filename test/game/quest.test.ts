import { expect, test } from 'vitest';
import { DIFFICULTIES } from '../../source/engine/rules.ts';
import { setHidden } from '../../source/game/lists/editing.ts';
import { drawQuest } from '../../source/game/lists/quest-words.ts';
import { advance, nextStep } from '../../source/game/modes/driver.ts';
import { bestQuests, loadWaitingQuest, newQuest, questState } from '../../source/game/modes/quest.ts';
import { categoryLevels, loadCategories } from '../../source/storage/built-in.ts';
import { builtInLanguages } from '../../source/storage/languages.ts';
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
const wordsOf = ({ forks, host }) => [...forks.flat(), ...host].map(({ word }) => word);
const begin = (store, ...steps) => playSteps(store, newQuest(store, questSetup()), ...steps);

test.each(builtInLanguages().flatMap((language) => DIFFICULTIES.map((difficulty) => [language, difficulty])))(
  'a quest in %s on %s has nine forks of two topics, and no word twice',
  (language, difficulty) => {
    const setup = drawQuest(newStore(), { seed: 'x', language, difficulty });
    expect(setup.forks.map((fork) => new Set(fork.map(({ topic }) => topic)).size)).toEqual(Array(9).fill(2));
    expect(new Set(wordsOf(setup)).size).toBe(wordsOf(setup).length);
    expect(setup.host.length).toBeGreaterThanOrEqual(20);
  },
);

test.each([
  ['easy', ['easy', 'easy', 'medium']],
  ['medium', DIFFICULTIES],
])('the acts of a quest on %s have the levels %j', (difficulty, acts) => {
  const levels = new Map(loadCategories('en').flatMap((category) => [...categoryLevels(category)]));
  const { forks } = drawQuest(newStore(), { seed: 'x', language: 'en', difficulty });
  expect(forks.flat().map(({ word }) => levels.get(word))).toEqual(acts.flatMap((level) => Array(6).fill(level)));
});

test.each([
  ['de', [21, 21, 12]],
  ['it', [17, 17, 10]],
  ['uk', [32, 32, 18]],
])('a quest in %s starts with %j hearts', (language, hearts) => {
  const heartsOn = (difficulty) => drawQuest(newStore(), { seed: 'x', language, difficulty }).hearts;
  expect(DIFFICULTIES.map(heartsOn)).toEqual(hearts);
});

test('a seed gives the same quest whatever the settings, and a hidden word stays away', () => {
  const store = newStore();
  const options = { seed: 'abc', language: 'en', difficulty: 'medium' };
  const setup = drawQuest(newStore(), options);
  store.settings.set({ rules: 'budget', lives: 2, list: 'space', accents: 'exact' });
  expect(drawQuest(store, options)).toEqual(setup);
  expect(wordsOf(drawQuest(store, { ...options, seed: 'abd' }))).not.toEqual(wordsOf(setup));
  setHidden(store, 'en', [setup.forks[0][0].word], true);
  expect(wordsOf(drawQuest(store, options))).not.toContain(setup.forks[0][0].word);
});

test('hearts carry over, and a word pays for its stars and for being the shorter', () => {
  expect(questState(begin(newStore(), 0, 'z f i g', 1, '=melon'))).toMatchObject({ hearts: 4, stars: 5, coins: 12 });
});

test('a shop sells one charm and any number of hearts, and going on comes first', () => {
  const store = newStore();
  const wares = (game) => nextStep(store, game).options.map(({ charm, code, lacks }) => [charm ?? code, lacks]);
  const game = begin(store, ...TWO_WORDS);
  expect(wares(game).map(([name]) => name)).toEqual(['goOn', 'umbrella', 'clover', 'cherries', 'buyHeart']);
  const after = playSteps(store, game, 1, 1, 1);
  expect(questState(after)).toMatchObject({ charms: ['umbrella'], hearts: 7, coins: 0 });
  expect(wares(after)).toEqual([
    ['goOn', undefined],
    ['buyHeart', 3],
  ]);
});

test('from the last shop on, nothing is offered that pays only coins', () => {
  const store = newStore();
  for (const seed of 'abcdefgh') {
    const game = playSteps(store, newQuest(store, questSetup({ seed })), ...ALL_WORDS.slice(0, 19));
    const { options } = nextStep(store, game);
    expect(options.filter(({ charm }) => charm && charm !== 'piggy' && charm !== 'magnet')).toHaveLength(3);
    expect(nextStep(store, playSteps(store, game, 0)).options.map(({ bounty }) => bounty)).toEqual([0, 0]);
  }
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

test('the quest ends with the last heart, and only a better one is a record', () => {
  const store = newStore();
  const isRecord = (...steps) => advance(store, begin(store, ...steps)).news.find(({ best }) => best).isRecord;
  const lose = [0, 'a b c d e'];
  expect([isRecord(...lose), isRecord(0, '=fig', ...lose), isRecord(0, '=fig', ...lose)]).toEqual([false, true, false]);
});

test('a new quest gives up the word that was begun, and keeps how far the last one came', () => {
  const store = newStore();
  begin(store, 0, '=fig', 1, 'm');
  begin(store);
  expect(readHistoryLines(store).map(({ won }) => won)).toEqual([true, false]);
  expect(bestQuests(store)).toMatchObject([{ words: 1 }]);
});
