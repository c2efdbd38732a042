/** The error for when standard input ends before the game does. */
import type { Game } from '../../game/modes/mode.ts';
import type { DealtRound } from '../../game/rounds/progress.ts';
import type { Translate } from '../../messages/translate-type.ts';
import type { Store } from '../../storage/store.ts';
import { CommandError } from '../errors.ts';

/**
 * Creates the error, whose message says how to continue the game. `round` is the round in progress, if there is one.
 */
export function endOfInputError({ players }: Store, t: Translate, { savedAs }: Game, round?: DealtRound): CommandError {
  const guestSuffix = players.hasPlayerOverride ? 'ForGuest' : '';
  if (savedAs?.mode === 'quest') return new CommandError(t(`plain-questCutShort${guestSuffix}`));
  if (!round) return new CommandError(t('plain-gameCutShort'));
  if (savedAs) return new CommandError(t('plain-savedCutShort'));
  return new CommandError(round.isUnsaved ? t('plain-unsavedCutShort') : t(`plain-roundCutShort${guestSuffix}`));
}
