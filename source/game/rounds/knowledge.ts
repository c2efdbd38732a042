/** Builds what the best-guess hint and the review take a player to know: the language, and the round's topic. */
import type { Spelling } from '../../engine/letters.ts';
import { type PlayerKnowledge, WORD_FREQUENCIES } from '../../engine/solver/odds.ts';
import { COVERAGE, Vocabulary } from '../../engine/solver/vocabulary.ts';
import { builtInWords, clueWords, loadCategories } from '../../storage/built-in.ts';
import { DICTIONARY_LANGUAGE, dictionaryWords, wordsOfSize } from '../../storage/dictionary.ts';
import type { Store } from '../../storage/store.ts';
import type { UserWords } from '../../storage/user-words.ts';
import { findEntryAnswer } from '../../words/played-entry.ts';
import { categoryLists, findSourceList, hiddenKey, userLists, visibleEntries } from '../lists/catalog.ts';

/**
 * The assumed frequency of a dictionary word for each SCOWL size. Later rows, which are more familiar, override earlier
 * ones.
 */
const FREQUENCY_BY_SIZE = [
  [50, WORD_FREQUENCIES.obscure],
  [40, WORD_FREQUENCIES.obscure],
  [35, WORD_FREQUENCIES.rare],
  [20, WORD_FREQUENCIES.common],
  [10, WORD_FREQUENCIES.everyday],
] as const;

/** Any change to the players' lists or hidden words makes a new `UserWords` object, which invalidates the cache. */
const cache = new WeakMap<UserWords, Map<string, PlayerKnowledge>>();

/**
 * Returns a language's built-in words, then its dictionary or else the words of its clues. Hidden words are left out.
 */
export function commonWords(store: Store, language: string): string[] {
  const hiddenKeys = new Set(store.words.hidden());
  return builtInWords(language)
    .concat(language === DICTIONARY_LANGUAGE ? dictionaryWords() : clueWords(language))
    .filter((word) => hiddenKeys.size === 0 || !hiddenKeys.has(hiddenKey(language, word)));
}

function buildLanguageKnowledge(store: Store, { language, accents }: Spelling): PlayerKnowledge {
  const frequencies = new Map<string, number>();
  for (const [size, frequency] of language === DICTIONARY_LANGUAGE ? FREQUENCY_BY_SIZE : []) {
    for (const word of wordsOfSize(size)) frequencies.set(word, frequency);
  }
  for (const { word, familiarity } of loadCategories(language).flatMap(({ entries }) => entries)) {
    frequencies.set(word, Math.max(frequencies.get(word) ?? 0, WORD_FREQUENCIES[familiarity]));
  }
  // The remaining words come from clues, phrases and the players' lists, and count as common.
  const frequencyOf = (word: string): number => frequencies.get(word) ?? WORD_FREQUENCIES.common;
  const words = commonWords(store, language);
  const knownShare = Math.min(
    COVERAGE.dictionary,
    words.reduce((sum, word) => sum + frequencyOf(word), 0),
  );
  return { vocabulary: new Vocabulary(words, { language, accents }), frequencyOf, unknownShare: 1 - knownShare };
}

/**
 * Returns the words of a category or of one of the players' lists. It is found by id and never by name, so a homework's
 * hints do not draw on the teacher's list, even on the teacher's computer.
 */
function buildTopic(store: Store, { language, accents }: Spelling, listId: string): Vocabulary | undefined {
  const currentId = findSourceList(store.words.get(), listId)?.id ?? listId;
  const list = [...categoryLists(store, language), ...userLists(store, language)].find(({ id }) => id === currentId);
  const answers = list && visibleEntries(list).map((entry) => findEntryAnswer(entry).answer);
  return answers && new Vocabulary(answers, { language, accents });
}

/** Returns what a player knows about a word that was dealt from a list. With `''` as its id, that is the language. */
export function getPlayerKnowledge(store: Store, spelling: Spelling, listId: string): PlayerKnowledge {
  const words = store.words.get();
  const byKey = cache.get(words) ?? new Map<string, PlayerKnowledge>();
  cache.set(words, byKey);
  const key = `${spelling.language} ${spelling.accents} ${listId}`;
  const knowledge =
    byKey.get(key) ??
    (listId === ''
      ? buildLanguageKnowledge(store, spelling)
      : { ...getPlayerKnowledge(store, spelling, ''), topic: buildTopic(store, spelling, listId) });
  byKey.set(key, knowledge);
  return knowledge;
}
