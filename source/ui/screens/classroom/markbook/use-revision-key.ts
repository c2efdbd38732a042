/** The key that makes a pupil's revision list. */
import { useMemo, useState } from 'react';
import { saveRevisionLists } from '../../../../game/classroom/revision-lists.ts';
import { listWordsToPractise, type Markbook, type MarkbookRow } from '../../../../homework/markbook.ts';
import { type Binding, bindKey } from '../../../bindings.ts';
import { useServices } from '../../../services.ts';

/** Returns the binding, if the pupil has words to practise. Pressing it again names the same list, and makes no other. */
export function useRevisionKey(
  markbook: Markbook,
  row: MarkbookRow | undefined,
  onSaved: (message: string) => void,
): Binding | false {
  const { store, t } = useServices();
  const [listNames, setListNames] = useState<ReadonlyMap<MarkbookRow, readonly string[]>>(new Map());
  const words = useMemo(() => (row ? listWordsToPractise(markbook, row) : []), [markbook, row]);
  if (!row || words.length === 0) return false;
  return bindKey('n', t('markbook-revise'), () => {
    const names = listNames.get(row) ?? saveRevisionLists(store, row.name, t('markbook-revisionEnding'), words);
    setListNames(new Map(listNames).set(row, names));
    onSaved(t('markbook-listMade', { names }));
  });
}
