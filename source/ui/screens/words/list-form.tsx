/** Asks for a list's name and language. */

import type { ReactElement } from 'react';
import type { WordList } from '../../../game/lists/catalog.ts';
import { checkLanguage, checkName } from '../../../game/lists/own-lists.ts';
import { languageName } from '../../../messages/en/grammar.ts';
import { useApp } from '../../context.ts';
import { FormScreen } from '../form.tsx';

interface ListFormProps {
  readonly title: string;
  /** The list being renamed, or only a name to start from. */
  readonly list?: Partial<Pick<WordList, 'id' | 'name'>>;
  readonly language: string;
  readonly onSave: (name: string, language: string) => void;
}

/** Checks both fields, saves, and goes back. */
export function ListForm({ title, list, language, onSave }: ListFormProps): ReactElement {
  const { store, go } = useApp();
  const check = (name: string): string => checkName(store, name, list?.id);
  const fields = [
    { label: 'Name', initial: list?.name, about: 'Such as "week 12".', check },
    {
      label: 'Language',
      about: `Leave it empty for ${languageName(language)}, or type another, such as French or sv.`,
    },
  ];
  const submit = ([name = '', typed = '']: readonly string[]): void => {
    onSave(name, checkLanguage(typed.trim() || language));
    go.back();
  };
  return <FormScreen title={title} fields={fields} action="save" onSubmit={submit} />;
}
