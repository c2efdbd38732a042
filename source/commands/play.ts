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
import type { Call } from './command.ts';
import { CommandError, UsageError } from './errors.ts';
import { badValue, choosePlayer, sayIfNoFileIsRead, settingOverridesOf, settingsFor } from './flags.ts';
import { namedList } from './named-list.ts';

/** Chooses the player and gets their data ready. It gives their settings, overruled by the flags. */
export function prepare(call: Call): Settings {
  choosePlayer(call);
  const settings = settingsFor(call);
  prepareToPlay(call.store);
  return settings;
}

/** Throws if the game has nothing to play, so that this is said before any screen opens. */
export function opening({ store }: Call, game: Game, cliOptions?: ListOptions): Opening {
  return { game, step: nextStep(store, game), cliOptions };
}

/** Throws if `--continue` comes with a flag that would set a game up. */
export function requireNoSetupFlags({ flags }: Call, waits: 'round' | 'quest'): void {
  const other = Object.keys(flags).find((flag) => !['continue', 'plain', 'player', 'interface'].includes(flag));
  if (other) throw new UsageError(`A waiting ${waits} goes on as it was set up; leave out --${other}.`);
}

function waiting(call: Call): Opening {
  requireNoSetupFlags(call, 'round');
  const latest = findLatestWaiting(call.store, !call.isPlain);
  const opened = latest && openWaiting(call.store, latest);
  if (opened) return opened;
  const t = call.loadTranslate();
  throw new CommandError(t('plain-noRound'));
}

function chosen(call: Call, word: string): Opening {
  const entry = createEntry(word);
  const settingOverrides = settingOverridesOf(call);
  const fault = findEntryFault(entry);
  if (fault) throw new UsageError(`${quoted(word)} ${english(`fault-${fault}`)}; give --word another word.`);
  if (settingOverrides.rules === 'evil') call.store.home.addNotice({ code: 'cannotDodge' });
  // The word's language may have no other words to go on with.
  const { language: _, ...forLaterWords } = settingOverrides;
  return opening(call, newGame(call.store, chosenWord, { entry, settingOverrides }), {
    settingOverrides: forLaterWords,
  });
}

/** The list that the flags ask for, if they do. The stored list may be in another language than `--language`. */
async function askedList(call: Call, settings: Settings): Promise<WordList | undefined> {
  const { store, flags } = call;
  if (flags.list !== undefined) return namedList(call, flags.list, settings);
  const isOtherLanguage = 'language' in flags && listToPlay(store, settings).language !== settings.language;
  return isOtherLanguage ? listToPlay(store, { ...settings, list: ALL }) : undefined;
}

/** `hangman play`. */
export async function play(call: Call): Promise<Opening> {
  const { flags } = call;
  const settings = prepare(call);
  const [first, second] = ['word', 'list', 'continue'].filter((flag) => flag in flags);
  if (second) throw new UsageError(`--${first} and --${second} both say what to play; leave one out.`);
  if ('continue' in flags) return waiting(call);
  if (!('list' in flags)) sayIfNoFileIsRead(call);
  if (flags.word !== undefined) return chosen(call, flags.word);
  const list = await askedList(call, settings);
  const cliOptions = { list, settingOverrides: settingOverridesOf(call), seed: flags.seed };
  return opening(call, newGame(call.store, freePlay, cliOptions), cliOptions);
}

/** `hangman daily`. Today's date is today's attempt, and a later word cannot be seen. */
export function daily(call: Call): Opening {
  const { date } = call.flags;
  const { language } = prepare(call);
  if (date !== undefined && (!isDate(date) || date < FIRST_DAILY || date > today())) {
    throw badValue('--date', date, `a date such as 2026-03-14, from ${FIRST_DAILY} up to today`);
  }
  return opening(call, newGame(call.store, dailyMode, { language, date: date === today() ? undefined : date }));
}

/** `hangman practice`. */
export function practice(call: Call): Opening {
  prepare(call);
  return opening(call, newGame(call.store, practiceMode, undefined));
}
