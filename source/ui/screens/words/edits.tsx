/** What each editing key of the word editor does, and how it is undone. */

import { UserError } from '../../../errors.ts';
import { type ListedEntry, userLists, type WordList } from '../../../game/lists/catalog.ts';
import * as editing from '../../../game/lists/editing.ts';
import * as lists from '../../../game/lists/own-lists.ts';
import { count, languageName, quoted } from '../../../messages/en/grammar.ts';
import { readListFrom } from '../../../storage/files.ts';
import { CUSTOM, type StoredList } from '../../../storage/list-files.ts';
import { clean, type Entry, entryOf, wordKey } from '../../../words/entry.ts';
import { type Bindings, on } from '../../bindings.ts';
import type { Navigation, Services } from '../../context.ts';
import { ChoiceScreen } from '../choice.tsx';
import { FormScreen } from '../form.tsx';
import { ImportScreen } from './import.tsx';
import { ImportPreview, type ImportTarget, PASTE } from './import-preview.tsx';
import { ListForm } from './list-form.tsx';
import { ListStatistics } from './list-statistics.tsx';

/** A change that has been made. */
export interface Change {
  readonly text: string;
  /** The id of the list to show now, and the row if it is another than before. */
  readonly list: string;
  readonly place?: number;
  /** The list to show after an undo. */
  readonly listBefore: string;
  readonly undo?: () => void;
}

/** A change as an edit reports it. By default the list on screen stays. */
type Report = (change: Partial<Change> & Pick<Change, 'text'>) => void;

/** `own` takes the words that are added: the list on screen, or `custom` while that is a built-in one. */
function entryBindings(
  { store, go }: Services,
  [list, own]: readonly [WordList, WordList],
  selected: ListedEntry | undefined,
  report: Report,
  importPaste: (text: string, show: Navigation['push']) => Promise<void>,
): Bindings {
  const placeOf = (word: string): number => own.entries().findIndex((entry) => wordKey(entry.word) === wordKey(word));
  const ask = (title: string, old: Entry | undefined, save: (entry: Entry) => void): void => {
    const check = (text: string): void => {
      const { word } = entryOf(text);
      editing.checkEntry({ word, clue: null });
      const isTaken = wordKey(word) !== wordKey(old?.word ?? '') && placeOf(word) >= 0;
      if (isTaken) throw new UserError(`${quoted(word)} is already in ${own.name}.`);
    };
    const fields = [
      { label: 'Word', initial: old?.word, about: 'A word or phrase, in any language.', check },
      { label: 'Clue', initial: old?.clue ?? '', about: 'A clue is optional. Enter saves.' },
    ];
    const submit = ([word = '', clue]: readonly string[]): void => {
      save(entryOf(word, clue));
      go.back();
    };
    go.push(
      <FormScreen
        title={title}
        fields={fields}
        action="save"
        onSubmit={submit}
        onLines={old ? undefined : ({ text }) => importPaste(text, go.replace)}
      />,
    );
  };

  const add = (entry: Entry): void => {
    if (editing.addToList(store, own.id, [entry]).length === 0) {
      throw new UserError(`${quoted(entry.word)} is already in ${own.name}.`);
    }
    const undo = (): void => editing.takeBackEntries(store, own.id, [entry]);
    report({ text: `Added ${quoted(entry.word)}.`, list: own.id, place: placeOf(entry.word), undo });
  };
  const edit = (shown: Entry, typed: Entry): void => {
    const [before, after] = editing.replaceEntry(store, own.id, shown, typed);
    report({ text: `Saved ${quoted(after.word)}.`, undo: () => editing.replaceEntry(store, own.id, after, before) });
  };
  const remove = ({ word }: Entry): void => {
    const removal = editing.removeEntry(store, own.id, word);
    report({ text: `Removed ${quoted(word)}.`, undo: removal && (() => editing.restoreEntry(store, own.id, removal)) });
  };
  const hide = ({ word, isHidden = false }: ListedEntry): void => {
    editing.setHidden(store, list.language, [word], !isHidden);
    const undo = (): void => editing.setHidden(store, list.language, [word], isHidden);
    report({ text: `${isHidden ? 'Restored' : 'Hid'} ${quoted(word)}.`, undo });
  };
  const adding = on('a', 'add', () => ask(`Add to ${own.name}`, undefined, add));
  if (!selected) return [adding];
  if (selected.level !== null) return [adding, on('d', selected.isHidden ? 'restore' : 'hide', () => hide(selected))];
  return [
    adding,
    on('e', 'edit', () => ask('Edit', selected, (entry) => edit(selected, entry))),
    on('d', 'remove', () => remove(selected)),
  ];
}

function listBindings({ store, go }: Services, list: WordList, hasWords: boolean, report: Report): Bindings {
  const create = (name: string, language: string): void => {
    const id = lists.createList(store, name, language);
    report({ text: `Made ${clean(name)}. Press a to add a word, or i to import a file.`, list: id });
  };
  const rename = (name: string, language: string): void => {
    // A field that was left as it was shown must not undo another copy's change to it.
    const [isRenamed, isMoved] = [clean(name) !== list.name, language !== list.language];
    const changed = (from: Pick<StoredList, 'name' | 'language'>) => ({
      ...(isRenamed && { name: from.name }),
      ...(isMoved && { language: from.language }),
    });
    const before = lists.renameList(store, list.id, changed({ name, language }));
    const now = { ...before, ...changed({ name, language }) };
    report({
      text: `The list is now ${clean(now.name)}, in ${languageName(now.language ?? language)}.`,
      undo: () => lists.renameList(store, list.id, changed(before)),
    });
  };
  const drop = (): void => {
    const deleted = lists.deleteList(store, list.id);
    go.back();
    report({ text: `Deleted ${list.name}.`, list: CUSTOM, undo: () => lists.restoreList(store, deleted) });
  };
  const confirmDrop = (): void => {
    const choices = [
      { label: 'No, keep it', run: go.back },
      { label: 'Yes, delete it', run: drop },
    ];
    go.push(
      <ChoiceScreen
        title="Delete list"
        text={[`Delete ${quoted(list.name)} and its ${count(list.size(), 'word')}?`]}
        choices={choices}
      />,
    );
  };
  const isNamed = list.kind === 'user' && list.id !== CUSTOM;
  return [
    on('n', 'new list', () => go.push(<ListForm title="New list" language={list.language} onSave={create} />)),
    isNamed &&
      on('r', 'rename', () =>
        go.push(<ListForm title="Rename list" list={list} language={list.language} onSave={rename} />),
      ),
    isNamed && on('x', 'delete list', confirmDrop),
    hasWords && on('s', 'statistics', () => go.push(<ListStatistics list={list} />)),
  ];
}

/** The bindings that change the selected entry, and those that change whole lists. */
export function editingBindings(
  services: Services,
  list: WordList,
  selected: ListedEntry | undefined,
  onChange: (change: Change) => void,
): { readonly entryKeys: Bindings; readonly listKeys: Bindings } {
  const { store, go } = services;
  const report: Report = (change) => onChange({ list: list.id, listBefore: list.id, ...change });
  const own = list.kind === 'user' ? list : (userLists(store, list.language)[0] as WordList);
  const save: ImportTarget['onSave'] = (entries, newList) => {
    const id = newList ? lists.createList(store, newList.name, newList.language) : own.id;
    const added = editing.addToList(store, id, entries);
    const had = entries.length > added.length ? `; it already had ${entries.length - added.length}` : '';
    report({
      text: `Added ${count(added.length, 'word')} to ${clean(newList?.name ?? own.name)}${had}.`,
      list: id,
      place: 0,
      undo: () => editing.takeBackEntries(store, id, added),
    });
  };
  const target = { into: own.name, language: list.language, onSave: save };
  const importing = on('i', 'import', () => go.push(<ImportScreen {...target} />));
  const importPaste = async (text: string, show: Navigation['push']): Promise<void> => {
    const source = { name: PASTE, bytes: Buffer.from(text) };
    show(<ImportPreview source={source} first={await readListFrom(source, { cutClues: true })} {...target} />);
  };
  const [adding = false, ...others] = entryBindings(services, [list, own], selected, report, importPaste);
  return {
    entryKeys: [adding, importing, ...others, { keys: ['paste'], run: ({ text }) => importPaste(text, go.push) }],
    listKeys: listBindings(services, list, selected !== undefined, report),
  };
}
