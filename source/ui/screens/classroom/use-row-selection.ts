/** The selection in a grid of pupils. */
import { useState } from 'react';
import type { Pupil } from '../../../homework/pupils.ts';
import { type Selection, useSelection } from '../../components/select.tsx';

/** Holds the selected row. When a decision renames or merges the rows, the selection stays with the same result. */
export function useRowSelection(rows: readonly Pick<Pupil, 'handIns'>[]): Selection {
  const selection = useSelection(rows.length);
  const [previous, setPrevious] = useState({ rows, index: selection.index });
  if (previous.rows !== rows) {
    const [handIn] = previous.rows[previous.index]?.handIns ?? [];
    const index = rows.findIndex(({ handIns }) => handIn && handIns.includes(handIn));
    if (index >= 0) selection.select(index);
  }
  if (previous.rows !== rows || previous.index !== selection.index) setPrevious({ rows, index: selection.index });
  return selection;
}
