/** The `words` commands that change lists. */

import { dictionaryList, findList, hiddenKey, userLists, type WordList } from '../game/lists/catalog.ts';
import { addEntries, removeEntry, setHidden, setHiddenKeys } from '../game/lists/editing.ts';
import { createList, deleteList, renameList, requireDeletableList } from '../game/lists/own-lists.ts';
import { findLatestBackup, undoFromBackup } from '../game/lists/replacing.ts';
import { count, languageName, quoted } from '../messages/english.ts';
import { DICTIONARY_LANGUAGE } from '../storage/dictionary.ts';
import { CUSTOM } from '../storage/list-files.ts';
import { clean, createEntry, findWordIndex, wordKey } from '../words/entry.ts';
import type { Call } from './command.ts';
import { CommandError, UsageError } from './errors.ts';
import { languageFlag, settingsFor } from './flags.ts';
import { say } from './output.ts';
import { listOf, sayIfLanguageStays } from './words-browse.ts';

/** `hangman words add`. */
export function add(call: Call): void {
  const { store, flags, operands } = call;
  const name = flags.list ?? CUSTOM;
  const { language } = settingsFor(call);
  const isNew = !findList(store, name, language);
  const entries = operands.map((word) => createEntry(word, flags.clue));
  const added = addEntries(store, name, language, entries);
  sayIfLanguageStays(call);
  for (const { word } of entries.filter((entry) => !added.includes(entry))) {
    say(`${quoted(word)} is already in ${clean(name)}, and stays as it was.`);
  }
  if (added.length > 0) say(`Added ${count(added.length, 'word')} to ${isNew ? 'the new list ' : ''}${clean(name)}.`);
}

/** The lists that `remove` looks through. Within `all`, the player's own word goes first and a built-in twin stays. */
function holdersFor(call: Call, list: WordList): WordList[] {
  const others = 'list' in call.flags ? [] : userLists(call.store, list.language);
  return [
    list,
    ...others,
    ...(others.length > 0 && list.language === DICTIONARY_LANGUAGE ? [dictionaryList(call.store)] : []),
  ];
}

/** `hangman words remove`. Nothing is changed unless every word is found. */
export function remove(call: Call): void {
  const list = listOf(call);
  const holders = holdersFor(call, list);
  const found = call.operands.map((text) => {
    for (const holder of holders) {
      const entries = holder.entries();
      const entry =
        entries[
          findWordIndex(
            entries.map(({ word }) => word),
            clean(text),
            holder.language,
          )
        ];
      if (entry) return { ...entry, isOwn: !entry.levels, language: holder.language };
    }
    const where = 'list' in call.flags ? list.name : 'any list';
    throw new CommandError(`${quoted(text)} is not in ${where}; run "hangman words show" to check its spelling.`);
  });
  for (const { word, isOwn, language, listId, list: name } of found) {
    if (isOwn) removeEntry(call.store, listId, word);
    else setHidden(call.store, language, [word], true);
    say(
      isOwn ? `Removed ${quoted(word)} from ${name}.` : `Hid ${quoted(word)}; "hangman words restore" brings it back.`,
    );
  }
}

/** `hangman words restore`. */
export function restore(call: Call): void {
  const { store, flags, operands } = call;
  const list = 'list' in flags ? listOf(call) : undefined;
  const listed = list && new Set(list.entries().map(({ word }) => hiddenKey(list.language, word)));
  const language = languageFlag(call);
  const wordOf = (key: string): string => key.slice(key.indexOf(' ') + 1);
  const hidden = store.words
    .hidden()
    .filter((key) => (listed?.has(key) ?? true) && (!language || key.startsWith(`${language} `)));
  const wanted = operands.map((word) => wordKey(clean(word)));
  const missing = wanted.find((word) => !hidden.map(wordOf).includes(word));
  if (missing !== undefined) {
    throw new CommandError(
      `${quoted(missing)} is not hidden; run "hangman words restore" to bring back every hidden word.`,
    );
  }
  const keys = new Set(hidden.filter((key) => wanted.length === 0 || wanted.includes(wordOf(key))));
  if (keys.size > 0) setHiddenKeys(store, keys, false);
  say(keys.size > 0 ? `Restored ${count(keys.size, 'word')}.` : 'No word is hidden.');
}

/** `hangman words create`. */
export function create(call: Call): void {
  const [name = ''] = call.operands;
  createList(call.store, name, settingsFor(call).language);
  say(`Made the list ${clean(name)}.`);
}

/** `hangman words rename`. */
export function rename(call: Call): void {
  const [from = '', to] = call.operands;
  const language = languageFlag(call);
  if (to === undefined && !language) throw new UsageError('Nothing would change; give a new name, or --language.');
  renameList(call.store, requireDeletableList(call.store, from).id, { name: to ?? from, language });
  say(`The list is now ${clean(to ?? from)}${language ? `, in ${languageName(language)}` : ''}.`);
}

/** `hangman words delete`. */
export async function drop(call: Call): Promise<void> {
  const [name = ''] = call.operands;
  const list = requireDeletableList(call.store, name);
  const what = `${quoted(name)} and its ${count(list.count, 'word')}`;
  if (!(await (await import('./input.ts')).confirmDeletion(call, what))) return;
  deleteList(call.store, list.id);
  say(`Deleted ${what}.`);
  say('"hangman words undo" brings it back.');
}

/** `hangman words undo`. */
export function undo({ store, flags }: Call): void {
  const { list, replacement } = undoFromBackup(store, findLatestBackup(store, flags.list));
  const change = replacement ? 'its words were replaced' : 'it was deleted';
  say(`${clean(list.name)} is back as it was before ${change}, with ${count(list.entries.length, 'word')}.`);
}
