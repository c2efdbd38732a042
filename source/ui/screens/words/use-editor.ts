/** The state of the word editor: the list and row in view, the search, and the changes that can be undone. */
import { useMemo, useState } from 'react';
import { availableLists, type ListedEntry, type WordList } from '../../../game/lists/catalog.ts';
import { CUSTOM } from '../../../storage/list-files.ts';
import type { Store } from '../../../storage/store.ts';
import { type Selection, useSelection } from '../../components/select.tsx';
import { type Draft, draftText } from '../../edit-text.ts';
import { type Services, useServices } from '../../services.ts';
import { useStateUntilNextKey, useStored } from '../../state/hooks.ts';
import { type Change, undoStoredChange } from './edits.ts';
import { matching } from './search.ts';

export interface Search {
  readonly draft: Draft;
  readonly isTyping: boolean;
}

export interface Editor {
  readonly lists: readonly WordList[];
  readonly list: WordList;
  /** The list that takes new words: the one in view, or `custom` while that is a built-in one. */
  readonly own: WordList;
  /** The list's entries, or those that the search finds. */
  readonly entries: readonly ListedEntry[];
  readonly selection: Selection;
  readonly search?: Search;
  /** What the latest key changed. */
  readonly message?: string;
  readonly show: (listId: string) => void;
  readonly setSearch: (search?: Search) => void;
  /** Shows a change that has been made, and keeps it to undo. */
  readonly report: (change: Change) => void;
  /** Undoes the latest change, if there is one. */
  readonly undo?: () => void;
}

function readLists(store: Store): WordList[] {
  return availableLists(store, store.settings.get().language);
}

function readHasBackups(store: Store): boolean {
  return store.words.backups.names().length > 0;
}

/** A change's text, with a warning if it is only in memory. */
export function describeChange({ store, t }: Services, { text }: Change): string {
  return store.home.isNotSaving ? t('editor-notSaved', { change: text }) : text;
}

/** Opens on the `custom` list. */
export function useEditor(): Editor {
  const services = useServices();
  const lists = useStored(readLists);
  const hasBackups = useStored(readHasBackups);
  const [id, setId] = useState(CUSTOM);
  const [search, setSearch] = useState<Search>();
  const [message, setMessage] = useStateUntilNextKey<string>();
  const [undos, setUndos] = useState<readonly (Change & { readonly listBefore: string })[]>([]);
  const custom = lists[0] as WordList;
  const list = lists.find((each) => each.id === id) ?? custom;
  const all = useMemo(() => list.entries(), [list]);
  const query = search ? draftText(search.draft) : '';
  const entries = useMemo(() => matching(all, query), [all, query]);
  const selection = useSelection(entries.length);
  const { t } = services;

  const show = (listId: string, place?: number): void => {
    if (listId === list.id && place === undefined) return;
    setSearch(undefined);
    setId(listId);
    selection.select(place ?? 0);
  };
  const report = (change: Change): void => {
    if (change.undo) setUndos([...undos, { ...change, listBefore: list.id }]);
    show(change.list ?? list.id, change.place);
    setMessage([describeChange(services, change), change.undo && t('editor-undoHint')].filter(Boolean).join(' '));
  };
  const undoLatest = (): void => {
    const latest = undos.at(-1);
    setUndos(undos.slice(0, -1));
    latest?.undo?.();
    const undone = latest ?? undoStoredChange(services);
    show(latest?.listBefore ?? undone.list ?? list.id);
    setMessage(t('editor-undone', { change: undone.text }));
  };
  const undo = undos.length > 0 || hasBackups ? undoLatest : undefined;
  const own = list.kind === 'user' ? list : custom;
  return { lists, list, own, entries, selection, search, message, show, setSearch, report, undo };
}
