/** The `words` commands that change lists. */

import { dictionaryList, findList, hiddenKey, userLists, type WordList } from '../game/lists/catalog.ts';
import { addEntries, removeEntry, setHidden, setHiddenKeys } from '../game/lists/editing.ts';
import { createList, deleteList, renameList, requireDeletableList } from '../game/lists/own-lists.ts';
import { findLatestBackup, undoFromBackup } from '../game/lists/replacing.ts';
import { count, languageName, quoted } from '../messages/english.ts';
import { DICTIONARY_LANGUAGE } from '../storage/dictionary.ts';
import { CUSTOM } from '../storage/list-files.ts';
import { clean, createEntry, findWordIndex, wordKey } from '../words/entry.ts';
import type { CommandContext } from './command.ts';
import { CommandError, UsageError } from './errors.ts';
import { parseLanguageFlag, resolveSettings } from './flags.ts';
import { printMessage } from './output.ts';
import { requireListFlag, warnIfListLanguageDiffers } from './words-browse.ts';

/** `hangman words add`. */
export function runWordsAdd(context: CommandContext): void {
  const { store, flags, operands } = context;
  const name = flags.list ?? CUSTOM;
  const { language } = resolveSettings(context);
  const isNew = !findList(store, name, language);
  const entries = operands.map((word) => createEntry(word, flags.clue));
  const added = addEntries(store, name, language, entries);
  warnIfListLanguageDiffers(context);
  for (const { word } of entries.filter((entry) => !added.includes(entry))) {
    printMessage(`${quoted(word)} is already in ${clean(name)}, and stays as it was.`);
  }
  if (added.length > 0)
    printMessage(`Added ${count(added.length, 'word')} to ${isNew ? 'the new list ' : ''}${clean(name)}.`);
}

/** The lists that `remove` looks through. Within `all`, the player's own word goes first and a built-in twin stays. */
function getListsToSearch(context: CommandContext, list: WordList): WordList[] {
  const others = 'list' in context.flags ? [] : userLists(context.store, list.language);
  return [
    list,
    ...others,
    ...(others.length > 0 && list.language === DICTIONARY_LANGUAGE ? [dictionaryList(context.store)] : []),
  ];
}

/** `hangman words remove`. Nothing is changed unless every word is found. */
export function runWordsRemove(context: CommandContext): void {
  const list = requireListFlag(context);
  const holders = getListsToSearch(context, list);
  const found = context.operands.map((text) => {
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
    const where = 'list' in context.flags ? list.name : 'any list';
    throw new CommandError(`${quoted(text)} is not in ${where}; run "hangman words show" to check its spelling.`);
  });
  for (const { word, isOwn, language, listId, list: name } of found) {
    if (isOwn) removeEntry(context.store, listId, word);
    else setHidden(context.store, language, [word], true);
    printMessage(
      isOwn ? `Removed ${quoted(word)} from ${name}.` : `Hid ${quoted(word)}; "hangman words restore" brings it back.`,
    );
  }
}

/** `hangman words restore`. */
export function runWordsRestore(context: CommandContext): void {
  const { store, flags, operands } = context;
  const list = 'list' in flags ? requireListFlag(context) : undefined;
  const listed = list && new Set(list.entries().map(({ word }) => hiddenKey(list.language, word)));
  const language = parseLanguageFlag(context);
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
  printMessage(keys.size > 0 ? `Restored ${count(keys.size, 'word')}.` : 'No word is hidden.');
}

/** `hangman words create`. */
export function runWordsCreate(context: CommandContext): void {
  const [name = ''] = context.operands;
  createList(context.store, name, resolveSettings(context).language);
  printMessage(`Made the list ${clean(name)}.`);
}

/** `hangman words rename`. */
export function runWordsRename(context: CommandContext): void {
  const [from = '', to] = context.operands;
  const language = parseLanguageFlag(context);
  if (to === undefined && !language) throw new UsageError('Nothing would change; give a new name, or --language.');
  renameList(context.store, requireDeletableList(context.store, from).id, { name: to ?? from, language });
  printMessage(`The list is now ${clean(to ?? from)}${language ? `, in ${languageName(language)}` : ''}.`);
}

/** `hangman words delete`. */
export async function runWordsDelete(context: CommandContext): Promise<void> {
  const [name = ''] = context.operands;
  const list = requireDeletableList(context.store, name);
  const what = `${quoted(name)} and its ${count(list.count, 'word')}`;
  if (!(await (await import('./input.ts')).confirmDeletion(context, what))) return;
  deleteList(context.store, list.id);
  printMessage(`Deleted ${what}.`);
  printMessage('"hangman words undo" brings it back.');
}

/** `hangman words undo`. */
export function runWordsUndo({ store, flags }: CommandContext): void {
  const { list, replacement } = undoFromBackup(store, findLatestBackup(store, flags.list));
  const change = replacement ? 'its words were replaced' : 'it was deleted';
  printMessage(`${clean(list.name)} is back as it was before ${change}, with ${count(list.entries.length, 'word')}.`);
}
