/** Asks the solver for the best-guess hint and for its own result, and builds its vocabulary for other games. */

import type { Spelling } from '../../engine/letters.ts';
import { entryOf } from '../../engine/round.ts';
import { RULES } from '../../engine/rules.ts';
import { scoreOf } from '../../engine/score.ts';
import type { Advice } from '../../engine/solver/advice.ts';
import { findBestGuess, playBestGuesses } from '../../engine/solver/best-guess.ts';
import { COVERAGE, Vocabulary } from '../../engine/solver/vocabulary.ts';
import { loadCategories } from '../../storage/built-in.ts';
import { DICTIONARY_LANGUAGE } from '../../storage/dictionary.ts';
import type { Store } from '../../storage/store.ts';
import type { UserWords } from '../../storage/user-words.ts';
import { findEntryAnswer } from '../../words/played-entry.ts';
import { userLists } from '../lists/catalog.ts';
import { findRoundList } from './host-words.ts';
import { commonWords, getPlayerKnowledge } from './knowledge.ts';
import type { DealtRound } from './progress.ts';

/** The last vocabulary that was built, and the state of the players' words that it was built from. */
let cached: { readonly words: UserWords; readonly vocabulary: Vocabulary } | undefined;

/** Returns the vocabulary for a word that the game did not deal: the common words, and those of the players' lists. */
export function getPlayerVocabulary(store: Store, { language, accents }: Spelling): Vocabulary {
  const words = store.words.get();
  const cachedSpelling = cached?.vocabulary.spelling;
  if (cached?.words === words && cachedSpelling?.language === language && cachedSpelling.accents === accents)
    return cached.vocabulary;
  const playerEntries = userLists(store, language).flatMap((list) =>
    list.language === language ? list.entries() : [],
  );
  const all = commonWords(store, language).concat(playerEntries.map((entry) => findEntryAnswer(entry).answer));
  const coverage = hasDictionary(language) ? COVERAGE.dictionary : COVERAGE.lists;
  cached = { words, vocabulary: new Vocabulary(all, { language, accents }, coverage) };
  return cached.vocabulary;
}

/** Returns whether the solver has a dictionary for a language, in addition to the word lists. */
export function hasDictionary(language: string): boolean {
  return language === DICTIONARY_LANGUAGE;
}

/** Returns the best-guess hint for the current state of a round. */
export function bestGuess(store: Store, { origin, round }: DealtRound): Advice {
  return findBestGuess(getPlayerKnowledge(store, round.setup, origin.listId), round);
}

/** Returns how many misses the best guesses need to find a round's word. */
export function countComputerMisses(store: Store, { round }: DealtRound): number {
  const knowledge = getPlayerKnowledge(store, round.setup, '');
  return scoreOf(playBestGuesses(knowledge, { ...round.setup, lives: Infinity })).misses;
}

/** Returns the clue to show with a finished round's word. An evil round has none, so its final word is looked up. */
export function finalClue(store: Store, { origin, round }: DealtRound): string | null {
  if (!RULES[round.setup.rules].dodges) return round.setup.clue;
  const { language } = round.setup;
  const list = findRoundList(store, origin, language);
  const playerEntries = list?.kind === 'user' ? list.entries() : [];
  const entries = [...playerEntries, ...loadCategories(language).flatMap((category) => category.entries)];
  const written = entryOf(round).word;
  return entries.find(({ word }) => word === written)?.clue ?? null;
}
