/** The error for input that ends too soon. */
import type { Game } from '../../game/modes/mode.ts';
import type { DealtRound } from '../../game/rounds/progress.ts';
import type { Translate } from '../../messages/translate-type.ts';
import type { Store } from '../../storage/store.ts';
import { CommandError } from '../errors.ts';

/** It says how to go on. `round` is the one that was being played, if any. */
export function endOfInputError({ players }: Store, t: Translate, { savedAs }: Game, round?: DealtRound): CommandError {
  const guest = players.hasPlayerOverride ? 'ForGuest' : '';
  if (savedAs?.mode === 'quest') return new CommandError(t(`plain-questCutShort${guest}`));
  if (!round) return new CommandError(t('plain-gameCutShort'));
  if (savedAs) return new CommandError(t('plain-savedCutShort'));
  return new CommandError(round.isUnsaved ? t('plain-unsavedCutShort') : t(`plain-roundCutShort${guest}`));
}
