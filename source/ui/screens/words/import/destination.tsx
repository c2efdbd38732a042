/** The last step of an import: the words are added to a list, take the place of its words, or make a new one. */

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
import { type Change, importAsNew, importEntries, replaceEntries } from '../edits.ts';
import { ListForm } from '../list-form.tsx';
import type { ReadSource } from './read-source.ts';

export interface ImportTarget {
  /** The list that was open. */
  readonly into: WordList;
  readonly onSaved: (change: Change) => void;
  readonly onClose: () => void;
}

/** Asks where the words go. A list that is named as the file is may be replaced too. */
export function Destination({
  read,
  into,
  onSaved,
  onClose,
}: ImportTarget & { readonly read: ReadSource }): ReactElement {
  const services = useServices();
  const { t } = services;
  const [isNaming, setIsNaming] = useState(false);
  const { entries, language } = read.reading;
  const name = clean(path.parse(read.source.name).name.slice(0, 40));
  const [namesake] = useState(() =>
    availableLists(services.store, into.language).find(
      (list) => list.kind === 'user' && wordKey(list.name) === wordKey(name),
    ),
  );
  const lists = useMemo(
    () =>
      (namesake && namesake.id !== into.id ? [into, namesake] : [into]).map((list) => ({
        list,
        ...diffEntries(list.entries(), entries),
      })),
    [into, namesake, entries],
  );
  if (isNaming) {
    return (
      <ListForm
        title={t('listForm-newTitle')}
        list={{ name: namesake ? '' : name }}
        language={findLanguage(language ?? '') ?? into.language}
        onSave={(facts) => onSaved(importAsNew(services, facts, entries))}
        onClose={() => setIsNaming(false)}
      />
    );
  }
  const fresh = lists[0]?.added.length ?? 0;
  const choices: (ChoiceItem | false)[] = [
    {
      label: t('importing-addTo', { list: listTitle(t, into) }),
      about: t('importing-addAbout', { added: fresh, had: entries.length - fresh }),
      onSelect: () => onSaved(importEntries(services, into, entries)),
    },
    { label: t('importing-makeNew'), about: t('importing-makeNewAbout'), onSelect: () => setIsNaming(true) },
    ...lists.map(
      ({ list, added, changed, removed }) =>
        list.size() > 0 && {
          label: t('importing-replace', { list: listTitle(t, list) }),
          about: t('importing-replaceAbout', {
            added: added.length,
            changed: changed.length,
            removed: removed.map(({ word }) => word),
          }),
          onSelect: () => onSaved(replaceEntries(services, list, entries)),
        },
    ),
  ];
  return (
    <ChoiceScreen
      title={t('importing-saveTitle', { words: entries.length })}
      choices={choices}
      escape={bindKey('escape', t('frame-back'), onClose)}
    />
  );
}
