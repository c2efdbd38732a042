/** The last step of an import, which adds the words to a list, replaces a list's words, or creates a new list. */

import path from 'node:path';
import { type ReactElement, useMemo, useState } from 'react';
import { availableLists, type WordList } from '../../../../game/lists/catalog.ts';
import { diffEntries } from '../../../../game/lists/replacing.ts';
import { listTitle } from '../../../../messages/names.ts';
import { findLanguage } from '../../../../storage/languages.ts';
import { clean, wordKey } from '../../../../words/entry.ts';
import { bindKey } from '../../../bindings.ts';
import { type ChoiceItem, ChoiceScreen } from '../../../components/choices.tsx';
import { useServices } from '../../../services.ts';
import { type Change, importAsNewListAction, importIntoListAction, replaceEntriesAction } from '../edits.ts';
import { ListForm } from '../list-form.tsx';
import type { LoadedSource } from './load-source.ts';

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
  readonly loaded: LoadedSource;
}

/**
 * Asks where to save the words. It offers to replace the target list, and also a list with the same name as the file.
 */
export function DestinationPicker({ loaded, targetList, onSaved, onClose }: DestinationPickerProps): ReactElement {
  const services = useServices();
  const { store, t } = services;
  const [isNamingNewList, setIsNamingNewList] = useState(false);
  const { entries, language } = loaded.reading;
  const suggestedName = clean(path.parse(loaded.source.name).name.slice(0, SUGGESTED_NAME_LENGTH));
  const [sameNameList] = useState(() =>
    availableLists(store, targetList.language).find(
      (list) => list.kind === 'user' && wordKey(list.name) === wordKey(suggestedName),
    ),
  );
  // What replacing each list would change. The target list is always first.
  const differences = useMemo(() => {
    const lists = sameNameList && sameNameList.id !== targetList.id ? [targetList, sameNameList] : [targetList];
    return lists.map((list) => ({ list, ...diffEntries(list.entries(), entries) }));
  }, [targetList, sameNameList, entries]);

  if (isNamingNewList) {
    return (
      <ListForm
        title={t('listForm-newTitle')}
        list={{ name: sameNameList ? '' : suggestedName }}
        defaultLanguage={findLanguage(language ?? '') ?? targetList.language}
        onSave={(details) => onSaved(importAsNewListAction(services, details, entries))}
        onClose={() => setIsNamingNewList(false)}
      />
    );
  }
  const newWordCount = differences[0]?.added.length ?? 0;
  const replaceChoices = differences
    .filter(({ list }) => list.size() > 0)
    .map(({ list, added, changed, removed }) => ({
      label: t('importing-replace', { list: listTitle(t, list) }),
      about: t('importing-replaceAbout', {
        added: added.length,
        changed: changed.length,
        removed: removed.map(({ word }) => word),
      }),
      onSelect: () => onSaved(replaceEntriesAction(services, list, entries)),
    }));
  const choices: ChoiceItem[] = [
    {
      label: t('importing-addTo', { list: listTitle(t, targetList) }),
      about: t('importing-addAbout', { added: newWordCount, had: entries.length - newWordCount }),
      onSelect: () => onSaved(importIntoListAction(services, targetList, entries)),
    },
    { label: t('importing-makeNew'), about: t('importing-makeNewAbout'), onSelect: () => setIsNamingNewList(true) },
    ...replaceChoices,
  ];
  return (
    <ChoiceScreen
      title={t('importing-saveTitle', { words: entries.length })}
      choices={choices}
      escape={bindKey('escape', t('frame-back'), onClose)}
    />
  );
}
