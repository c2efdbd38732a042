/** Asks for a list's name and language. */

import type { ReactElement } from 'react';
import type { WordList } from '../../../game/lists/catalog.ts';
import { checkLanguage, checkListName } from '../../../game/lists/own-lists.ts';
import { bindKey } from '../../bindings.ts';
import { FormScreen } from '../../components/form.tsx';
import { useServices } from '../../services.ts';
import type { ListFacts } from './edits.ts';

interface ListFormProps {
  readonly title: string;
  /** The list being renamed, or only a name to start from. */
  readonly list?: Partial<Pick<WordList, 'id' | 'name'>>;
  readonly language: string;
  readonly onSave: (facts: ListFacts) => void;
  readonly onClose: () => void;
}

/** Checks both fields before it saves. */
export function ListForm({ title, list, language, onSave, onClose }: ListFormProps): ReactElement {
  const { store, t } = useServices();
  const fields = [
    {
      label: t('listForm-name'),
      initialValue: list?.name,
      about: t('listForm-nameHelp'),
      validate: (name: string) => void checkListName(store, name, list?.id),
    },
    { label: t('listForm-language'), about: t('listForm-languageHelp', { language }) },
  ];
  const submit = ([name = '', typed = '']: readonly string[]): void =>
    onSave({ name, language: checkLanguage(typed.trim() || language) });
  return (
    <FormScreen
      title={title}
      fields={fields}
      onSubmit={submit}
      escape={bindKey('escape', t('frame-cancel'), onClose)}
    />
  );
}
