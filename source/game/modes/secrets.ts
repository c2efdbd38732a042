/** What one player may type for the others to guess. */
import { revealsAnswer } from '../../engine/clues.ts';
import { UserError } from '../../errors.ts';
import { type Entry, findEntryFault } from '../../words/entry.ts';
import { isUnsuitable, requireSuitable } from '../unsuitable.ts';

/** Throws unless a secret can be played before a class. The problem never holds the word. */
export function checkSecret(entry: Entry, language: string): void {
  const fault = findEntryFault(entry);
  if (fault) throw new UserError({ code: 'badSecret', fault });
  requireSuitable(entry.word, language);
  if (isUnsuitable(entry.clue ?? '', language)) throw new UserError({ code: 'blockedClue' });
  if (revealsAnswer(entry.clue ?? '', entry.word)) throw new UserError({ code: 'clueShowsSecret' });
}
