/** The word editor: browses every list, and changes the player's own. */
import { type ReactElement, useState } from 'react';
import { languageOf } from '../../../storage/languages.ts';
import { CUSTOM } from '../../../storage/list-files.ts';
import { type Bindings, bindKey, bindLeftRight, MULTILINE_PASTE_TEST } from '../../bindings.ts';
import { Screen } from '../../components/screen.tsx';
import { useFieldBindings } from '../../components/text-field.tsx';
import { createDraft, type Draft, draftText } from '../../edit-text.ts';
import { useLayout } from '../../layout.ts';
import { useServices } from '../../services.ts';
import { useGameActions } from '../../state/playing.ts';
import { type Dialog, EditorDialog } from './dialogs.tsx';
import { removeEntry, toggleHidden } from './edits.ts';
import { EntryList } from './entry-list.tsx';
import { readPaste } from './import/read-source.ts';
import { useEditor } from './use-editor.ts';

/** The list in view with its keys, or a dialog over it. */
export function WordsScreen(): ReactElement {
  const services = useServices();
  const { isNarrow } = useLayout();
  const { playList } = useGameActions();
  const editor = useEditor();
  const [dialog, setDialog] = useState<Dialog>();
  const { lists, list, own, entries, selection, search, setSearch, report, undo } = editor;
  const onSearch = (draft: Draft): void => {
    setSearch({ draft, isTyping: true });
    selection.select(0);
  };
  const searchKeys = useFieldBindings({ draft: search?.draft ?? createDraft(), onChange: onSearch });
  if (dialog) return <EditorDialog dialog={dialog} onChange={report} onOpen={setDialog} />;

  const { t } = services;
  const entry = entries[selection.index];
  const isNamed = list.kind === 'user' && list.id !== CUSTOM;
  const entryKeys: Bindings = !entry
    ? []
    : entry.levels === undefined
      ? [
          bindKey('e', t('editor-edit'), () => setDialog({ kind: 'edit', list: own, entry })),
          bindKey('d', t('editor-remove'), () => report(removeEntry(services, entry))),
        ]
      : [
          bindKey('d', entry.isHidden ? t('editor-restore') : t('editor-hide'), () =>
            report(toggleHidden(services, list, entry)),
          ),
        ];
  const bindings: Bindings = search?.isTyping
    ? [
        bindKey('enter', t('editor-done'), () =>
          setSearch(draftText(search.draft) === '' ? undefined : { ...search, isTyping: false }),
        ),
        ...searchKeys,
        selection.binding,
      ]
    : [
        bindLeftRight(t('editor-list'), (by) =>
          editor.show(lists.at((lists.indexOf(list) + by) % lists.length)?.id ?? CUSTOM),
        ),
        bindKey('a', t('editor-add'), () => setDialog({ kind: 'add', list: own })),
        bindKey('i', t('editor-import'), () => setDialog({ kind: 'import', list: own })),
        ...entryKeys,
        undo !== undefined && bindKey('u', t('editor-undo'), undo),
        (entry !== undefined || search !== undefined) &&
          bindKey('/', t('editor-search'), () => onSearch(search?.draft ?? createDraft())),
        entry !== undefined && bindKey('enter', t('editor-play'), () => playList(list)),
        entry !== undefined && bindKey('o', t('editor-export'), () => setDialog({ kind: 'export', list })),
        bindKey('n', t('editor-newList'), () => setDialog({ kind: 'newList', list })),
        isNamed && bindKey('r', t('editor-rename'), () => setDialog({ kind: 'rename', list })),
        isNamed && bindKey('x', t('editor-deleteList'), () => setDialog({ kind: 'delete', list })),
        entry !== undefined && bindKey('s', t('editor-statistics'), () => setDialog({ kind: 'statistics', list })),
        {
          keys: ['paste'],
          unmarkedPasteTest: MULTILINE_PASTE_TEST,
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
      escape={search && bindKey('escape', t('editor-clear'), () => setSearch(undefined))}
    >
      <EntryList editor={editor} onSearch={onSearch} />
    </Screen>
  );
}
