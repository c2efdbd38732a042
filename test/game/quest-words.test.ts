import { expect, test } from 'vitest';
import { addDays } from '../../source/engine/calendar.ts';
import { HOST_RULE_NAMES } from '../../source/engine/quest/host-rules.ts';
import { drawHostWords } from '../../source/engine/quest/host-words.ts';
import { DIFFICULTIES } from '../../source/engine/rules.ts';
import { setHidden } from '../../source/game/lists/editing.ts';
import { drawQuest, newQuest, requestDailyQuest } from '../../source/game/modes/quest-start.ts';
import { categoryLevels, loadCategories } from '../../source/storage/built-in.ts';
import { builtInLanguages } from '../../source/storage/languages.ts';
import { playQuestWord, playSteps } from '../drivers/quest.ts';
import { newStore } from '../drivers/store.ts';

const WEEK = [0, 1, 2, 3, 4, 5, 6];
const forkWords = ({ forks }) => forks.flat().map(({ word }) => word);
const wordsOf = (setup) => [...forkWords(setup), ...setup.host.map(({ word }) => word)];
const findRepeats = (words) => words.filter((word, index) => words.indexOf(word) < index);
const draw = (options, store = newStore()) =>
  drawQuest(store, { seed: 'x', language: 'en', difficulty: 'medium', stake: 1, ...options });
const EVERY_KIND = builtInLanguages().flatMap((language) => DIFFICULTIES.map((difficulty) => [language, difficulty]));

test.each(EVERY_KIND)('a quest in %s on %s has nine forks of two topics, and no word twice', (language, difficulty) => {
  const setup = draw({ language, difficulty });
  expect(setup.forks.map((fork) => new Set(fork.map(({ topic }) => topic)).size)).toEqual(Array(9).fill(2));
  expect(findRepeats(wordsOf(setup))).toEqual([]);
});

test.each(EVERY_KIND)('in %s on %s the host keeps its words through what the charms show', (language, difficulty) => {
  const store = newStore();
  for (const place of [1, 2, 3, 4]) {
    const setup = draw({ seed: `x-${place}`, stake: place, language, difficulty }, store);
    for (const [charms, fewest] of [
      [['broom'], 8],
      [['broom', 'key'], 4],
    ]) {
      const words = drawHostWords(setup, charms);
      expect(words.length).toBeGreaterThanOrEqual(fewest);
      expect(playQuestWord(charms, words, '', setup).candidates).toEqual(words);
    }
  }
});

test.each([
  ['easy', ['easy', 'easy', 'medium']],
  ['medium', DIFFICULTIES],
])('the acts of a quest on %s have the levels %j', (difficulty, acts) => {
  const levels = new Map(loadCategories('en').flatMap((category) => [...categoryLevels(category)]));
  const expected = acts.flatMap((level) => Array(6).fill(level));
  expect(forkWords(draw({ difficulty })).map((word) => levels.get(word))).toEqual(expected);
});

test('a language with more misses gets more hearts, at the start and from its score', () => {
  const [italian, english, russian] = ['it', 'en', 'ru'].map((language) => draw({ language }));
  expect([italian.hearts < english.hearts, english.hearts < russian.hearts]).toEqual([true, true]);
  expect([italian.heartStep > english.heartStep, english.heartStep > russian.heartStep]).toEqual([true, true]);
});

test('each stake adds its hardship to those below it', () => {
  const summarize = (setup) => [
    setup.hostRules.length,
    setup.forks.flat().some(({ topic, title }) => topic || title),
    forkWords(setup).some((word) => word.length > 7),
    setup.hearts,
    setup.heartStep,
  ];
  expect([1, 2, 3, 4, 5].map((stake) => summarize(draw({ stake })))).toEqual([
    [1, true, true, 30, 6],
    [2, true, true, 30, 6],
    [2, false, true, 30, 6],
    [2, false, false, 30, 6],
    [2, false, false, 15, 24],
  ]);
});

test('every rule of the host comes up', () => {
  const rules = Array.from({ length: 30 }, (_, place) => draw({ seed: `x-${place}`, language: 'de' }).hostRules[0]);
  expect(new Set(rules)).toEqual(new Set(HOST_RULE_NAMES));
});

test('a seed gives the same quest whatever the settings and the past quests, and a hidden word stays away', () => {
  const store = newStore();
  const setup = draw({});
  store.settings.set({ rules: 'budget', lives: 2, list: 'space', accents: 'exact' });
  playSteps(store, newQuest(store, setup), 0, '/resign');
  expect(draw({}, store)).toEqual(setup);
  expect(wordsOf(draw({ seed: 'y' }, store))).not.toEqual(wordsOf(setup));
  setHidden(store, 'en', [setup.forks[0][0].word], true);
  expect(wordsOf(draw({}, store))).not.toContain(setup.forks[0][0].word);
});

test('the daily quest is the same for one who has hidden a word of it', () => {
  const store = newStore();
  const daily = requestDailyQuest('en', '2027-03-01');
  const setup = drawQuest(store, daily);
  setHidden(store, 'en', [setup.forks[0][0].word], true);
  expect(drawQuest(store, daily)).toEqual(setup);
});

test.each(builtInLanguages())('in %s a week of daily quests offers no word twice', (language) => {
  const store = newStore();
  const setups = WEEK.map((day) => drawQuest(store, requestDailyQuest(language, addDays('2027-03-01', day))));
  expect(findRepeats(setups.flatMap(forkWords))).toEqual([]);
});

test.each(EVERY_KIND)('in %s on %s a week of new quests offers no word twice', (language, difficulty) => {
  const store = newStore();
  const setups = WEEK.map(() => newQuest(store, draw({ seed: undefined, language, difficulty }, store)).setup);
  expect(findRepeats(setups.flatMap(forkWords))).toEqual([]);
});

test("a new quest skips the words that came up in a friend's, and its seed gives it to anyone", () => {
  const store = newStore();
  playSteps(store, newQuest(store, { ...draw({ seed: 'own-1' }), isSeedDrawn: true }), 0, '/resign');
  expect(draw({ seed: undefined }, store).seed).toBe('own-2');
  playSteps(store, newQuest(store, draw({ seed: 'own-2' })), 0, '/resign');
  const { isSeedDrawn: _, ...next } = draw({ seed: undefined }, store);
  expect(next).toEqual(draw({ seed: 'own-3' }));
});
