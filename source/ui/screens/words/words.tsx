/** The word editor: browses every list, and changes the player's own. */

import { type ReactElement, useMemo, useState } from 'react';
import { type ListedEntry, listsOf, type WordList } from '../../../game/lists/catalog.ts';
import { changeSetting } from '../../../game/players/settings.ts';
import { capitalised, count, formatNumber, languageName } from '../../../messages/en/grammar.ts';
import { CUSTOM } from '../../../storage/list-files.ts';
import type { Store } from '../../../storage/store.ts';
import { wordKey } from '../../../words/entry.ts';
import { type Bindings, on, sideways } from '../../bindings.ts';
import { Lines } from '../../components/lines.tsx';
import { Screen } from '../../components/screen.tsx';
import { TextField } from '../../components/text-field.tsx';
import { useApp } from '../../context.ts';
import { type Draft, draftOf, editBindings, valueOf } from '../../edit-text.ts';
import { listLines, useSelection } from '../../selection.ts';
import { BLANK, clamp, fit, type Line, reserve, widthOf, wrap } from '../../text.ts';
import { type Change, editingBindings } from './edits.tsx';
import { matching } from './search.ts';

/** The names of the lists around the current one, as many as fit. The list to play has a star. */
function tabLine(lists: readonly WordList[], current: number, playing: string, width: number): Line {
  const tabs = lists.map(({ name }, at): Line => {
    const label = `${wordKey(name) === wordKey(playing) ? '★ ' : ''}${name}`;
    return [at === current ? [`[${label}]`, 'accent'] : [` ${label} `, 'faint'], ' '];
  });
  const fits = (from: number, to: number): boolean => widthOf(tabs.slice(from, to).flat()) + 3 <= width;
  let [from, to] = [0, current + 1];
  while (from < current && !fits(from, Math.min(tabs.length, current + 2))) from++;
  while (to < tabs.length && fits(from, to + 1)) to++;
  return [['‹ ', 'faint'], ...tabs.slice(from, to).flat(), ['›', 'faint']];
}

function entryLine({ word, clue, level, isHidden }: ListedEntry, wordWidth: number, width: number): Line {
  const mark = isHidden ? 'hidden' : (level ?? '');
  const about: Line = [
    [mark ? mark.padEnd(8) : '', isHidden ? 'bad' : 'faint'],
    [width >= 60 || !mark ? (clue ?? '') : '', 'faint'],
  ];
  return [[`${fit(word, wordWidth)}  `, isHidden ? 'faint' : 'plain'], ...about];
}

function whyEmpty(store: Store, { kind, id }: WordList): string {
  const problem = kind === 'user' && store.words.problemWith(id);
  if (problem) return `${capitalised(problem)}. Its words are left alone.`;
  return 'No words here yet. Press a to add one, or i to import a file.';
}

/** Opens on the `custom` list. */
export function WordsScreen(): ReactElement {
  const app = useApp();
  const { store } = app;
  const settings = store.settings.get();
  const stored = store.words.get();
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- the lists must be read again when what is stored changes
  const lists = useMemo(() => listsOf(store, settings.language), [store, settings.language, stored]);
  const [id, setId] = useState(CUSTOM);
  const current = Math.max(
    0,
    lists.findIndex((each) => each.id === id),
  );
  const list = lists[current] as WordList;
  const [search, setSearch] = useState<{ readonly draft: Draft; readonly isTyping: boolean }>();
  const [message, setMessage] = useState<{ readonly text: string; readonly atKey: number }>();
  const [undos, setUndos] = useState<readonly Change[]>([]);
  const all = useMemo(() => list.entries(), [list]);
  const query = search ? valueOf(search.draft) : '';
  const entries = useMemo(() => matching(all, query), [all, query]);
  const { index, select, binding } = useSelection(entries.length);

  const show = (listId: string, place = 0): void => {
    if (listId !== list.id) setSearch(undefined);
    setId(listId);
    select(place);
  };
  const say = (text: string): void => setMessage({ text, atKey: app.keysPressed() });
  const onChange = (change: Change): void => {
    if (change.undo) setUndos([...undos, change]);
    if (change.place !== undefined) setSearch(undefined);
    show(change.list, change.place ?? (change.list === list.id ? index : 0));
    const text = store.home.isNotSaving ? `Only until you quit: ${change.text}` : change.text;
    say(change.undo ? `${text} u undoes it.` : text);
  };
  const undo = (change: Change): void => {
    setUndos(undos.slice(0, -1));
    change.undo?.();
    show(change.listBefore, change.listBefore === list.id ? index : 0);
    say(`Undone: ${change.text}`);
  };
  const choose = (): void => {
    if (list.size() === 0) return say('This list is empty. Add some words to play it.');
    changeSetting(store, 'list', list.name);
    say(`★ Play now deals from ${list.name}.`);
  };
  const onSearch = (draft: Draft): void => {
    setSearch({ draft, isTyping: true });
    select(0);
  };

  const lastChange = undos.at(-1);
  const { entryKeys, listKeys } = editingBindings(app, list, entries[index], onChange);
  const bindings: Bindings = search?.isTyping
    ? [
        on('enter', 'done', () => setSearch(query === '' ? undefined : { ...search, isTyping: false })),
        on('escape', 'clear', () => setSearch(undefined)),
        ...editBindings(search.draft, onSearch),
        binding,
      ]
    : [
        sideways('list', (by) => show(lists.at((current + by) % lists.length)?.id ?? CUSTOM)),
        ...entryKeys,
        lastChange !== undefined && on('u', 'undo', () => undo(lastChange)),
        all.length > 0 && on('/', 'search', () => onSearch(search?.draft ?? draftOf())),
        on('enter', 'play this list', choose),
        ...listKeys,
        search !== undefined && on('escape', 'clear', () => setSearch(undefined)),
        { keys: binding.keys, run: binding.run },
      ];

  const size = entries.length > 0 ? `${formatNumber(index + 1)} of ${count(entries.length, 'word')}` : count(0, 'word');
  const status: Line = [[app.size.columns >= 60 ? `${languageName(list.language)} · ${size}` : size, 'faint']];
  return (
    <Screen title="Words" status={status} bindings={bindings}>
      {({ width: room, height: tall }) => {
        const [width, height] = [Math.min(room, 120), Math.min(tall, 44)];
        const gap = height > 10 ? [BLANK] : [];
        const entry = entries[index];
        const said = message?.atKey === app.keysPressed() ? wrap(message.text, width, 'good') : undefined;
        const detail = said ?? (entry ? wrap([entry.word, entry.clue].filter(Boolean).join(': '), width) : []);
        const below = [...gap, ...reserve(clamp(detail, 2), 2)];
        const rows = height - 1 - gap.length - below.length - (search ? 1 : 0);
        const longest = all.slice(0, 500).reduce((most, { word }) => Math.max(most, word.length), 12);
        const wordWidth = Math.min(longest, width < 60 ? width - 12 : Math.floor(width / 3));
        const empty = search
          ? 'No word matches. Esc clears the search.'
          : `${whyEmpty(store, list)} ← → show the other lists.`;
        const lines = entry
          ? listLines(entries.length, index, rows, (at) => entryLine(entries[at] ?? entry, wordWidth, width))
          : wrap(empty, width);
        return (
          <>
            <Lines width={width} lines={[tabLine(lists, current, settings.list, width), ...gap]} />
            {search && <TextField label="Search" draft={search.draft} hasFocus={search.isTyping} width={width} />}
            <Lines width={width} lines={[...reserve(lines.slice(0, rows), rows), ...below]} />
          </>
        );
      }}
    </Screen>
  );
}
