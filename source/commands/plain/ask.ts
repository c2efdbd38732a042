/** Prompts for a line during a game, and says what is left of the game if the player stops instead. */

import type { RoundStage } from '../../game/modes/driver.ts';
import type { Game } from '../../game/modes/mode.ts';
import type { DealtRound } from '../../game/rounds/progress.ts';
import { describeNews } from '../../messages/news-text.ts';
import type { Translate } from '../../messages/translate-type.ts';
import type { Store } from '../../storage/store.ts';
import { CommandError } from '../errors.ts';
import { prompt } from '../input.ts';
import { printMessage, printNotices } from '../output.ts';

/** Creates the error for when the input ends before the game does. Its message says how to continue. */
function endOfInputError({ players }: Store, t: Translate, { savedAs }: Game, round?: DealtRound): CommandError {
  const guestSuffix = players.hasPlayerOverride ? 'ForGuest' : '';
  if (savedAs?.mode === 'quest') return new CommandError(t(`plain-questCutShort${guestSuffix}`));
  if (!round) return new CommandError(t('plain-gameCutShort'));
  if (savedAs) return new CommandError(t('plain-savedCutShort'));
  return new CommandError(round.isUnsaved ? t('plain-unsavedCutShort') : t(`plain-roundCutShort${guestSuffix}`));
}

/** Prompts for a line, and throws if the input has ended. `round` is the round in progress, if there is one. */
export async function askInGame(
  store: Store,
  t: Translate,
  { game, round, savedProgress }: Pick<RoundStage, 'game'> & Partial<RoundStage>,
  question: string,
): Promise<string> {
  const reportProgress = (): void => {
    if (savedProgress) printMessage(describeNews(t, savedProgress));
  };
  // A listener replaces the signal's default action, so the signal is sent again once the listener is gone.
  const handleInterrupt = (): void => {
    printMessage('');
    reportProgress();
    process.kill(process.pid, 'SIGINT');
  };
  printNotices(store, t);
  if (savedProgress) process.prependOnceListener('SIGINT', handleInterrupt);
  const line = await prompt(question);
  process.off('SIGINT', handleInterrupt);
  if (line !== undefined) return line;
  reportProgress();
  throw endOfInputError(store, t, game, round);
}
