/** A list's statistics, with charts. */

import { type ReactElement, useState } from 'react';
import { visibleEntries, type WordList } from '../../../game/lists/catalog.ts';
import { listTitle } from '../../../messages/names.ts';
import { listCharts, listFacts } from '../../../messages/tables.ts';
import { summarizeList } from '../../../words/summary.ts';
import { bindKey } from '../../bindings.ts';
import { BarChart } from '../../components/bar-chart.tsx';
import { Pager } from '../../components/pager.tsx';
import { SideBySide } from '../../components/side-by-side.tsx';
import { LabelledValues } from '../../components/table.tsx';
import { useTranslate } from '../../services.ts';

/** Shows the figures as they were when it opened. */
export function ListStatistics({
  list,
  onClose,
}: {
  readonly list: WordList;
  readonly onClose: () => void;
}): ReactElement {
  const t = useTranslate();
  const [summary] = useState(() => summarizeList(visibleEntries(list)));
  const [left, right] = listCharts(t, summary).map(([title, bars]) => (
    <BarChart key={title} title={title} bars={bars} />
  ));
  return (
    <Pager
      title={t('listStatistics-title', { list: listTitle(t, list) })}
      escape={bindKey('escape', t('frame-back'), onClose)}
    >
      <LabelledValues rows={listFacts(t, summary)} />
      <SideBySide left={left} right={right} />
    </Pager>
  );
}
