/** `hangman quest`. */
import { drawQuest, MAX_SEED_LENGTH, parseSeed } from '../game/lists/quest-words.ts';
import type { Launch } from '../game/modes/opening.ts';
import { loadWaitingQuest, newQuest } from '../game/modes/quest.ts';
import type { Call } from './command.ts';
import { CommandError } from './errors.ts';
import { badValue } from './flags.ts';
import { confirm } from './input.ts';
import { say } from './output.ts';
import { opening, prepare, requireNoSetupFlags } from './play.ts';

function seedFlag({ flags: { seed } }: Call): string | undefined {
  const typed = seed === undefined ? undefined : parseSeed(seed);
  if (seed !== undefined && !typed) throw badValue('--seed', seed, `1 to ${MAX_SEED_LENGTH} characters`);
  return typed;
}

/** Starts a quest, or goes on with one. Only a player at a terminal is asked before a waiting one is given up. */
export async function quest(call: Call): Promise<Launch> {
  const { store, flags, isPlain } = call;
  const { difficulty, language } = prepare(call);
  const waiting = loadWaitingQuest(store);
  const t = call.loadTranslate();
  if ('continue' in flags) {
    requireNoSetupFlags(call, 'quest');
    if (!waiting) throw new CommandError(t('plain-noQuest'));
    return opening(call, waiting);
  }
  const setup = drawQuest(store, { seed: seedFlag(call), difficulty, language });
  if (waiting && waiting.moves.length > 0) {
    if (!isPlain) return { quest: setup };
    if (!process.stdin.isTTY) say(t('plain-questGivenUp'));
    else if (!(await confirm(t('plain-giveUpQuest'), t))) return opening(call, waiting);
  }
  return opening(call, newQuest(store, setup));
}
