/** `hangman quest`. */
import { drawQuest, MAX_SEED_LENGTH, parseSeed } from '../game/lists/quest-words.ts';
import type { Launch } from '../game/modes/opening.ts';
import { loadWaitingQuest, newQuest } from '../game/modes/quest.ts';
import type { CommandContext } from './command.ts';
import { CommandError } from './errors.ts';
import { invalidValueError } from './flags.ts';
import { confirm } from './input.ts';
import { printMessage } from './output.ts';
import { createOpening, preparePlayer, requireNoSetupFlags } from './play.ts';

function parseSeedFlag({ flags: { seed } }: CommandContext): string | undefined {
  const typed = seed === undefined ? undefined : parseSeed(seed);
  if (seed !== undefined && !typed) throw invalidValueError('--seed', seed, `1 to ${MAX_SEED_LENGTH} characters`);
  return typed;
}

/** Starts a quest, or goes on with one. Only a player at a terminal is asked before a waiting one is given up. */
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
    if (!isPlain) return { quest: setup };
    if (!process.stdin.isTTY) printMessage(t('plain-questGivenUp'));
    else if (!(await confirm(t('plain-giveUpQuest'), t))) return createOpening(context, waiting);
  }
  return createOpening(context, newQuest(store, setup));
}
