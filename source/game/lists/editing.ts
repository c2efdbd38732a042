/** Changes to the words of a list. Each is checked against the file as it is at that moment. */

import { uniqueBy } from '../../engine/unique-by.ts';
import { UserError } from '../../errors.ts';
import type { Problem } from '../../problems.ts';
import type { Store } from '../../storage/store.ts';
import {
  chooseWordKey,
  clean,
  type Entry,
  findEntryFault,
  findWordIndex,
  parseLine,
  parseLineWord,
  printLine,
} from '../../words/entry.ts';
import { hiddenKey } from './catalog.ts';
import { findOwnList, requireEditableList, saveNewList } from './own-lists.ts';

/** An entry that was taken out of a list, and where it stood. */
export interface Removal {
  readonly entry: Entry;
  readonly index: number;
}

/** Changes a list's lines, given its language, and gives a result too. */
type Change<T> = (lines: string[], language?: string) => readonly [string[], T];

const wordsOn = (lines: readonly string[]): string[] => lines.map((line) => clean(parseLineWord(line)));

function findLineIndex(lines: readonly string[], word: string, language?: string): number {
  return findWordIndex(wordsOn(lines), word, language);
}

/** Throws unless the entry can be played. */
export function checkEntry(entry: Entry): void {
  const fault = findEntryFault(entry);
  if (entry.word === '') throw new UserError({ code: 'emptyWord' });
  if (fault) throw new UserError({ code: 'badEntry', word: entry.word, fault });
}

/** Changes a list's lines, and gives whatever else `change` does. */
function changeLines<T>(store: Store, id: string, change: Change<T>): T {
  return store.words.change(() => {
    const list = requireEditableList(store, id);
    const [entries, result] = change(list.entries, list.language ?? undefined);
    store.words.saveList(id, { ...list, entries });
    return result;
  });
}

/** The lines with the entries whose words they lack, and those entries. */
function withEntries(lines: readonly string[], entries: readonly Entry[], language?: string): [string[], Entry[]] {
  const words = wordsOn(lines);
  const keyOf = chooseWordKey([...words, ...entries.map(({ word }) => word)], language);
  const keys = new Set(words.map(keyOf));
  const added = uniqueBy(entries, ({ word }) => keyOf(word)).filter(({ word }) => !keys.has(keyOf(word)));
  return [lines.concat(added.map(printLine)), added];
}

/** Adds entries to a list that must still be there. Gives those that it did not have yet. */
export function addToList(store: Store, id: string, entries: readonly Entry[]): Entry[] {
  entries.forEach(checkEntry);
  return changeLines(store, id, (lines, own) => withEntries(lines, entries, own));
}

/** Adds entries to the list of a name, which is made in `language` if it is new. Gives those that it did not have. */
export function addEntries(store: Store, name: string, language: string, entries: readonly Entry[]): Entry[] {
  entries.forEach(checkEntry);
  return store.words.change(() => {
    const id = findOwnList(store, name)?.id;
    const list = id === undefined ? undefined : requireEditableList(store, id);
    const [lines, added] = withEntries(list?.entries ?? [], entries, list?.language ?? language);
    if (id !== undefined && list) store.words.saveList(id, { ...list, entries: lines });
    else saveNewList(store, name, language, lines);
    return added;
  });
}

/** Undoes the adding of entries. One that has been edited since stays. */
export function undoAddEntries(store: Store, id: string, entries: readonly Entry[]): void {
  const added = new Set(entries.map(printLine));
  changeLines(store, id, (lines) => [lines.filter((line) => !added.has(line)), undefined]);
}

/** Removes a word from a list, and gives its entry as it was then, if it was there. */
export function removeEntry(store: Store, id: string, word: string): Removal | undefined {
  return changeLines(store, id, (lines) => {
    const index = findLineIndex(lines, word);
    const line = lines[index];
    const removal = line === undefined ? undefined : { entry: parseLine(line), index };
    return [lines.filter((_, at) => at !== index), removal];
  });
}

/** Undoes a removal, unless the word has been added again since. */
export function restoreEntry(store: Store, id: string, { entry, index }: Removal): void {
  changeLines(store, id, (lines, language) => [
    findLineIndex(lines, entry.word, language) < 0 ? lines.toSpliced(index, 0, printLine(entry)) : lines,
    undefined,
  ]);
}

/** One field after an edit from `shown` to `typed`, where another copy may have changed it to `stored`. */
function merged<T extends string | null>(shown: T, typed: T, stored: T, conflict: Problem): T {
  if (typed === shown) return stored;
  if (stored === shown || stored === typed) return typed;
  throw new UserError(conflict);
}

/** Saves the edit of an entry that was shown, and keeps another copy's changes. Gives the entry before and after. */
export function replaceEntry(store: Store, id: string, shown: Entry, typed: Entry): readonly [Entry, Entry] {
  checkEntry(typed);
  return changeLines(store, id, (lines, language) => {
    const index = findLineIndex(lines, shown.word, language);
    const line = lines[index];
    if (line === undefined) {
      throw new UserError({ code: 'entryGone', word: shown.word });
    }
    const stored = parseLine(line);
    const word = merged(shown.word, typed.word, stored.word, { code: 'wordChangedElsewhere', word: stored.word });
    const conflict: Problem =
      stored.clue === null ? { code: 'clueRemovedElsewhere' } : { code: 'clueChangedElsewhere', clue: stored.clue };
    const entry = { word, clue: merged(shown.clue, typed.clue, stored.clue, conflict) };
    if (![index, -1].includes(findLineIndex(lines, word, language))) throw new UserError({ code: 'wordTaken', word });
    return [lines.with(index, printLine(entry)), [stored, entry]];
  });
}

/** Hides built-in words, or brings them back, by their `hiddenKey`. */
export function setHiddenKeys(store: Store, keys: ReadonlySet<string>, isHidden: boolean): void {
  store.words.change(() =>
    store.words.saveHidden([...store.words.hidden().filter((key) => !keys.has(key)), ...(isHidden ? keys : [])]),
  );
}

/** Hides built-in words of a language, or brings them back. */
export function setHidden(store: Store, language: string, words: readonly string[], isHidden: boolean): void {
  setHiddenKeys(store, new Set(words.map((word) => hiddenKey(language, word))), isHidden);
}
