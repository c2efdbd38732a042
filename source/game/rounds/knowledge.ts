/** What the review takes a player to know: the language and the topic on screen, but nobody's lists. */
import type { Spelling } from '../../engine/letters.ts';
import { type PlayerKnowledge, WORD_FREQUENCIES } from '../../engine/review/board-analysis.ts';
import { COVERAGE, Vocabulary } from '../../engine/solver/vocabulary.ts';
import { categoriesOf } from '../../storage/built-in.ts';
import { wordsOfSize } from '../../storage/dictionary.ts';
import type { Store } from '../../storage/store.ts';
import type { UserWords } from '../../storage/user-words.ts';
import { commonWords, hasDictionary } from './coach.ts';

/** The shares of the dictionary's words by their SCOWL size, the least familiar first. */
const SIZE_SHARES = [
  [50, WORD_FREQUENCIES.obscure],
  [40, WORD_FREQUENCIES.obscure],
  [35, WORD_FREQUENCIES.rare],
  [20, WORD_FREQUENCIES.common],
  [10, WORD_FREQUENCIES.everyday],
] as const;

type Language = Omit<PlayerKnowledge, 'topic'>;

/** By spelling. Hiding a word changes the user's words, and so starts afresh. */
const languages = new WeakMap<UserWords, Map<string, Language>>();

function learn(store: Store, { language, accents }: Spelling): Language {
  const shares = new Map<string, number>();
  for (const [size, share] of hasDictionary(language) ? SIZE_SHARES : []) {
    for (const word of wordsOfSize(size)) shares.set(word, share);
  }
  for (const { word, familiarity } of categoriesOf(language).flatMap(({ entries }) => entries)) {
    shares.set(word, Math.max(shares.get(word) ?? 0, WORD_FREQUENCIES[familiarity]));
  }
  // What is left are the words of clues and of phrases, which were written for children.
  const frequencyOf = (word: string): number => shares.get(word) ?? WORD_FREQUENCIES.common;
  const words = commonWords(store, language);
  const known = Math.min(
    COVERAGE.dictionary,
    words.reduce((sum, word) => sum + frequencyOf(word), 0),
  );
  return { vocabulary: new Vocabulary(words, { language, accents }), frequencyOf, unknownShare: 1 - known };
}

/** The knowledge for a word from the list with this id. Only a built-in category is a topic that all can think of. */
export function getPlayerKnowledge(store: Store, spelling: Spelling, listId: string): PlayerKnowledge {
  const words = store.words.get();
  const name = `${spelling.language} ${spelling.accents}`;
  const learnt = languages.get(words) ?? new Map<string, Language>();
  const language = learnt.get(name) ?? learn(store, spelling);
  languages.set(words, learnt.set(name, language));
  const category = categoriesOf(spelling.language).find((each) => each.name === listId);
  return { ...language, topic: new Set(category?.entries.map(({ word }) => word)) };
}
