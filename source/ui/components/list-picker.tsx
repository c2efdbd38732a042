/** A screen for choosing a word list. */

import type { ReactElement } from 'react';
import { categoryLists, userLists, type WordList } from '../../game/lists/catalog.ts';
import { listTitle } from '../../messages/names.ts';
import type { Store } from '../../storage/store.ts';
import { bindKey } from '../bindings.ts';
import { useTranslate } from '../services.ts';
import { useStored } from '../state/hooks.ts';
import { type ChoiceItem, ChoiceScreen } from './choices.tsx';

interface ListPickerProps {
  /** Extra choices, shown above the lists. */
  readonly extraChoices?: readonly ChoiceItem[];
  readonly onPick: (list: WordList) => void;
  readonly onClose: () => void;
}

/** Returns the non-empty lists with their sizes: the user's lists, newest first, and then the categories. */
function readLists(store: Store): { readonly list: WordList; readonly size: number }[] {
  const { language } = store.settings.get();
  return [...userLists(store, language).reverse(), ...categoryLists(store, language)]
    .map((list) => ({ list, size: list.size() }))
    .filter(({ size }) => size > 0);
}

/** Shows each list's title and size. It reveals none of the words. */
export function ListPicker({ extraChoices = [], onPick, onClose }: ListPickerProps): ReactElement {
  const t = useTranslate();
  const listChoices = useStored(readLists).map(({ list, size }) => ({
    label: listTitle(t, list),
    detail: t('classroom-words', { words: size }),
    onSelect: () => onPick(list),
  }));
  const choices = [...extraChoices, ...listChoices].map((choice) => ({ about: t('classroom-listHelp'), ...choice }));
  return (
    <ChoiceScreen
      title={t('classroom-pickList')}
      choices={choices}
      escape={bindKey('escape', t('frame-back'), onClose)}
    />
  );
}
