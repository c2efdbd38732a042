/** The `quest` command. */
import { drawQuest, MAX_SEED_LENGTH, parseSeed } from '../game/lists/quest-words.ts';
import type { Launch } from '../game/modes/opening.ts';
import { loadWaitingQuest, newQuest } from '../game/modes/quest.ts';
import type { CommandContext } from './command.ts';
import { CommandError } from './errors.ts';
import { invalidValueError } from './flags.ts';
import { confirm } from './input.ts';
import { printMessage } from './output.ts';
import { createOpening, preparePlayer, requireNoSetupFlags } from './play.ts';

function parseSeedFlag({ flags }: CommandContext): string | undefined {
  if (flags.seed === undefined) return undefined;
  const seed = parseSeed(flags.seed);
  if (!seed) throw invalidValueError('--seed', flags.seed, `1 to ${MAX_SEED_LENGTH} characters`);
  return seed;
}

/**
 * Runs `hangman quest`, which starts or continues a quest. Before a new quest replaces an unfinished one, a player at a
 * terminal is asked. With piped input, it is replaced with only a message.
 */
export async function runQuest(context: CommandContext): Promise<Launch> {
  const { store, flags, isPlain } = context;
  const { difficulty, language } = preparePlayer(context);
  const waiting = loadWaitingQuest(store);
  const t = context.loadTranslate();
  if ('continue' in flags) {
    requireNoSetupFlags(context, 'quest');
    if (!waiting) throw new CommandError(t('plain-noQuest'));
    return createOpening(context, waiting);
  }
  const setup = drawQuest(store, { seed: parseSeedFlag(context), difficulty, language });
  if (waiting && waiting.moves.length > 0) {
    // The full screen asks in its own dialog.
    if (!isPlain) return { quest: setup };
    if (!process.stdin.isTTY) printMessage(t('plain-questGivenUp'));
    else if (!(await confirm(t('plain-giveUpQuest'), t))) return createOpening(context, waiting);
  }
  return createOpening(context, newQuest(store, setup));
}
