/** The word editor: browses every list, and changes the player's own. */
import { type ReactElement, useState } from 'react';
import { languageOf } from '../../../storage/languages.ts';
import { CUSTOM } from '../../../storage/list-files.ts';
import { type Bindings, on, SEVERAL_LINES, sideways } from '../../bindings.ts';
import { Screen } from '../../components/screen.tsx';
import { useFieldKeys } from '../../components/text-field.tsx';
import { type Draft, draftOf, valueOf } from '../../edit-text.ts';
import { useLayout } from '../../layout.ts';
import { useServices } from '../../services.ts';
import { useGames } from '../../state/playing.ts';
import { type Dialog, EditorDialog } from './dialogs.tsx';
import { removeEntry, toggleHidden } from './edits.ts';
import { EntryList } from './entry-list.tsx';
import { readPaste } from './import/read-source.ts';
import { useEditor } from './use-editor.ts';

/** The list in view with its keys, or a dialog over it. */
export function WordsScreen(): ReactElement {
  const services = useServices();
  const { isNarrow } = useLayout();
  const { playList } = useGames();
  const editor = useEditor();
  const [dialog, setDialog] = useState<Dialog>();
  const { lists, list, own, entries, selection, search, setSearch, report, undo } = editor;
  const onSearch = (draft: Draft): void => {
    setSearch({ draft, isTyping: true });
    selection.select(0);
  };
  const searchKeys = useFieldKeys({ draft: search?.draft ?? draftOf(), onChange: onSearch });
  if (dialog) return <EditorDialog dialog={dialog} onChange={report} onOpen={setDialog} />;

  const { editor: text } = services.messages;
  const entry = entries[selection.index];
  const isNamed = list.kind === 'user' && list.id !== CUSTOM;
  const entryKeys: Bindings = !entry
    ? []
    : entry.levels === undefined
      ? [
          on('e', text.edit, () => setDialog({ kind: 'edit', list: own, entry })),
          on('d', text.remove, () => report(removeEntry(services, entry))),
        ]
      : [on('d', entry.isHidden ? text.restore : text.hide, () => report(toggleHidden(services, list, entry)))];
  const bindings: Bindings = search?.isTyping
    ? [
        on('enter', text.done, () =>
          setSearch(valueOf(search.draft) === '' ? undefined : { ...search, isTyping: false }),
        ),
        ...searchKeys,
        selection.binding,
      ]
    : [
        sideways(text.list, (by) => editor.show(lists.at((lists.indexOf(list) + by) % lists.length)?.id ?? CUSTOM)),
        on('a', text.add, () => setDialog({ kind: 'add', list: own })),
        on('i', text.import, () => setDialog({ kind: 'import', list: own })),
        ...entryKeys,
        undo !== undefined && on('u', text.undo, undo),
        (entry !== undefined || search !== undefined) &&
          on('/', text.search, () => onSearch(search?.draft ?? draftOf())),
        entry !== undefined && on('enter', text.play, () => playList(list)),
        entry !== undefined && on('o', text.export, () => setDialog({ kind: 'export', list })),
        on('n', text.newList, () => setDialog({ kind: 'newList', list })),
        isNamed && on('r', text.rename, () => setDialog({ kind: 'rename', list })),
        isNamed && on('x', text.deleteList, () => setDialog({ kind: 'delete', list })),
        entry !== undefined && on('s', text.statistics, () => setDialog({ kind: 'statistics', list })),
        {
          keys: ['paste'],
          unmarked: SEVERAL_LINES,
          run: async (key) => setDialog({ kind: 'import', list: own, first: await readPaste(key.text) }),
        },
        { ...selection.binding, isHelpOnly: true },
      ];
  const position = text.position(selection.index + 1, entries.length);
  return (
    <Screen
      title={text.title}
      status={[[isNarrow ? position : `${languageOf(list.language).name} · ${position}`, 'faint']]}
      bindings={bindings}
      escape={search && on('escape', text.clear, () => setSearch(undefined))}
    >
      <EntryList editor={editor} onSearch={onSearch} />
    </Screen>
  );
}
