/** The word editor, in which the player browses all lists and edits their own. */
import { type ReactElement, useMemo, useState } from 'react';
import type { ListedEntry } from '../../../game/lists/catalog.ts';
import { languageOf } from '../../../storage/languages.ts';
import { CUSTOM } from '../../../storage/list-files.ts';
import { type Bindings, bindKey, bindLeftRight, MULTILINE_PASTE_TEST } from '../../bindings.ts';
import { Screen } from '../../components/screen.tsx';
import { useFieldBindings } from '../../components/text-field.tsx';
import { createDraft, type Draft, draftText } from '../../edit-text.ts';
import { useLayout } from '../../layout.ts';
import { useServices } from '../../services.ts';
import { usePlayTopic } from '../../state/mode-choice.ts';
import { dependsOnRule } from './answer-rule-dialog.tsx';
import { type Dialog, EditorDialog } from './dialogs.tsx';
import { removeEntryAction, toggleHiddenAction } from './edits.ts';
import { EntryList } from './entry-list.tsx';
import { loadPastedText } from './import/load-source.ts';
import { type Search, useEditor } from './use-editor.ts';

/** Renders the current list with its key bindings, or the dialog that is open. */
export function WordsScreen(): ReactElement {
  const services = useServices();
  const { isNarrow } = useLayout();
  const playTopic = usePlayTopic();
  const editor = useEditor();
  const [dialog, setDialog] = useState<Dialog>();
  const { lists, list, targetList, entries, selection, search, setSearch, showList, recordChange, undo } = editor;
  const searchDraft = search?.draft ?? createDraft();
  const editSearch = (draft: Draft): void => {
    setSearch({ draft, isTyping: true });
    selection.select(0);
  };
  const searchFieldBindings = useFieldBindings({ draft: searchDraft, onChange: editSearch });
  const hasNotes = useMemo(() => list.kind === 'user' && list.entries().some(dependsOnRule), [list]);
  if (dialog) return <EditorDialog dialog={dialog} onChange={recordChange} onOpen={setDialog} />;

  const { t } = services;
  const selectedEntry = entries[selection.index];
  const hasEntries = selectedEntry !== undefined;
  const canRenameOrDelete = list.kind === 'user' && list.id !== CUSTOM;

  const showAdjacentList = (step: number): void => {
    const adjacent = lists.at((lists.indexOf(list) + step) % lists.length);
    showList(adjacent?.id ?? CUSTOM);
  };
  const importPaste = async (text: string): Promise<void> => {
    setDialog({ kind: 'import', list: targetList, initialSource: await loadPastedText(text) });
  };
  const getEntryBindings = (entry: ListedEntry): Bindings => {
    const isBuiltIn = entry.levels !== undefined;
    if (isBuiltIn) {
      const label = t(entry.isHidden ? 'editor-restore' : 'editor-hide');
      return [bindKey('d', label, () => recordChange(toggleHiddenAction(services, list, entry)))];
    }
    return [
      bindKey('e', t('editor-edit'), () => setDialog({ kind: 'edit', list: targetList, entry })),
      bindKey('d', t('editor-remove'), () => recordChange(removeEntryAction(services, entry))),
    ];
  };
  const getSearchBindings = ({ draft }: Search): Bindings => {
    const finishTyping = (): void => setSearch(draftText(draft) === '' ? undefined : { draft, isTyping: false });
    return [bindKey('enter', t('editor-done'), finishTyping), ...searchFieldBindings, selection.binding];
  };
  const getBrowseBindings = (): Bindings => [
    bindLeftRight(t('editor-list'), showAdjacentList),
    bindKey('a', t('editor-add'), () => setDialog({ kind: 'add', list: targetList })),
    bindKey('i', t('editor-import'), () => setDialog({ kind: 'import', list: targetList })),
    ...(hasEntries ? getEntryBindings(selectedEntry) : []),
    undo !== undefined && bindKey('u', t('editor-undo'), undo),
    (hasEntries || search !== undefined) && bindKey('/', t('editor-search'), () => editSearch(searchDraft)),
    hasEntries && bindKey('enter', t('editor-play'), () => playTopic(list)),
    hasEntries && bindKey('o', t('editor-export'), () => setDialog({ kind: 'export', list })),
    hasNotes && bindKey('p', t('answerRule-key'), () => setDialog({ kind: 'answerRule', list })),
    bindKey('n', t('editor-newList'), () => setDialog({ kind: 'newList', list })),
    canRenameOrDelete && bindKey('r', t('editor-rename'), () => setDialog({ kind: 'rename', list })),
    canRenameOrDelete && bindKey('x', t('editor-deleteList'), () => setDialog({ kind: 'delete', list })),
    hasEntries && bindKey('s', t('editor-statistics'), () => setDialog({ kind: 'statistics', list })),
    { keys: ['paste'], unmarkedPasteTest: MULTILINE_PASTE_TEST, run: (key) => importPaste(key.text) },
    { ...selection.binding, isHelpOnly: true },
  ];

  const position = t('editor-position', { position: selection.index + 1, words: entries.length });
  const status = isNarrow ? position : `${languageOf(list.language).name} · ${position}`;
  return (
    <Screen
      title={t('editor-title')}
      status={[[status, 'faint']]}
      bindings={search?.isTyping ? getSearchBindings(search) : getBrowseBindings()}
      escape={search && bindKey('escape', t('editor-clear'), () => setSearch(undefined))}
    >
      <EntryList editor={editor} onSearchChange={editSearch} />
    </Screen>
  );
}
