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

  const { t } = services;
  const entry = entries[selection.index];
  const isNamed = list.kind === 'user' && list.id !== CUSTOM;
  const entryKeys: Bindings = !entry
    ? []
    : entry.levels === undefined
      ? [
          on('e', t('editor-edit'), () => setDialog({ kind: 'edit', list: own, entry })),
          on('d', t('editor-remove'), () => report(removeEntry(services, entry))),
        ]
      : [
          on('d', entry.isHidden ? t('editor-restore') : t('editor-hide'), () =>
            report(toggleHidden(services, list, entry)),
          ),
        ];
  const bindings: Bindings = search?.isTyping
    ? [
        on('enter', t('editor-done'), () =>
          setSearch(valueOf(search.draft) === '' ? undefined : { ...search, isTyping: false }),
        ),
        ...searchKeys,
        selection.binding,
      ]
    : [
        sideways(t('editor-list'), (by) =>
          editor.show(lists.at((lists.indexOf(list) + by) % lists.length)?.id ?? CUSTOM),
        ),
        on('a', t('editor-add'), () => setDialog({ kind: 'add', list: own })),
        on('i', t('editor-import'), () => setDialog({ kind: 'import', list: own })),
        ...entryKeys,
        undo !== undefined && on('u', t('editor-undo'), undo),
        (entry !== undefined || search !== undefined) &&
          on('/', t('editor-search'), () => onSearch(search?.draft ?? draftOf())),
        entry !== undefined && on('enter', t('editor-play'), () => playList(list)),
        entry !== undefined && on('o', t('editor-export'), () => setDialog({ kind: 'export', list })),
        on('n', t('editor-newList'), () => setDialog({ kind: 'newList', list })),
        isNamed && on('r', t('editor-rename'), () => setDialog({ kind: 'rename', list })),
        isNamed && on('x', t('editor-deleteList'), () => setDialog({ kind: 'delete', list })),
        entry !== undefined && on('s', t('editor-statistics'), () => setDialog({ kind: 'statistics', list })),
        {
          keys: ['paste'],
          unmarked: SEVERAL_LINES,
          run: async (key) => setDialog({ kind: 'import', list: own, first: await readPaste(key.text) }),
        },
        { ...selection.binding, isHelpOnly: true },
      ];
  const position = t('editor-position', { position: selection.index + 1, words: entries.length });
  return (
    <Screen
      title={t('editor-title')}
      status={[[isNarrow ? position : `${languageOf(list.language).name} · ${position}`, 'faint']]}
      bindings={bindings}
      escape={search && on('escape', t('editor-clear'), () => setSearch(undefined))}
    >
      <EntryList editor={editor} onSearch={onSearch} />
    </Screen>
  );
}
