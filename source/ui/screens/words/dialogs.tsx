/** The word editor's dialogs. */
import type { ReactElement } from 'react';
import { type ListedEntry, storedAnswerRule, type WordList } from '../../../game/lists/catalog.ts';
import { ConfirmScreen } from '../../components/choices.tsx';
import { useServices } from '../../services.ts';
import { AnswerRuleDialog } from './answer-rule-dialog.tsx';
import { type Change, createListAction, deleteListAction, renameListAction, setAnswerRuleAction } from './edits.ts';
import { AddEntryForm, EditEntryForm } from './entry-forms.tsx';
import { ExportDialog } from './export.tsx';
import { ImportDialog } from './import/import.tsx';
import { type LoadedSource, loadPastedText } from './import/load-source.ts';
import { ListForm } from './list-form.tsx';
import { ListStatistics } from './list-statistics.tsx';

/**
 * An open dialog. It keeps the list that it was opened for, so that it never acts on a different list after another
 * window has deleted that one.
 */
export type Dialog = { readonly list: WordList } & (
  | { readonly kind: 'add' | 'newList' | 'rename' | 'delete' | 'statistics' | 'export' | 'answerRule' }
  | { readonly kind: 'edit'; readonly entry: ListedEntry }
  | { readonly kind: 'import'; readonly initialSource?: LoadedSource }
);

interface EditorDialogProps {
  readonly dialog: Dialog;
  readonly onChange: (change: Change) => void;
  /** Switches to another dialog, or with `undefined` closes this one. */
  readonly onOpen: (dialog?: Dialog) => void;
}

/** Renders the screen for an open dialog. */
export function EditorDialog({ dialog, onChange, onOpen }: EditorDialogProps): ReactElement {
  const services = useServices();
  const { t } = services;
  const { list } = dialog;
  const onClose = (): void => onOpen(undefined);
  const changeAndClose = (change: Change): void => {
    onChange(change);
    onClose();
  };
  switch (dialog.kind) {
    case 'add': {
      const onPaste = async (text: string): Promise<void> =>
        onOpen({ kind: 'import', list, initialSource: await loadPastedText(text) });
      return <AddEntryForm list={list} onChange={onChange} onPaste={onPaste} onClose={onClose} />;
    }
    case 'edit':
      return <EditEntryForm list={list} entry={dialog.entry} onChange={changeAndClose} onClose={onClose} />;
    case 'import':
      return (
        <ImportDialog
          targetList={list}
          initialSource={dialog.initialSource}
          onSaved={changeAndClose}
          onClose={onClose}
        />
      );
    case 'export':
      return <ExportDialog list={list} onDone={changeAndClose} onClose={onClose} />;
    case 'newList':
      return (
        <ListForm
          title={t('listForm-newTitle')}
          defaultLanguage={list.language}
          onSave={(details) => changeAndClose(createListAction(services, details))}
          onClose={onClose}
        />
      );
    case 'rename':
      return (
        <ListForm
          title={t('listForm-renameTitle')}
          list={list}
          defaultLanguage={list.language}
          onSave={(details) => changeAndClose(renameListAction(services, list, details))}
          onClose={onClose}
        />
      );
    case 'delete':
      return (
        <ConfirmScreen
          title={t('editor-deleteTitle')}
          text={[t('editor-deleteQuestion', { name: list.name, words: list.size() })]}
          cancelLabel={t('editor-keep')}
          confirmLabel={t('editor-confirmDelete')}
          onConfirm={() => onChange(deleteListAction(services, list))}
          onClose={onClose}
        />
      );
    case 'answerRule':
      return (
        <AnswerRuleDialog
          entries={list.entries()}
          rule={storedAnswerRule(services.store, list.id)}
          onChoose={(rule) => changeAndClose(setAnswerRuleAction(services, list, rule))}
          onClose={onClose}
        />
      );
    case 'statistics':
      return <ListStatistics list={list} onClose={onClose} />;
  }
}
