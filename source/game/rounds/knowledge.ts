/**
 * The knowledge that the review assumes a player has: the language and the topic on screen, but not the players' lists.
 */
import type { Spelling } from '../../engine/letters.ts';
import { type PlayerKnowledge, WORD_FREQUENCIES } from '../../engine/review/board-analysis.ts';
import { COVERAGE, Vocabulary } from '../../engine/solver/vocabulary.ts';
import { loadCategories } from '../../storage/built-in.ts';
import { wordsOfSize } from '../../storage/dictionary.ts';
import type { Store } from '../../storage/store.ts';
import type { UserWords } from '../../storage/user-words.ts';
import { commonWords, hasDictionary } from './coach.ts';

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

type LanguageKnowledge = Omit<PlayerKnowledge, 'topic'>;

/** Cached by language and accent mode. Hiding a word makes a new `UserWords` object, which invalidates the cache. */
const cache = new WeakMap<UserWords, Map<string, LanguageKnowledge>>();

function buildLanguageKnowledge(store: Store, { language, accents }: Spelling): LanguageKnowledge {
  const frequencies = new Map<string, number>();
  for (const [size, frequency] of hasDictionary(language) ? FREQUENCY_BY_SIZE : []) {
    for (const word of wordsOfSize(size)) frequencies.set(word, frequency);
  }
  for (const { word, familiarity } of loadCategories(language).flatMap(({ entries }) => entries)) {
    frequencies.set(word, Math.max(frequencies.get(word) ?? 0, WORD_FREQUENCIES[familiarity]));
  }
  // The remaining words come from clues and phrases. Those were written for children, so they count as common.
  const frequencyOf = (word: string): number => frequencies.get(word) ?? WORD_FREQUENCIES.common;
  const words = commonWords(store, language);
  const knownShare = Math.min(
    COVERAGE.dictionary,
    words.reduce((sum, word) => sum + frequencyOf(word), 0),
  );
  return { vocabulary: new Vocabulary(words, { language, accents }), frequencyOf, unknownShare: 1 - knownShare };
}

/**
 * Returns the assumed knowledge for a word from a list. Only a built-in category counts as a topic that players know.
 */
export function getPlayerKnowledge(store: Store, spelling: Spelling, listId: string): PlayerKnowledge {
  const words = store.words.get();
  const cacheKey = `${spelling.language} ${spelling.accents}`;
  const bySpelling = cache.get(words) ?? new Map<string, LanguageKnowledge>();
  const language = bySpelling.get(cacheKey) ?? buildLanguageKnowledge(store, spelling);
  cache.set(words, bySpelling.set(cacheKey, language));
  const category = loadCategories(spelling.language).find((candidate) => candidate.name === listId);
  return { ...language, topic: new Set(category?.entries.map(({ word }) => word)) };
}
