/** A screen that asks for one of the word lists. */

import type { ReactElement } from 'react';
import { categoryLists, userLists, type WordList } from '../../game/lists/catalog.ts';
import { listTitle } from '../../messages/names.ts';
import type { Store } from '../../storage/store.ts';
import { bindKey } from '../bindings.ts';
import { useTranslate } from '../services.ts';
import { useStored } from '../state/hooks.ts';
import { type ChoiceItem, ChoiceScreen } from './choices.tsx';

interface ListPickerProps {
  /** Rows above the lists. */
  readonly extraChoices?: readonly ChoiceItem[];
  readonly onPick: (list: WordList) => void;
  readonly onClose: () => void;
}

/** The players' lists that have words, the newest first, and then the categories. */
function readLists(store: Store): { readonly list: WordList; readonly size: number }[] {
  const { language } = store.settings.get();
  return [...userLists(store, language).reverse(), ...categoryLists(store, language)]
    .map((list) => ({ list, size: list.size() }))
    .filter(({ size }) => size > 0);
}

/** Shows each list with its size, and no word of any. */
export function ListPicker({ extraChoices: first = [], onPick, onClose }: ListPickerProps): ReactElement {
  const t = useTranslate();
  const lists = useStored(readLists).map(({ list, size }) => ({
    label: listTitle(t, list),
    detail: t('classroom-words', { words: size }),
    onSelect: () => onPick(list),
  }));
  const choices = [...first, ...lists].map((choice) => ({ about: t('classroom-listHelp'), ...choice }));
  return (
    <ChoiceScreen
      title={t('classroom-pickList')}
      choices={choices}
      escape={bindKey('escape', t('frame-back'), onClose)}
    />
  );
}
