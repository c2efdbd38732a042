/** Gives the solver its words, for hints and for games of its own. */

import type { Spelling } from '../../engine/letters.ts';
import { answerOf } from '../../engine/round.ts';
import { RULES } from '../../engine/rules.ts';
import { type Advice, advise } from '../../engine/solver/advice.ts';
import { positionFromView } from '../../engine/solver/candidates.ts';
import { COVERAGE, Vocabulary } from '../../engine/solver/vocabulary.ts';
import { viewOf } from '../../engine/view.ts';
import { builtInWords, categoriesOf, clueWords } from '../../storage/built-in.ts';
import { DICTIONARY_LANGUAGE, dictionaryWords } from '../../storage/dictionary.ts';
import { type Origin } from '../../storage/round-format.ts';
import type { Store } from '../../storage/store.ts';
import type { UserWords } from '../../storage/user-words.ts';
import { findList, findSourceList, hiddenKey, userLists, visibleEntries, type WordList } from '../lists/catalog.ts';
import type { DealtRound } from './progress.ts';

let latest: { readonly words: UserWords; readonly vocabulary: Vocabulary } | undefined;

/** A language's built-in words, then its dictionary or else the words of its clues, less those that are hidden. */
export function commonWords(store: Store, language: string): string[] {
  const isHidden = new Set(store.words.hidden());
  return builtInWords(language)
    .concat(hasDictionary(language) ? dictionaryWords() : clueWords(language))
    .filter((word) => isHidden.size === 0 || !isHidden.has(hiddenKey(language, word)));
}

function vocabularyOfWords(words: readonly string[], { language, accents }: Spelling): Vocabulary {
  return new Vocabulary(words, { language, accents }, hasDictionary(language) ? COVERAGE.dictionary : COVERAGE.lists);
}

/** What the solver knows in a language: its common words, and the player's lists. */
export function getPlayerVocabulary(store: Store, { language, accents }: Spelling): Vocabulary {
  const words = store.words.get();
  const known = latest?.vocabulary.spelling;
  if (latest?.words === words && known?.language === language && known.accents === accents) return latest.vocabulary;
  const own = userLists(store, language).flatMap((list) => (list.language === language ? list.entries() : []));
  const all = commonWords(store, language).concat(own.map(({ word }) => word));
  latest = { words, vocabulary: vocabularyOfWords(all, { language, accents }) };
  return latest.vocabulary;
}

/** The list that a round was dealt from, under the name that it has now. */
function listOfRound(store: Store, { listId, list }: Origin, language: string): WordList | undefined {
  return findList(store, findSourceList(store.words.get(), listId)?.name ?? list, language);
}

/** The solver's words for a round. Against an evil host, they are the words that the host has. */
export function getRoundVocabulary(store: Store, { origin, round: { setup } }: DealtRound): Vocabulary {
  // The teacher's list may be on this computer too, and a solver that knew it would give the words away.
  if (origin.mode === 'homework') return vocabularyOfWords(commonWords(store, setup.language), setup);
  if (!RULES[setup.rules].dodges) return getPlayerVocabulary(store, setup);
  const list = listOfRound(store, origin, setup.language);
  const length = setup.words[0]?.length;
  const listed = (list ? visibleEntries(list) : []).flatMap(({ word }) => (word.length === length ? word : []));
  return new Vocabulary(listed.concat(setup.words), setup, COVERAGE.everything);
}

/** Whether the solver has a dictionary of a language, and not only the lists. */
export function hasDictionary(language: string): boolean {
  return language === DICTIONARY_LANGUAGE;
}

/** The best-guess hint for a round as it stands. */
export function bestGuess(store: Store, dealt: DealtRound): Advice {
  return advise(getRoundVocabulary(store, dealt), positionFromView(viewOf(dealt.round)));
}

/** The clue to show with a finished round's word. An evil host had none until it settled on a word. */
export function finalClue(store: Store, { origin, round }: DealtRound): string | null {
  if (!RULES[round.setup.rules].dodges) return round.setup.clue;
  const { language } = round.setup;
  const list = listOfRound(store, origin, language);
  const own = list?.kind === 'user' ? list.entries() : [];
  const entries = [...own, ...categoriesOf(language).flatMap((category) => category.entries)];
  return entries.find(({ word }) => word === answerOf(round))?.clue ?? null;
}
