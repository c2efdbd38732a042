/** Recovers the words that an evil host began with. A result keeps only the last, and a dictionary's round those left. */
import { wordShape } from '../../engine/letters.ts';
import { answerOf, movesOf, type Round, replay } from '../../engine/round.ts';
import { uniqueBy } from '../../engine/unique-by.ts';
import type { Origin } from '../../storage/round-format.ts';
import type { Store } from '../../storage/store.ts';
import { type PlayedEntry, toPlayedEntry, toSetupWords } from '../../words/played-entry.ts';
import { DICTIONARY, findList, findSourceList, visibleEntries, type WordList } from '../lists/catalog.ts';

/** The fields of a round's origin, or of its result, that say where its words came from. */
type RoundSource = Pick<Origin, 'mode' | 'listId' | 'list'>;

/** Finds the list that a round was dealt from, even if it has been renamed since. */
export function findRoundList(store: Store, { listId, list }: RoundSource, language: string): WordList | undefined {
  return findList(store, findSourceList(store.words.get(), listId)?.name ?? list, language);
}

/** Returns the entries that a host holds for one `wordShape`, in the list's order. */
export function listHostEntries(list: WordList, shape: string): PlayedEntry[] {
  // The dictionary has only the letters a to z, and is too long to work out each word's answer and shape.
  if (list.id === DICTIONARY)
    return list.entries().filter(({ word, isHidden }) => word.length === shape.length && !isHidden);
  const entries = uniqueBy(visibleEntries(list).map(toPlayedEntry), ({ word, answer = word }) => answer);
  return entries.filter(({ word, answer = word }) => wordShape(answer) === shape);
}

/**
 * Replays an evil round with all of its list's words. Returns `undefined` if the host did not hold a whole list, as in a
 * quest, or if the list has gone or no longer leads to the same answer.
 */
export function replayWithHostWords(store: Store, source: RoundSource, round: Round): Round | undefined {
  const list = source.mode === 'evil' ? findRoundList(store, source, round.setup.language) : undefined;
  const entries = list ? listHostEntries(list, wordShape(answerOf(round))) : [];
  if (entries.length === 0) return undefined;
  const replayed = replay({ ...round.setup, ...toSetupWords(entries) }, movesOf(round), round.gifts);
  const summarize = (played: Round): string => [answerOf(played), ...played.turns.map(({ result }) => result)].join();
  return summarize(replayed) === summarize(round) ? replayed : undefined;
}
