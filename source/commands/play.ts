/** The `play`, `daily` and `practice` commands. Each returns the game that a front end then plays. */

import { FIRST_DAILY, isDate } from '../engine/calendar.ts';
import { ALL, type WordList, withAnswerRule } from '../game/lists/catalog.ts';
import { type ListOptions, listToPlay } from '../game/lists/pool.ts';
import { chosenWord } from '../game/modes/chosen-word.ts';
import { daily as dailyMode } from '../game/modes/daily.ts';
import { nextStep } from '../game/modes/driver.ts';
import { freePlay } from '../game/modes/free-play.ts';
import { type Game, newGame } from '../game/modes/mode.ts';
import { findLatestWaiting, type Opening, openWaiting } from '../game/modes/opening.ts';
import { practice as practiceMode } from '../game/modes/practice.ts';
import { today } from '../game/today.ts';
import { prepareToPlay } from '../game/upkeep.ts';
import { english } from '../messages/catalogues.ts';
import { quoted } from '../messages/english.ts';
import type { Settings } from '../storage/settings-schema.ts';
import { createEntry, findEntryFault } from '../words/entry.ts';
import type { CommandContext } from './command.ts';
import { CommandError, UsageError } from './errors.ts';
import {
  applyPlayerFlag,
  invalidValueError,
  parseAnswerFlags,
  parseSettingOverrides,
  resolveSettings,
  warnAboutUnusedReaderFlags,
} from './flags.ts';
import { loadListOrFile } from './list-or-file.ts';

const FLAGS_ALLOWED_WITH_CONTINUE = ['continue', 'plain', 'player', 'interface'];

/** Applies `--player` and prepares the store for a game. Returns the player's settings, overridden by the flags. */
export function preparePlayer(context: CommandContext): Settings {
  applyPlayerFlag(context);
  const settings = resolveSettings(context);
  prepareToPlay(context.store);
  return settings;
}

/** Pairs a game with its first step. Throws if it has nothing to play, so the error comes before any screen opens. */
export function createOpening({ store }: CommandContext, game: Game, cliOptions?: ListOptions): Opening {
  return { game, step: nextStep(store, game), cliOptions };
}

/** Throws if `--continue` is combined with a flag that only applies to a new game. */
export function requireNoSetupFlags({ flags }: CommandContext, kind: 'round' | 'quest'): void {
  const setupFlag = Object.keys(flags).find((flag) => !FLAGS_ALLOWED_WITH_CONTINUE.includes(flag));
  if (setupFlag) throw new UsageError(`A waiting ${kind} goes on as it was set up; leave out --${setupFlag}.`);
}

/** Opens the most recent unfinished round or game, for `--continue`. Throws if there is none. */
function openLatestWaiting(context: CommandContext): Opening {
  requireNoSetupFlags(context, 'round');
  const hasClock = !context.isPlain;
  const latest = findLatestWaiting(context.store, hasClock);
  const opening = latest && openWaiting(context.store, latest);
  if (opening) return opening;
  const t = context.loadTranslate();
  throw new CommandError(t('plain-noRound'));
}

/** Opens a round with the word that `--word` gives. */
function openChosenWord(context: CommandContext, word: string): Opening {
  const entry = createEntry(word);
  const settingOverrides = parseSettingOverrides(context);
  const fault = findEntryFault(entry);
  if (fault) {
    const reason = english(`fault-${fault}`);
    throw new UsageError(`${quoted(word)} ${reason}; give --word another word.`);
  }
  if (settingOverrides.rules === 'evil') context.store.home.addNotice({ code: 'cannotDodge' });
  // Later rounds ignore `--language`, because the chosen word's language may have no built-in words.
  const { language: _, ...laterOverrides } = settingOverrides;
  const game = newGame(context.store, chosenWord, { entry, settingOverrides });
  return createOpening(context, game, { settingOverrides: laterOverrides });
}

/**
 * Returns the list that `--list` names, or `all` if `--language` differs from the language of the list in the settings.
 * Unless a flag chooses its rule, it otherwise returns `undefined`, so that the list in the settings is played.
 */
async function loadRequestedList(context: CommandContext, settings: Settings): Promise<WordList | undefined> {
  const { store, flags } = context;
  if (flags.list !== undefined) return loadListOrFile(context, flags.list, settings);
  const isOtherLanguage = 'language' in flags && listToPlay(store, settings).language !== settings.language;
  const rule = parseAnswerFlags(context);
  if (!isOtherLanguage && !rule) return undefined;
  const list = listToPlay(store, isOtherLanguage ? { ...settings, list: ALL } : settings);
  return rule ? withAnswerRule(list, rule) : list;
}

/** Runs `hangman play`. */
export async function runPlay(context: CommandContext): Promise<Opening> {
  const { flags } = context;
  const settings = preparePlayer(context);
  const [sourceFlag, conflictingFlag] = ['word', 'list', 'continue'].filter((flag) => flag in flags);
  if (conflictingFlag)
    throw new UsageError(`--${sourceFlag} and --${conflictingFlag} both say what to play; leave one out.`);
  if ('continue' in flags) return openLatestWaiting(context);
  if (!('list' in flags)) warnAboutUnusedReaderFlags(context);
  if (flags.word !== undefined) return openChosenWord(context, flags.word);
  const list = await loadRequestedList(context, settings);
  const cliOptions = {
    list,
    settingOverrides: parseSettingOverrides(context),
    seed: flags.seed,
    startsGently: !context.isPlain,
  };
  return createOpening(context, newGame(context.store, freePlay, cliOptions), cliOptions);
}

/** Runs `hangman daily`. `--date` with today's date is the same as no date, and a future date is refused. */
export function runDaily(context: CommandContext): Opening {
  const { date } = context.flags;
  const { language } = preparePlayer(context);
  if (date !== undefined && (!isDate(date) || date < FIRST_DAILY || date > today())) {
    throw invalidValueError('--date', date, `a date such as 2026-03-14, from ${FIRST_DAILY} up to today`);
  }
  return createOpening(
    context,
    newGame(context.store, dailyMode, { language, date: date === today() ? undefined : date }),
  );
}

/** Runs `hangman practice`. */
export function runPractice(context: CommandContext): Opening {
  preparePlayer(context);
  return createOpening(context, newGame(context.store, practiceMode, { isHangmanOnly: context.isPlain }));
}
