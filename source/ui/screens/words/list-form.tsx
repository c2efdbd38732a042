/** The form for a list's name and language. */

import type { ReactElement } from 'react';
import type { WordList } from '../../../game/lists/catalog.ts';
import { checkLanguage, checkListName } from '../../../game/lists/own-lists.ts';
import { bindKey } from '../../bindings.ts';
import { FormScreen } from '../../components/form.tsx';
import { useServices } from '../../services.ts';
import type { ListDetails } from './edits.ts';

interface ListFormProps {
  readonly title: string;
  /** The list that is being renamed. For a new list, it may have just a `name`, as the field's initial value. */
  readonly list?: Partial<Pick<WordList, 'id' | 'name'>>;
  /** The language to use if its field is left empty. */
  readonly defaultLanguage: string;
  /** Whether the words seem not to be in the default language. A warning then shows until another is typed. */
  readonly isLanguageDoubtful?: boolean;
  readonly onSave: (details: ListDetails) => void;
  readonly onClose: () => void;
}

/** Asks for a name and a language, and calls `onSave` once both are valid. */
export function ListForm(props: ListFormProps): ReactElement {
  const { title, list, defaultLanguage, isLanguageDoubtful, onSave, onClose } = props;
  const { store, t } = useServices();
  const fields = [
    {
      label: t('listForm-name'),
      initialValue: list?.name,
      about: t('listForm-nameHelp'),
      validate: (name: string) => void checkListName(store, name, list?.id),
    },
    { label: t('listForm-language'), about: t('listForm-languageHelp', { language: defaultLanguage }) },
  ];
  const submit = ([name = '', language = '']: readonly string[]): void =>
    onSave({ name, language: checkLanguage(language.trim() || defaultLanguage) });
  const getWarning = ([, language = '']: readonly string[]): string | undefined =>
    isLanguageDoubtful && language.trim() === ''
      ? t('listForm-typeLanguage', { language: defaultLanguage })
      : undefined;
  return (
    <FormScreen
      title={title}
      fields={fields}
      getWarning={getWarning}
      onSubmit={submit}
      escape={bindKey('escape', t('frame-cancel'), onClose)}
    />
  );
}
