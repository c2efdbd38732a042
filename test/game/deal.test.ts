import { describe, expect, test } from 'vitest';
import { DIFFICULTIES } from '../../source/engine/rules.ts';
import { availableLists, entryLevel, requireList, visibleEntries } from '../../source/game/lists/catalog.ts';
import { addEntries, removeEntry, setHidden } from '../../source/game/lists/editing.ts';
import { findOwnList, renameList } from '../../source/game/lists/own-lists.ts';
import { builtInLanguages } from '../../source/storage/languages.ts';
import { createEntry } from '../../source/words/entry.ts';
import { A_TO_Z, dealer, finish } from '../drivers/rounds.ts';
import { newStore, reopened, storeWith } from '../drivers/store.ts';

/** Plays some rounds, each in a new run of the game, and gives their words. */
const playRounds = (store, count, list) =>
  Array.from({ length: count }, () => reopened(store)).map((run) => finish(run, dealer(run, list).next()));

describe('dealing', () => {
  test('uses every word before any comes again, across restarts, pass after pass', () => {
    const words = A_TO_Z.slice(0, 6);
    const dealt = playRounds(storeWith(words), 24, 'custom');
    for (const from of [0, 6, 12, 18]) expect(dealt.slice(from, from + 6).sort()).toEqual(words);
    expect(dealt.filter((word, at) => word === dealt[at - 1])).toEqual([]);
  });

  test('keeps its place when the list is edited and renamed', () => {
    const store = storeWith(A_TO_Z.slice(0, 8), 'week');
    const before = playRounds(store, 4, 'week');
    const [removed, ...unplayed] = A_TO_Z.slice(0, 8).filter((word) => !before.includes(word));
    const { id } = findOwnList(store, 'week');
    removeEntry(store, id, removed);
    addEntries(store, 'week', 'en', [createEntry('z')]);
    renameList(store, id, { name: 'term' });
    expect(playRounds(store, 4, 'term').sort()).toEqual([...unplayed, 'z']);
  });

  test('with a seed gives everyone the same words, whatever they have played or added', () => {
    const wordsFrom = (store, seed) => {
      const { next } = dealer(store, 'all', {}, seed);
      return [1, 2, 3, 4, 5].map(() => finish(store, next()));
    };
    const veteran = storeWith(A_TO_Z);
    const words = wordsFrom(veteran, 'friday');
    expect([wordsFrom(veteran, 'friday'), wordsFrom(newStore(), 'friday')]).toEqual([words, words]);
    expect(wordsFrom(veteran, 'monday')).not.toEqual(words);
  });

  test.each(builtInLanguages())('finds a word of each difficulty in each category of %s', (language) => {
    const store = newStore();
    for (const list of availableLists(store, language).filter(({ kind }) => kind !== 'user')) {
      for (const difficulty of DIFFICULTIES) {
        const [word] = dealer(store, list.name, { language, difficulty }).next().round.setup.words;
        expect(entryLevel(list.entries().find((entry) => entry.word === word))).toBe(difficulty);
      }
    }
  });

  test('leaves out hidden words, and refuses an empty list', () => {
    const store = newStore();
    const [kept, ...others] = visibleEntries(requireList(store, 'space', 'en')).map(({ word }) => word);
    setHidden(store, 'en', others, true);
    expect(playRounds(store, 3, 'space')).toEqual([kept, kept, kept]);
    expect(() => dealer(store, 'custom').next()).toThrow('emptyList');
  });

  test('gives an evil host the words of one shape, and the lives that are set', () => {
    const store = storeWith(['cat', 'dog', 'a-z', 'horse']);
    const { setup } = dealer(store, 'custom', { rules: 'evil', lives: 3 }).next().round;
    expect(setup).toMatchObject({ words: ['cat', 'dog'], rules: 'evil', lives: 3 });
  });
});
