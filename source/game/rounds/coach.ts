/** Builds the solver's vocabulary, for hints and for the games in which it guesses. */

import type { Spelling } from '../../engine/letters.ts';
import { entryOf } from '../../engine/round.ts';
import { RULES } from '../../engine/rules.ts';
import { type Advice, advise } from '../../engine/solver/advice.ts';
import { positionFromView } from '../../engine/solver/candidates.ts';
import { COVERAGE, Vocabulary } from '../../engine/solver/vocabulary.ts';
import { viewOf } from '../../engine/view.ts';
import { builtInWords, clueWords, loadCategories } from '../../storage/built-in.ts';
import { DICTIONARY_LANGUAGE, dictionaryWords } from '../../storage/dictionary.ts';
import type { Origin } from '../../storage/round-format.ts';
import type { Store } from '../../storage/store.ts';
import type { UserWords } from '../../storage/user-words.ts';
import { findEntryAnswer } from '../../words/played-entry.ts';
import { findList, findSourceList, hiddenKey, userLists, visibleEntries, type WordList } from '../lists/catalog.ts';
import type { DealtRound } from './progress.ts';

/** The last vocabulary that was built, and the state of the players' words that it was built from. */
let cached: { readonly words: UserWords; readonly vocabulary: Vocabulary } | undefined;

/**
 * Returns a language's built-in words, then its dictionary or else the words of its clues. Hidden words are left out.
 */
export function commonWords(store: Store, language: string): string[] {
  const hiddenKeys = new Set(store.words.hidden());
  return builtInWords(language)
    .concat(hasDictionary(language) ? dictionaryWords() : clueWords(language))
    .filter((word) => hiddenKeys.size === 0 || !hiddenKeys.has(hiddenKey(language, word)));
}

function createVocabulary(words: readonly string[], { language, accents }: Spelling): Vocabulary {
  return new Vocabulary(words, { language, accents }, hasDictionary(language) ? COVERAGE.dictionary : COVERAGE.lists);
}

/** Returns the solver's vocabulary for a language: the common words, and the words of the players' lists. */
export function getPlayerVocabulary(store: Store, { language, accents }: Spelling): Vocabulary {
  const words = store.words.get();
  const cachedSpelling = cached?.vocabulary.spelling;
  if (cached?.words === words && cachedSpelling?.language === language && cachedSpelling.accents === accents)
    return cached.vocabulary;
  const playerEntries = userLists(store, language).flatMap((list) =>
    list.language === language ? list.entries() : [],
  );
  const all = commonWords(store, language).concat(playerEntries.map((entry) => findEntryAnswer(entry).answer));
  cached = { words, vocabulary: createVocabulary(all, { language, accents }) };
  return cached.vocabulary;
}

/** Finds the list that a round was dealt from, even if it has been renamed since. */
function findRoundList(store: Store, { listId, list }: Origin, language: string): WordList | undefined {
  return findList(store, findSourceList(store.words.get(), listId)?.name ?? list, language);
}

/** Returns the solver's vocabulary for a round. In an evil round, that is the words that the host can choose from. */
export function getRoundVocabulary(store: Store, { origin, round: { setup } }: DealtRound): Vocabulary {
  // The teacher's list may be on this computer too, and hints based on it would reveal the answers.
  if (origin.mode === 'homework') return createVocabulary(commonWords(store, setup.language), setup);
  if (!RULES[setup.rules].dodges) return getPlayerVocabulary(store, setup);
  const list = findRoundList(store, origin, setup.language);
  const length = setup.words[0]?.length;
  const listed = (list ? visibleEntries(list) : [])
    .map((entry) => findEntryAnswer(entry).answer)
    .filter((answer) => answer.length === length);
  return new Vocabulary(listed.concat(setup.words), setup, COVERAGE.everything);
}

/** Returns whether the solver has a dictionary for a language, in addition to the word lists. */
export function hasDictionary(language: string): boolean {
  return language === DICTIONARY_LANGUAGE;
}

/** Returns the best-guess hint for the current state of a round. */
export function bestGuess(store: Store, dealt: DealtRound): Advice {
  return advise(getRoundVocabulary(store, dealt), positionFromView(viewOf(dealt.round)));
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
