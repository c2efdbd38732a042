/** Gives the solver its words, for hints, reviews and games of its own. */

import type { Spelling } from '../../engine/letters.ts';
import { answerOf } from '../../engine/round.ts';
import { RULES } from '../../engine/rules.ts';
import { type Advice, advise, positionOf } from '../../engine/solver/advice.ts';
import { Vocabulary } from '../../engine/solver/vocabulary.ts';
import { viewOf } from '../../engine/view.ts';
import { count, languageName, percent } from '../../messages/en/grammar.ts';
import { builtInWords, categoriesOf } from '../../storage/built-in.ts';
import { DICTIONARY_LANGUAGE, dictionaryWords } from '../../storage/dictionary.ts';
import type { Origin } from '../../storage/round-format.ts';
import type { Store } from '../../storage/store.ts';
import type { UserWords } from '../../storage/user-words.ts';
import { findList, hiddenKey, sourceList, userLists, visibleEntries, type WordList } from '../lists/catalog.ts';
import type { DealtRound } from './progress.ts';

let latest: { readonly words: UserWords; readonly vocabulary: Vocabulary } | undefined;

/** What the solver knows in a language: the built-in lists, the player's, and in English the dictionary. */
export function vocabularyFor(store: Store, { language, accents }: Spelling): Vocabulary {
  const words = store.words.get();
  const known = latest?.vocabulary.spelling;
  if (latest?.words === words && known?.language === language && known.accents === accents) return latest.vocabulary;
  const isHidden = new Set(words.hidden);
  const builtIn = builtInWords(language)
    .concat(language === DICTIONARY_LANGUAGE ? dictionaryWords() : [])
    .filter((word) => isHidden.size === 0 || !isHidden.has(hiddenKey(language, word)));
  const own = userLists(store, language).flatMap((list) => (list.language === language ? list.entries() : []));
  latest = { words, vocabulary: new Vocabulary(builtIn.concat(own.map(({ word }) => word)), { language, accents }) };
  return latest.vocabulary;
}

/** The list that a game was dealt from, under the name that it has now. */
function listOfGame(store: Store, { listId, list }: Origin, language: string): WordList | undefined {
  return findList(store, sourceList(store.words.get(), listId)?.name ?? list, language);
}

/** The solver's words for a game. Against an evil host, they are the words that the host has. */
export function vocabularyOf(store: Store, { origin, round: { setup } }: DealtRound): Vocabulary {
  if (!RULES[setup.rules].dodges) return vocabularyFor(store, setup);
  const list = listOfGame(store, origin, setup.language);
  const length = setup.words[0]?.length;
  const listed = (list ? visibleEntries(list) : []).flatMap(({ word }) => (word.length === length ? word : []));
  return new Vocabulary(listed.concat(setup.words), setup);
}

/** Where the solver has no dictionary, a sentence that says so. */
export function vocabularyNote(language: string): string | null {
  return language === DICTIONARY_LANGUAGE
    ? null
    : `In ${languageName(language)} the solver knows only the game's lists and yours.`;
}

/** Advice as a sentence. */
function printAdvice({ letter, chances, fits }: Advice): string {
  const chance = percent(chances.get(letter ?? '') ?? 0);
  if (fits.length === 0) return `Try ${letter}: about ${chance} likely. No known word fits.`;
  return `Try ${letter}: ${chance} likely. ${count(fits.length, 'word still fits', 'words still fit')}.`;
}

/** The best-guess hint for a game as it stands. */
export function bestGuess(store: Store, game: DealtRound): string {
  const advice = advise(vocabularyOf(store, game), positionOf(viewOf(game.round)));
  return [printAdvice(advice), vocabularyNote(game.round.setup.language)].filter(Boolean).join(' ');
}

/** The clue to show with a finished game's word. An evil host had none until it settled on a word. */
export function finalClue(store: Store, { origin, round }: DealtRound): string | null {
  if (!RULES[round.setup.rules].dodges) return round.setup.clue;
  const { language } = round.setup;
  const list = listOfGame(store, origin, language);
  const own = list?.kind === 'user' ? list.entries() : [];
  const entries = [...own, ...categoriesOf(language).flatMap((category) => category.entries)];
  return entries.find(({ word }) => word === answerOf(round))?.clue ?? null;
}
