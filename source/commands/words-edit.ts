/** The `words` commands that change lists. */

import {
  dictionaryList,
  findList,
  hiddenKey,
  type ListedEntry,
  userLists,
  type WordList,
} from '../game/lists/catalog.ts';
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

/** Runs `hangman words add`. */
export function runWordsAdd(context: CommandContext): void {
  const { store, flags, operands } = context;
  const listName = flags.list ?? CUSTOM;
  const { language } = resolveSettings(context);
  const isNewList = !findList(store, listName, language);
  const entries = operands.map((word) => createEntry(word, flags.clue));
  const added = addEntries(store, listName, language, entries);
  warnIfListLanguageDiffers(context);
  for (const { word } of entries.filter((entry) => !added.includes(entry))) {
    printMessage(`${quoted(word)} is already in ${clean(listName)}, and stays as it was.`);
  }
  if (added.length === 0) return;
  printMessage(`Added ${count(added.length, 'word')} to ${isNewList ? 'the new list ' : ''}${clean(listName)}.`);
}

/**
 * Returns the lists in which `words remove` looks for a word, in order. In `all`, a word that the player added comes
 * before the same built-in word, so only the player's is removed.
 */
function getListsToSearch(context: CommandContext, list: WordList): WordList[] {
  if ('list' in context.flags) return [list];
  const playerLists = userLists(context.store, list.language);
  const lists = [list, ...playerLists];
  if (playerLists.length > 0 && list.language === DICTIONARY_LANGUAGE) lists.push(dictionaryList(context.store));
  return lists;
}

/** Finds a word in the first list that has it. Returns its entry and that list's language. */
function findInLists(lists: readonly WordList[], word: string): { entry: ListedEntry; language: string } | undefined {
  for (const list of lists) {
    const entries = list.entries();
    const words = entries.map((entry) => entry.word);
    const entry = entries[findWordIndex(words, word, list.language)];
    if (entry) return { entry, language: list.language };
  }
  return undefined;
}

/** Runs `hangman words remove`. A built-in word is hidden instead. Nothing is changed unless every word is found. */
export function runWordsRemove(context: CommandContext): void {
  const { store, flags, operands } = context;
  const list = requireListFlag(context);
  const listsToSearch = getListsToSearch(context, list);
  const matches = operands.map((word) => {
    const match = findInLists(listsToSearch, clean(word));
    if (match) return match;
    const searched = 'list' in flags ? list.name : 'any list';
    throw new CommandError(`${quoted(word)} is not in ${searched}; run "hangman words show" to check its spelling.`);
  });
  for (const { entry, language } of matches) {
    const isBuiltIn = entry.levels !== undefined;
    if (isBuiltIn) {
      setHidden(store, language, [entry.word], true);
      printMessage(`Hid ${quoted(entry.word)}; "hangman words restore" brings it back.`);
    } else {
      removeEntry(store, entry.listId, entry.word);
      printMessage(`Removed ${quoted(entry.word)} from ${entry.list}.`);
    }
  }
}

/** Returns the word in a key that `hiddenKey` made. Such a key is a language tag, a space and the word. */
function getHiddenWord(key: string): string {
  return key.slice(key.indexOf(' ') + 1);
}

/** Returns the keys of the hidden words, filtered by `--list` and `--language`. */
function findHiddenKeys(context: CommandContext): string[] {
  const list = 'list' in context.flags ? requireListFlag(context) : undefined;
  const keysInList = list && new Set(list.entries().map(({ word }) => hiddenKey(list.language, word)));
  const language = parseLanguageFlag(context);
  return context.store.words
    .hidden()
    .filter((key) => !keysInList || keysInList.has(key))
    .filter((key) => !language || key.startsWith(`${language} `));
}

/** Runs `hangman words restore`. Nothing is changed unless every given word is hidden. */
export function runWordsRestore(context: CommandContext): void {
  const hiddenKeys = findHiddenKeys(context);
  const hiddenWords = hiddenKeys.map(getHiddenWord);
  const requestedWords = context.operands.map((word) => wordKey(clean(word)));
  const notHidden = requestedWords.find((word) => !hiddenWords.includes(word));
  if (notHidden !== undefined) {
    throw new CommandError(
      `${quoted(notHidden)} is not hidden; run "hangman words restore" to bring back every hidden word.`,
    );
  }
  const restoresAll = requestedWords.length === 0;
  const keys = new Set(hiddenKeys.filter((key) => restoresAll || requestedWords.includes(getHiddenWord(key))));
  if (keys.size === 0) return printMessage('No word is hidden.');
  setHiddenKeys(context.store, keys, false);
  printMessage(`Restored ${count(keys.size, 'word')}.`);
}

/** Runs `hangman words create`. */
export function runWordsCreate(context: CommandContext): void {
  const [name = ''] = context.operands;
  createList(context.store, name, resolveSettings(context).language);
  printMessage(`Made the list ${clean(name)}.`);
}

/** Runs `hangman words rename`, which can also change a list's language. */
export function runWordsRename(context: CommandContext): void {
  const [oldName = '', newName] = context.operands;
  const language = parseLanguageFlag(context);
  if (newName === undefined && !language) throw new UsageError('Nothing would change; give a new name, or --language.');
  const name = newName ?? oldName;
  renameList(context.store, requireDeletableList(context.store, oldName).id, { name, language });
  const languageNote = language ? `, in ${languageName(language)}` : '';
  printMessage(`The list is now ${clean(name)}${languageNote}.`);
}

/** Runs `hangman words delete`. */
export async function runWordsDelete(context: CommandContext): Promise<void> {
  const [name = ''] = context.operands;
  const list = requireDeletableList(context.store, name);
  const description = `${quoted(name)} and its ${count(list.count, 'word')}`;
  const { confirmDeletion } = await import('./input.ts');
  if (!(await confirmDeletion(context, description))) return;
  deleteList(context.store, list.id);
  printMessage(`Deleted ${description}.`);
  printMessage('"hangman words undo" brings it back.');
}

/** Runs `hangman words undo`. */
export function runWordsUndo({ store, flags }: CommandContext): void {
  const { list, replacement } = undoFromBackup(store, findLatestBackup(store, flags.list));
  const change = replacement ? 'its words were replaced' : 'it was deleted';
  printMessage(`${clean(list.name)} is back as it was before ${change}, with ${count(list.entries.length, 'word')}.`);
}
