/** The word editor's state: the current list and row, the search, and the undo stack. */
import { useMemo, useState } from 'react';
import { availableLists, type ListedEntry, type WordList } from '../../../game/lists/catalog.ts';
import { CUSTOM } from '../../../storage/list-files.ts';
import type { Store } from '../../../storage/store.ts';
import { type Selection, useSelection } from '../../components/select.tsx';
import { type Draft, draftText } from '../../edit-text.ts';
import { type Services, useServices } from '../../services.ts';
import { useStateUntilNextKey, useStored } from '../../state/hooks.ts';
import { type Change, undoLatestBackup } from './edits.ts';
import { searchEntries } from './search.ts';

/** An active search. It still filters the list after the player has finished typing. */
export interface Search {
  readonly draft: Draft;
  readonly isTyping: boolean;
}

/** The word editor's state, and the functions that update it. */
export interface Editor {
  readonly lists: readonly WordList[];
  /** The list that is shown. */
  readonly list: WordList;
  /** The list that new words go into: the one that is shown, or `custom` if that is built in. */
  readonly targetList: WordList;
  /** The entries of the list that is shown, filtered by the search. */
  readonly entries: readonly ListedEntry[];
  readonly selection: Selection;
  readonly search?: Search;
  /** Describes the latest change, until the next key is pressed. */
  readonly message?: string;
  readonly showList: (listId: string) => void;
  readonly setSearch: (search?: Search) => void;
  /** Shows the result of a change that has been made, and pushes the change on the undo stack. */
  readonly recordChange: (change: Change) => void;
  /** Undoes the latest change. It is `undefined` if there is nothing to undo. */
  readonly undo?: () => void;
}

/** A change on the undo stack, with the list that was shown when it was made. */
interface UndoItem extends Change {
  readonly shownListId: string;
}

function readLists(store: Store): WordList[] {
  return availableLists(store, store.settings.get().language);
}

function readHasBackups(store: Store): boolean {
  return store.words.backups.names().length > 0;
}

/** Returns a change's message, with a warning if the change could not be saved to disk. */
export function describeChange({ store, t }: Services, { text }: Change): string {
  return store.home.isNotSaving ? t('editor-notSaved', { change: text }) : text;
}

/** Holds the word editor's state. The `custom` list is shown first. */
export function useEditor(): Editor {
  const services = useServices();
  const { t } = services;
  const lists = useStored(readLists);
  const hasBackups = useStored(readHasBackups);
  const [currentListId, setCurrentListId] = useState(CUSTOM);
  const [search, setSearch] = useState<Search>();
  const [message, setMessage] = useStateUntilNextKey<string>();
  const [undoStack, setUndoStack] = useState<readonly UndoItem[]>([]);
  const customList = lists[0] as WordList;
  const list = lists.find(({ id }) => id === currentListId) ?? customList;
  const allEntries = useMemo(() => list.entries(), [list]);
  const query = search ? draftText(search.draft) : '';
  const entries = useMemo(() => searchEntries(allEntries, query), [allEntries, query]);
  const selection = useSelection(entries.length);

  const showList = (listId: string, rowIndex?: number): void => {
    if (listId === list.id && rowIndex === undefined) return;
    setSearch(undefined);
    setCurrentListId(listId);
    selection.select(rowIndex ?? 0);
  };
  const recordChange = (change: Change): void => {
    if (change.undo) setUndoStack([...undoStack, { ...change, shownListId: list.id }]);
    showList(change.listId ?? list.id, change.rowIndex);
    const description = describeChange(services, change);
    setMessage(change.undo ? `${description} ${t('editor-undoHint')}` : description);
  };
  const undoLatest = (): void => {
    const latest = undoStack.at(-1);
    setUndoStack(undoStack.slice(0, -1));
    latest?.undo?.();
    // With an empty stack, undo falls back on the backups on disk, which may be from an earlier run.
    const undone = latest ?? undoLatestBackup(services);
    showList(latest?.shownListId ?? undone.listId ?? list.id);
    setMessage(t('editor-undone', { change: undone.text }));
  };
  const undo = undoStack.length > 0 || hasBackups ? undoLatest : undefined;
  const targetList = list.kind === 'user' ? list : customList;
  return { lists, list, targetList, entries, selection, search, message, showList, setSearch, recordChange, undo };
}
