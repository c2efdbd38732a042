/** The forms that add words and edit one. */

import { type ReactElement, useState } from 'react';
import { maskAnswer, revealsAnswer } from '../../../engine/clues.ts';
import { UserError } from '../../../errors.ts';
import type { ListedEntry, WordList } from '../../../game/lists/catalog.ts';
import { checkEntry } from '../../../game/lists/editing.ts';
import { listTitle } from '../../../messages/names.ts';
import type { Translate } from '../../../messages/translate-type.ts';
import { createEntry, type Entry } from '../../../words/entry.ts';
import { bindKey } from '../../bindings.ts';
import { type Field, FormScreen } from '../../components/form.tsx';
import { useServices } from '../../services.ts';
import { addEntry, type Change, editEntry, placeIn } from './edits.ts';
import { describeChange } from './use-editor.ts';

interface FormProps {
  readonly list: WordList;
  readonly onChange: (change: Change) => void;
  readonly onClose: () => void;
}

function entryFields(t: Translate, list: WordList, wordHelp: string, old?: Entry): Field[] {
  const check = (typed: string): void => {
    const { word } = createEntry(typed);
    checkEntry({ word, clue: null });
    if (![-1, placeIn(list, old?.word ?? '')].includes(placeIn(list, word)))
      throw new UserError({ code: 'wordTaken', word });
  };
  return [
    { label: t('entryForm-word'), initialValue: old?.word, about: wordHelp, validate: check },
    { label: t('entryForm-clue'), initialValue: old?.clue ?? '', about: t('entryForm-clueHelp') },
  ];
}

function clueWarning(t: Translate, [typedWord = '', typedClue]: readonly string[]): string | undefined {
  const { word, clue } = createEntry(typedWord, typedClue);
  return clue && revealsAnswer(clue, word)
    ? t('entryForm-clueShowsWord', { masked: maskAnswer(clue, word) })
    : undefined;
}

/** Adds word after word until Esc, so that what is typed next can never run as commands. */
export function AddForm({
  list,
  onChange,
  onPaste,
  onClose,
}: FormProps & { readonly onPaste: (text: string) => Promise<void> }): ReactElement {
  const services = useServices();
  const { t } = services;
  const [added, setAdded] = useState<{ readonly count: number; readonly text: string; readonly warning?: string }>();
  const add = (values: readonly string[]): void => {
    const change = addEntry(services, list, createEntry(values[0] ?? '', values[1]));
    onChange(change);
    setAdded({
      count: (added?.count ?? 0) + 1,
      text: describeChange(services, change),
      warning: clueWarning(t, values),
    });
  };
  return (
    <FormScreen
      key={added?.count}
      title={t('entryForm-addTitle', { list: listTitle(t, list) })}
      intro={[added?.text ?? '']}
      fields={entryFields(t, list, added ? t('entryForm-nextHelp') : t('entryForm-wordHelp'))}
      getWarning={(values) => (values.join('') === '' ? added?.warning : clueWarning(t, values))}
      escape={bindKey('escape', t('entryForm-done'), onClose)}
      onPasteLines={(key) => onPaste(key.text)}
      onSubmit={add}
    />
  );
}

/** Edits one entry. */
export function EditForm({
  list,
  entry,
  onChange,
  onClose,
}: FormProps & { readonly entry: ListedEntry }): ReactElement {
  const services = useServices();
  const { t } = services;
  return (
    <FormScreen
      title={t('entryForm-editTitle')}
      fields={entryFields(t, list, t('entryForm-wordHelp'), entry)}
      getWarning={(values) => clueWarning(t, values)}
      escape={bindKey('escape', t('frame-cancel'), onClose)}
      onSubmit={([word = '', clue]) => onChange(editEntry(services, entry, createEntry(word, clue)))}
    />
  );
}
