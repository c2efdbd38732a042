/** The `quest` command. */
import { findOpenStake } from '../engine/quest/run.ts';
import { MAX_STAKE } from '../engine/quest/stakes.ts';
import { MAX_SEED_LENGTH, parseSeed } from '../game/lists/quest-words.ts';
import type { Launch } from '../game/modes/opening.ts';
import {
  bestQuests,
  drawQuest,
  isRequestedQuest,
  loadWaitingQuest,
  newQuest,
  type QuestRequest,
  requestDailyQuest,
} from '../game/modes/quest-start.ts';
import { today } from '../game/today.ts';
import type { Settings } from '../storage/settings-schema.ts';
import type { CommandContext } from './command.ts';
import { CommandError, UsageError } from './errors.ts';
import { invalidValueError, parseChoiceFlag } from './flags.ts';
import { confirm } from './input.ts';
import { printMessage } from './output.ts';
import { createOpening, preparePlayer, requireNoSetupFlags } from './play.ts';

const STAKES = Array.from({ length: MAX_STAKE }, (_, index) => String(index + 1));
const FLAGS_REFUSED_WITH_DAILY = ['seed', 'difficulty', 'stake'];

function parseSeedFlag({ flags }: CommandContext): string | undefined {
  if (flags.seed === undefined) return undefined;
  const seed = parseSeed(flags.seed);
  if (!seed) throw invalidValueError('--seed', flags.seed, `1 to ${MAX_SEED_LENGTH} characters`);
  return seed;
}

/** Returns the quest that the flags ask for. Throws if they contradict each other, or if the stake is not open yet. */
function parseRequest(context: CommandContext, { difficulty, language }: Settings): QuestRequest {
  if ('daily' in context.flags) {
    const refused = FLAGS_REFUSED_WITH_DAILY.find((flag) => flag in context.flags);
    if (refused) throw new UsageError(`The daily quest is the same for everyone; leave out --${refused}.`);
    return requestDailyQuest(language, today());
  }
  const seed = parseSeedFlag(context);
  const stake = Number(parseChoiceFlag(context, 'stake', STAKES) ?? 1);
  const openStake = findOpenStake(bestQuests(context.store), difficulty);
  if (stake > openStake) {
    throw new CommandError(`Stake ${stake} is not open on ${difficulty}; win a quest at stake ${openStake} first.`);
  }
  return { seed, difficulty, language, stake };
}

/**
 * Runs `hangman quest`, which starts or continues a quest. Before a new quest replaces an unfinished one, a player at a
 * terminal is asked. With piped input, it is replaced with only a message. A daily quest that waits is continued.
 */
export async function runQuest(context: CommandContext): Promise<Launch> {
  const { store, flags, isPlain } = context;
  const settings = preparePlayer(context);
  const waiting = loadWaitingQuest(store);
  const t = context.loadTranslate();
  if ('continue' in flags) {
    requireNoSetupFlags(context, 'quest');
    if (!waiting) throw new CommandError(t('plain-noQuest'));
    return createOpening(context, waiting);
  }
  const request = parseRequest(context, settings);
  if ('daily' in flags && waiting && isRequestedQuest(waiting, request)) return createOpening(context, waiting);
  const setup = drawQuest(store, request);
  if (waiting && waiting.moves.length > 0) {
    // The full screen asks in its own dialog.
    if (!isPlain) return { quest: setup };
    if (!process.stdin.isTTY) printMessage(t('plain-questGivenUp'));
    else if (!(await confirm(t('plain-giveUpQuest'), t))) return createOpening(context, waiting);
  }
  return createOpening(context, newQuest(store, setup));
}
