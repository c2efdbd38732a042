/** The screens that open over the word editor. */
import type { ReactElement } from 'react';
import type { ListedEntry, WordList } from '../../../game/lists/catalog.ts';
import { ConfirmScreen } from '../../components/choices.tsx';
import { useServices } from '../../services.ts';
import { type Change, createList, deleteList, renameList } from './edits.ts';
import { AddForm, EditForm } from './entry-forms.tsx';
import { Export } from './export.tsx';
import { Import } from './import/import.tsx';
import { type ReadSource, readPaste } from './import/read-source.ts';
import { ListForm } from './list-form.tsx';
import { ListStatistics } from './list-statistics.tsx';

/** Each holds its list as it was shown, so that one deleted in another window is not taken for the next. */
export type Dialog = { readonly list: WordList } & (
  | { readonly kind: 'add' | 'newList' | 'rename' | 'delete' | 'statistics' | 'export' }
  | { readonly kind: 'edit'; readonly entry: ListedEntry }
  | { readonly kind: 'import'; readonly first?: ReadSource }
);

interface EditorDialogProps {
  readonly dialog: Dialog;
  readonly onChange: (change: Change) => void;
  /** Opens another dialog, or with none goes back to the list. */
  readonly onOpen: (dialog?: Dialog) => void;
}

/** The screen of a dialog. */
export function EditorDialog({ dialog, onChange, onOpen }: EditorDialogProps): ReactElement {
  const services = useServices();
  const { t } = services;
  const { list } = dialog;
  const onClose = (): void => onOpen(undefined);
  const finish = (change: Change): void => {
    onChange(change);
    onClose();
  };
  switch (dialog.kind) {
    case 'add': {
      const onPaste = async (text: string): Promise<void> =>
        onOpen({ kind: 'import', list, first: await readPaste(text) });
      return <AddForm {...{ list, onChange, onPaste, onClose }} />;
    }
    case 'edit':
      return <EditForm list={list} entry={dialog.entry} onChange={finish} onClose={onClose} />;
    case 'import':
      return <Import into={list} first={dialog.first} onSaved={finish} onClose={onClose} />;
    case 'export':
      return <Export list={list} onDone={finish} onClose={onClose} />;
    case 'newList':
      return (
        <ListForm
          title={t('listForm-newTitle')}
          language={list.language}
          onSave={(facts) => finish(createList(services, facts))}
          onClose={onClose}
        />
      );
    case 'rename':
      return (
        <ListForm
          title={t('listForm-renameTitle')}
          list={list}
          language={list.language}
          onSave={(facts) => finish(renameList(services, list, facts))}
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
          onConfirm={() => onChange(deleteList(services, list))}
          onClose={onClose}
        />
      );
    case 'statistics':
      return <ListStatistics list={list} onClose={onClose} />;
  }
}
