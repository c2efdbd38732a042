/** Adds, edits, removes and hides words. Each change is applied to the current content of the file, under the lock. */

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

/** An entry that was removed from a list, and its former index. */
export interface Removal {
  readonly entry: Entry;
  readonly index: number;
}

/** A callback that takes a list's lines and language, and returns the new lines and a result for the caller. */
type LinesChange<T> = (lines: string[], language?: string) => readonly [string[], T];

function parseWords(lines: readonly string[]): string[] {
  return lines.map((line) => clean(parseLineWord(line)));
}

function findLineIndex(lines: readonly string[], word: string, language?: string): number {
  return findWordIndex(parseWords(lines), word, language);
}

/** Throws unless the entry can be played. */
export function checkEntry(entry: Entry): void {
  const fault = findEntryFault(entry);
  if (entry.word === '') throw new UserError({ code: 'emptyWord' });
  if (fault) throw new UserError({ code: 'badEntry', word: entry.word, fault });
}

/** Applies a change to a list's lines, saves them, and returns the change's result. */
function changeLines<T>(store: Store, id: string, change: LinesChange<T>): T {
  return store.words.change(() => {
    const list = requireEditableList(store, id);
    const [entries, result] = change(list.entries, list.language ?? undefined);
    store.words.saveList(id, { ...list, entries });
    return result;
  });
}

/** Appends the entries whose words are not in the lines yet. Returns the new lines and the entries that were added. */
function appendNewEntries(lines: readonly string[], entries: readonly Entry[], language?: string): [string[], Entry[]] {
  const words = parseWords(lines);
  const keyOf = chooseWordKey([...words, ...entries.map(({ word }) => word)], language);
  const keys = new Set(words.map(keyOf));
  const added = uniqueBy(entries, ({ word }) => keyOf(word)).filter(({ word }) => !keys.has(keyOf(word)));
  return [lines.concat(added.map(printLine)), added];
}

/** Adds entries to an existing list, and returns those that were new. Throws if the list has been deleted. */
export function addToList(store: Store, id: string, entries: readonly Entry[]): Entry[] {
  entries.forEach(checkEntry);
  return changeLines(store, id, (lines, language) => appendNewEntries(lines, entries, language));
}

/** Adds entries to the named list, which is created in `language` if needed. Returns the entries that were new. */
export function addEntries(store: Store, name: string, language: string, entries: readonly Entry[]): Entry[] {
  entries.forEach(checkEntry);
  return store.words.change(() => {
    const id = findOwnList(store, name)?.id;
    const list = id === undefined ? undefined : requireEditableList(store, id);
    const [lines, added] = appendNewEntries(list?.entries ?? [], entries, list?.language ?? language);
    if (id !== undefined && list) store.words.saveList(id, { ...list, entries: lines });
    else saveNewList(store, name, language, lines);
    return added;
  });
}

/** Removes entries that were added earlier, except those that have been edited since. */
export function undoAddEntries(store: Store, id: string, entries: readonly Entry[]): void {
  const added = new Set(entries.map(printLine));
  changeLines(store, id, (lines) => [lines.filter((line) => !added.has(line)), undefined]);
}

/** Removes a word from a list. Returns the removed entry and its index, or `undefined` if it was not there. */
export function removeEntry(store: Store, id: string, word: string): Removal | undefined {
  return changeLines(store, id, (lines) => {
    const index = findLineIndex(lines, word);
    const line = lines[index];
    const removal = line === undefined ? undefined : { entry: parseLine(line), index };
    return [lines.filter((_, lineIndex) => lineIndex !== index), removal];
  });
}

/** Undoes a removal, unless the word has been added again since. */
export function restoreEntry(store: Store, id: string, { entry, index }: Removal): void {
  changeLines(store, id, (lines, language) => [
    findLineIndex(lines, entry.word, language) < 0 ? lines.toSpliced(index, 0, printLine(entry)) : lines,
    undefined,
  ]);
}

/**
 * Merges one field three ways: the user edited `shown` into `typed`, while another process may have changed it to
 * `stored`. Throws `conflict` if both changed it differently.
 */
function mergeField<T extends string | null>(shown: T, typed: T, stored: T, conflict: Problem): T {
  if (typed === shown) return stored;
  if (stored === shown || stored === typed) return typed;
  throw new UserError(conflict);
}

/** Saves an edited entry, merged with any changes by another process. Returns the entry before and after. */
export function replaceEntry(store: Store, id: string, shown: Entry, typed: Entry): readonly [Entry, Entry] {
  checkEntry(typed);
  return changeLines(store, id, (lines, language) => {
    const index = findLineIndex(lines, shown.word, language);
    const line = lines[index];
    if (line === undefined) {
      throw new UserError({ code: 'entryGone', word: shown.word });
    }
    const stored = parseLine(line);
    const word = mergeField(shown.word, typed.word, stored.word, { code: 'wordChangedElsewhere', word: stored.word });
    const conflict: Problem =
      stored.clue === null ? { code: 'clueRemovedElsewhere' } : { code: 'clueChangedElsewhere', clue: stored.clue };
    const entry = { word, clue: mergeField(shown.clue, typed.clue, stored.clue, conflict) };
    const existingIndex = findLineIndex(lines, word, language);
    if (existingIndex >= 0 && existingIndex !== index) throw new UserError({ code: 'wordTaken', word });
    return [lines.with(index, printLine(entry)), [stored, entry]];
  });
}

/** Hides or unhides built-in words by their `hiddenKey`. */
export function setHiddenKeys(store: Store, keys: ReadonlySet<string>, isHidden: boolean): void {
  store.words.change(() =>
    store.words.saveHidden([...store.words.hidden().filter((key) => !keys.has(key)), ...(isHidden ? keys : [])]),
  );
}

/** Hides or unhides built-in words of a language. */
export function setHidden(store: Store, language: string, words: readonly string[], isHidden: boolean): void {
  setHiddenKeys(store, new Set(words.map((word) => hiddenKey(language, word))), isHidden);
}
