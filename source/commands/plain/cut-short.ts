/** The error for input that ends too soon. */
import type { Game } from '../../game/modes/mode.ts';
import type { DealtRound } from '../../game/rounds/progress.ts';
import type { Messages } from '../../messages/messages.ts';
import type { Store } from '../../storage/store.ts';
import { CommandError } from '../errors.ts';

/** It says how to go on. `round` is the one that was being played, if any. */
export function cutShort({ players }: Store, { plain }: Messages, { savedAs }: Game, round?: DealtRound): CommandError {
  if (savedAs?.mode === 'quest') return new CommandError(plain.questCutShort(players.hasGuest));
  if (!round) return new CommandError(plain.gameCutShort);
  if (savedAs) return new CommandError(plain.savedCutShort);
  return new CommandError(round.isUnsaved ? plain.unsavedCutShort : plain.roundCutShort(players.hasGuest));
}
