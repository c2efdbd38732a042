/** `play`, `daily` and `practice`: each works out what is to be played. */

import fs from 'node:fs';
import path from 'node:path';
import { FIRST_DAILY, isDate } from '../engine/calendar.ts';
import { UsageError, UserError } from '../errors.ts';
import { findList, requireList, type WordList } from '../game/lists/catalog.ts';
import { dailyDealer } from '../game/modes/daily.ts';
import type { Opening } from '../game/opening.ts';
import { listDealer, listToPlay, wordDealer } from '../game/rounds/deal.ts';
import { waitingRounds } from '../game/rounds/waiting.ts';
import { languageName, quoted } from '../messages/en/grammar.ts';
import { findLanguage } from '../storage/languages.ts';
import type { Settings } from '../storage/settings-schema.ts';
import { clean, entryOf, faultOf } from '../words/entry.ts';
import type { Call } from './command.ts';
import { badValue, choosePlayer, languageFlag, settingsFor } from './flags.ts';

/** The settings of whoever is to play, overruled by the flags. */
function playersSettings(call: Call): Settings {
  choosePlayer(call);
  return settingsFor(call);
}

/** The list or file that `--list` names. A list wins over a file of the same name, which `./` then picks. */
async function namedList(call: Call, name: string, settings: Settings): Promise<WordList> {
  const isFile = !findList(call.store, name, settings.language) && (/[./\\]/.test(name) || fs.existsSync(name));
  if (!isFile) {
    const list = requireList(call.store, name, settings.language);
    const language = languageFlag(call) ?? list.language;
    if (list.kind === 'user') return { ...list, language };
    if (language !== list.language)
      call.store.home.addNotice(
        `The list ${quoted(list.name)} is played in ${languageName(list.language)}, its own language.`,
      );
    return list;
  }
  const { readListFile, sayDoubts } = await import('./list-file.ts');
  const reading = await readListFile(call, name);
  sayDoubts(reading);
  const title = clean(path.basename(name));
  return {
    id: clean(path.resolve(name)),
    name: title,
    title,
    kind: 'file',
    size: () => reading.entries.length,
    language: languageFlag(call) ?? findLanguage(reading.language ?? '') ?? settings.language,
    entries: () => reading.entries.map(({ word, clue }) => ({ word, clue, listId: title, list: title, level: null })),
  };
}

/** `hangman play`. */
export async function play(call: Call): Promise<Opening> {
  const { store, flags } = call;
  const settings = playersSettings(call);
  const sources = ['word', 'list', 'continue'].filter((flag) => flag in flags);
  if (sources.length > 1)
    throw new UsageError(`--${sources[0]} and --${sources[1]} both say what to play; leave one out.`);
  if ('continue' in flags) {
    const other = Object.keys(flags).find((flag) => !['continue', 'plain', 'player'].includes(flag));
    if (other) throw new UsageError(`A waiting round goes on as it was set up; leave out --${other}.`);
    const [game] = waitingRounds(store);
    if (!game) throw new UserError('No round is waiting; run "hangman play" to start one.');
    return { kind: 'continue', game };
  }
  if (flags.word !== undefined) {
    const entry = entryOf(flags.word);
    const fault = faultOf(entry);
    if (fault) throw new UsageError(`${quoted(flags.word)} ${fault}; give --word another word.`);
    if (flags.rules && settings.rules === 'evil')
      store.home.addNotice('With --word the host cannot dodge, so the rules are classic.');
    return { kind: 'deal', dealer: wordDealer(store, entry, settings) };
  }
  // The stored list may be in another language than the one asked for.
  const stored = flags.list === undefined ? listToPlay(store, settings) : await namedList(call, flags.list, settings);
  const isOtherLanguage = flags.list === undefined && 'language' in flags && stored.language !== settings.language;
  const list = isOtherLanguage ? listToPlay(store, { ...settings, list: 'all' }) : stored;
  return { kind: 'deal', dealer: listDealer(store, list, settings, flags.seed) };
}

/** `hangman daily`. */
export function daily(call: Call): Opening {
  const { date } = call.flags;
  const settings = playersSettings(call);
  if (date !== undefined && (!isDate(date) || date < FIRST_DAILY)) {
    throw badValue('--date', date, `a date such as 2026-03-14, from ${FIRST_DAILY} on`);
  }
  const dealer = dailyDealer(call.store, settings, date);
  return date === undefined ? { kind: 'daily', settings } : { kind: 'deal', dealer };
}

/** `hangman practice`. */
export function practice(call: Call): Opening {
  return { kind: 'practice', settings: playersSettings(call) };
}
