/** The last step of an import, which adds the words to a list, replaces a list's words, or creates a new list. */

import path from 'node:path';
import { type ReactElement, useState } from 'react';
import { DEFAULT_ANSWER_RULE } from '../../../../engine/answers.ts';
import { availableLists, storedAnswerRule, type WordList } from '../../../../game/lists/catalog.ts';
import { findLanguageMismatch, findNamedLanguage } from '../../../../game/lists/list-language.ts';
import { diffEntries } from '../../../../game/lists/replacing.ts';
import { listTitle } from '../../../../messages/names.ts';
import { describeLanguageMismatch } from '../../../../messages/reader-text.ts';
import { clean, wordKey } from '../../../../words/entry.ts';
import { findAffectedEntries } from '../../../../words/played-entry.ts';
import { bindKey } from '../../../bindings.ts';
import { type ChoiceItem, ChoiceScreen } from '../../../components/choices.tsx';
import { type Services, useServices } from '../../../services.ts';
import {
  applyChosenRule,
  type Change,
  importAsNewListAction,
  importIntoListAction,
  replaceEntriesAction,
} from '../edits.ts';
import { ListForm } from '../list-form.tsx';
import type { Preview } from './use-preview.ts';

/** How many characters of the file's name are suggested as the name of a new list. */
const SUGGESTED_NAME_LENGTH = 40;

/** The props that all steps of an import share. */
export interface ImportStepProps {
  /** The list that the words go into by default. */
  readonly targetList: WordList;
  readonly onSaved: (change: Change) => void;
  readonly onClose: () => void;
}

interface DestinationPickerProps extends ImportStepProps {
  readonly preview: Preview;
}

/** A way to save the words into an existing list. */
interface Destination extends Pick<ChoiceItem, 'label' | 'about'> {
  readonly list: WordList;
  readonly save: () => Change;
}

/** Returns a sentence on the words that would be played otherwise than the player expects, if there are any. */
function describeRuleConflict(
  { store, t }: Services,
  { meanings, chosenRule }: Preview,
  list: WordList,
  keepsWords: boolean,
): string | undefined {
  const listRule = storedAnswerRule(store, list.id);
  if (chosenRule && !keepsWords) return undefined;
  const words = findAffectedEntries(
    chosenRule ? list.entries() : meanings.entries,
    listRule,
    chosenRule ?? DEFAULT_ANSWER_RULE,
  ).length;
  if (words === 0) return undefined;
  return t(chosenRule ? 'importing-changesRule' : 'importing-keepsRule', { words });
}

/** Returns the ways to save into existing lists: adding to the first, and then replacing each that has words. */
function listDestinations(services: Services, preview: Preview, lists: readonly WordList[]): Destination[] {
  const { t } = services;
  const { entries } = preview.meanings;
  const withConflict = (text: string, list: WordList, keepsWords: boolean): string =>
    [describeRuleConflict(services, preview, list, keepsWords), text].filter(Boolean).join(' ');
  return lists.flatMap((list, index) => {
    const { added, changed, removed } = diffEntries(list.entries(), entries);
    const adding = {
      list,
      label: t('importing-addTo', { list: listTitle(t, list) }),
      about: withConflict(
        t('importing-addAbout', { added: added.length, had: entries.length - added.length }),
        list,
        true,
      ),
      save: () => importIntoListAction(services, list, entries),
    };
    const counts = { added: added.length, changed: changed.length, removed: removed.map(({ word }) => word) };
    const replacing = {
      list,
      label: t('importing-replace', { list: listTitle(t, list) }),
      about: withConflict(t('importing-replaceAbout', counts), list, false),
      save: () => replaceEntriesAction(services, list, entries),
    };
    return [...(index === 0 ? [adding] : []), ...(list.size() > 0 ? [replacing] : [])];
  });
}

/**
 * Asks where to save the words. It offers to replace the target list, and also a list with the same name as the file.
 * It asks again before the words go into a list of another language.
 */
export function DestinationPicker({ preview, targetList, onSaved, onClose }: DestinationPickerProps): ReactElement {
  const services = useServices();
  const { store, t } = services;
  const [isNamingNewList, setIsNamingNewList] = useState(false);
  const [doubted, setDoubted] = useState<Destination>();
  const { source, reading, meanings, chosenRule } = preview;
  const suggestedName = clean(path.parse(source.name).name.slice(0, SUGGESTED_NAME_LENGTH));
  const [sameNameList] = useState(() =>
    availableLists(store, store.settings.get().language).find(
      (list) => list.kind === 'user' && wordKey(list.name) === wordKey(suggestedName),
    ),
  );
  const [destinations] = useState(() => {
    const lists = sameNameList && sameNameList.id !== targetList.id ? [targetList, sameNameList] : [targetList];
    return listDestinations(services, preview, lists);
  });
  const finish = (change: Change): void => onSaved(applyChosenRule(services, change, chosenRule));
  const getLanguageWarning = (language: string): string | undefined => {
    const mismatch = findLanguageMismatch(reading, language);
    return mismatch && describeLanguageMismatch(t, mismatch);
  };

  if (isNamingNewList) {
    const defaultLanguage = findNamedLanguage(reading) ?? store.settings.get().language;
    return (
      <ListForm
        title={t('listForm-newTitle')}
        list={{ name: sameNameList ? '' : suggestedName }}
        defaultLanguage={defaultLanguage}
        isLanguageDoubtful={findLanguageMismatch(reading, defaultLanguage) !== undefined}
        onSave={(details) => finish(importAsNewListAction(services, details, meanings.entries))}
        onClose={() => setIsNamingNewList(false)}
      />
    );
  }
  const newListChoice: ChoiceItem = {
    label: t('importing-makeNew'),
    about: t('importing-makeNewAbout'),
    onSelect: () => setIsNamingNewList(true),
  };
  if (doubted) {
    const saveAnyway = t('importing-saveAnyway', { list: listTitle(t, doubted.list) });
    return (
      <ChoiceScreen
        key="language"
        title={t('importing-mismatchTitle')}
        text={[getLanguageWarning(doubted.list.language) ?? '']}
        choices={[newListChoice, { label: saveAnyway, about: doubted.about, onSelect: () => finish(doubted.save()) }]}
        escape={bindKey('escape', t('frame-back'), () => setDoubted(undefined))}
      />
    );
  }
  const choices = destinations.map(
    (destination): ChoiceItem => ({
      label: destination.label,
      about: destination.about,
      onSelect: () =>
        getLanguageWarning(destination.list.language) ? setDoubted(destination) : finish(destination.save()),
    }),
  );
  return (
    <ChoiceScreen
      title={t('importing-saveTitle', { words: meanings.entries.length })}
      choices={choices.toSpliced(1, 0, newListChoice)}
      escape={bindKey('escape', t('frame-back'), onClose)}
    />
  );
}
