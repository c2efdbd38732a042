/** Validates a word that one player types for the others to guess. */
import { revealsAnswer } from '../../engine/clues.ts';
import { UserError } from '../../errors.ts';
import { type Entry, findEntryFault } from '../../words/entry.ts';
import { findEntryAnswer } from '../../words/played-entry.ts';
import { isUnsuitable, requireSuitable } from '../unsuitable.ts';

/** Throws unless the word and clue are playable and suitable for a class. The error never contains the word. */
export function checkSecret(entry: Entry, language: string): void {
  const fault = findEntryFault(entry);
  if (fault) throw new UserError({ code: 'badSecret', fault });
  requireSuitable(entry.word, language);
  if (isUnsuitable(entry.clue ?? '', language)) throw new UserError({ code: 'blockedClue' });
  if (revealsAnswer(entry.clue ?? '', findEntryAnswer(entry))) throw new UserError({ code: 'clueShowsSecret' });
}
