/** The forms for adding and editing entries. */

import { type ReactElement, useState } from 'react';
import { type AnswerRule, findAnswer } from '../../../engine/answers.ts';
import { maskAnswer, revealsAnswer } from '../../../engine/clues.ts';
import { UserError } from '../../../errors.ts';
import { type ListedEntry, storedAnswerRule, type WordList } from '../../../game/lists/catalog.ts';
import { checkEntry } from '../../../game/lists/editing.ts';
import { listTitle } from '../../../messages/names.ts';
import { describeAnswer } from '../../../messages/reader-text.ts';
import type { Translate } from '../../../messages/translate-type.ts';
import { createEntry, type Entry, isLongerThan, MAX_WORD_LENGTH } from '../../../words/entry.ts';
import { bindKey } from '../../bindings.ts';
import { type Field, FormScreen } from '../../components/form.tsx';
import { useServices } from '../../services.ts';
import { addEntryAction, type Change, editEntryAction, findRowIndex } from './edits.ts';
import { describeChange } from './use-editor.ts';

interface EntryFormProps {
  readonly list: WordList;
  readonly onChange: (change: Change) => void;
  readonly onClose: () => void;
}

interface AddEntryFormProps extends EntryFormProps {
  /** Called when text with several lines is pasted. */
  readonly onPaste: (text: string) => Promise<void>;
}

interface EditEntryFormProps extends EntryFormProps {
  readonly entry: ListedEntry;
}

/** What the add form shows about the entry that was added last. */
interface LastAdded {
  /** How many entries have been added. It is the form's React key, so that each addition clears the fields. */
  readonly count: number;
  readonly text: string;
  readonly warning?: string;
}

/** Returns the word and clue fields. `original` is the entry that is being edited, if any. */
function createEntryFields(t: Translate, list: WordList, wordHelp: string, original?: Entry): Field[] {
  const validateWord = (text: string): void => {
    const { word } = createEntry(text);
    checkEntry({ word, clue: null });
    const existingIndex = findRowIndex(list, word);
    const isTaken = existingIndex !== -1 && existingIndex !== findRowIndex(list, original?.word ?? '');
    if (isTaken) throw new UserError({ code: 'wordTaken', word });
  };
  return [
    { label: t('entryForm-word'), initialValue: original?.word, about: wordHelp, validate: validateWord },
    { label: t('entryForm-clue'), initialValue: original?.clue ?? '', about: t('entryForm-clueHelp') },
  ];
}

/** Returns a warning if the typed clue reveals the typed word, or else says what is played if that is not all of it. */
function getEntryWarning(
  t: Translate,
  rule: AnswerRule,
  [typedWord = '', typedClue]: readonly string[],
): string | undefined {
  const { word, clue } = createEntry(typedWord, typedClue);
  if (isLongerThan(word, MAX_WORD_LENGTH)) return undefined;
  const answer = findAnswer(word, rule);
  if (clue && revealsAnswer(clue, answer)) return t('entryForm-clueShowsWord', { masked: maskAnswer(clue, answer) });
  return describeAnswer(t, word, answer);
}

/**
 * The form for adding entries. It stays open until Esc, so that typing the next word never triggers the editor's keys.
 */
export function AddEntryForm({ list, onChange, onPaste, onClose }: AddEntryFormProps): ReactElement {
  const services = useServices();
  const { t } = services;
  const [rule] = useState(() => storedAnswerRule(services.store, list.id));
  const [lastAdded, setLastAdded] = useState<LastAdded>();
  const submit = (values: readonly string[]): void => {
    const [word = '', clue] = values;
    const change = addEntryAction(services, list, createEntry(word, clue));
    onChange(change);
    setLastAdded({
      count: (lastAdded?.count ?? 0) + 1,
      text: describeChange(services, change),
      warning: getEntryWarning(t, rule, values),
    });
  };
  const getWarning = (values: readonly string[]): string | undefined => {
    const isEmpty = values.every((value) => value === '');
    return isEmpty ? lastAdded?.warning : getEntryWarning(t, rule, values);
  };
  return (
    <FormScreen
      key={lastAdded?.count}
      title={t('entryForm-addTitle', { list: listTitle(t, list) })}
      intro={[lastAdded?.text ?? '']}
      fields={createEntryFields(t, list, t(lastAdded ? 'entryForm-nextHelp' : 'entryForm-wordHelp'))}
      getWarning={getWarning}
      escape={bindKey('escape', t('entryForm-done'), onClose)}
      onPasteLines={(key) => onPaste(key.text)}
      onSubmit={submit}
    />
  );
}

/** The form for editing one entry. */
export function EditEntryForm({ list, entry, onChange, onClose }: EditEntryFormProps): ReactElement {
  const services = useServices();
  const { t } = services;
  return (
    <FormScreen
      title={t('entryForm-editTitle')}
      fields={createEntryFields(t, list, t('entryForm-wordHelp'), entry)}
      getWarning={(values) => getEntryWarning(t, entry.answerRule ?? 'whole', values)}
      escape={bindKey('escape', t('frame-cancel'), onClose)}
      onSubmit={([word = '', clue]) => onChange(editEntryAction(services, entry, createEntry(word, clue)))}
    />
  );
}
