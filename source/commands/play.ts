/** `play`, `daily` and `practice`: each works out what is to be played. */

import { FIRST_DAILY, isDate } from '../engine/calendar.ts';
import { ALL, type WordList } from '../game/lists/catalog.ts';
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
  parseSettingOverrides,
  resolveSettings,
  warnAboutUnusedReaderFlags,
} from './flags.ts';
import { loadListOrFile } from './list-or-file.ts';

/** Chooses the player and gets their data ready. It gives their settings, overruled by the flags. */
export function preparePlayer(context: CommandContext): Settings {
  applyPlayerFlag(context);
  const settings = resolveSettings(context);
  prepareToPlay(context.store);
  return settings;
}

/** Throws if the game has nothing to play, so that this is said before any screen opens. */
export function createOpening({ store }: CommandContext, game: Game, cliOptions?: ListOptions): Opening {
  return { game, step: nextStep(store, game), cliOptions };
}

/** Throws if `--continue` comes with a flag that would set a game up. */
export function requireNoSetupFlags({ flags }: CommandContext, waits: 'round' | 'quest'): void {
  const other = Object.keys(flags).find((flag) => !['continue', 'plain', 'player', 'interface'].includes(flag));
  if (other) throw new UsageError(`A waiting ${waits} goes on as it was set up; leave out --${other}.`);
}

function openLatestWaiting(context: CommandContext): Opening {
  requireNoSetupFlags(context, 'round');
  const latest = findLatestWaiting(context.store, !context.isPlain);
  const opened = latest && openWaiting(context.store, latest);
  if (opened) return opened;
  const t = context.loadTranslate();
  throw new CommandError(t('plain-noRound'));
}

function openChosenWord(context: CommandContext, word: string): Opening {
  const entry = createEntry(word);
  const settingOverrides = parseSettingOverrides(context);
  const fault = findEntryFault(entry);
  if (fault) throw new UsageError(`${quoted(word)} ${english(`fault-${fault}`)}; give --word another word.`);
  if (settingOverrides.rules === 'evil') context.store.home.addNotice({ code: 'cannotDodge' });
  // The word's language may have no other words to go on with.
  const { language: _, ...forLaterWords } = settingOverrides;
  return createOpening(context, newGame(context.store, chosenWord, { entry, settingOverrides }), {
    settingOverrides: forLaterWords,
  });
}

/** The list that the flags ask for, if they do. The stored list may be in another language than `--language`. */
async function loadRequestedList(context: CommandContext, settings: Settings): Promise<WordList | undefined> {
  const { store, flags } = context;
  if (flags.list !== undefined) return loadListOrFile(context, flags.list, settings);
  const isOtherLanguage = 'language' in flags && listToPlay(store, settings).language !== settings.language;
  return isOtherLanguage ? listToPlay(store, { ...settings, list: ALL }) : undefined;
}

/** `hangman play`. */
export async function runPlay(context: CommandContext): Promise<Opening> {
  const { flags } = context;
  const settings = preparePlayer(context);
  const [first, second] = ['word', 'list', 'continue'].filter((flag) => flag in flags);
  if (second) throw new UsageError(`--${first} and --${second} both say what to play; leave one out.`);
  if ('continue' in flags) return openLatestWaiting(context);
  if (!('list' in flags)) warnAboutUnusedReaderFlags(context);
  if (flags.word !== undefined) return openChosenWord(context, flags.word);
  const list = await loadRequestedList(context, settings);
  const cliOptions = { list, settingOverrides: parseSettingOverrides(context), seed: flags.seed };
  return createOpening(context, newGame(context.store, freePlay, cliOptions), cliOptions);
}

/** `hangman daily`. Today's date is today's attempt, and a later word cannot be seen. */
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

/** `hangman practice`. */
export function runPractice(context: CommandContext): Opening {
  preparePlayer(context);
  return createOpening(context, newGame(context.store, practiceMode, undefined));
}
