/** The dialog with a list's statistics. */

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

interface ListStatisticsProps {
  readonly list: WordList;
  readonly onClose: () => void;
}

/** Shows a list's figures and charts. They are computed once, when the dialog opens. */
export function ListStatistics({ list, onClose }: ListStatisticsProps): ReactElement {
  const t = useTranslate();
  const [summary] = useState(() => summarizeList(visibleEntries(list)));
  const [leftChart, rightChart] = listCharts(t, summary).map(([title, bars]) => (
    <BarChart key={title} title={title} bars={bars} />
  ));
  return (
    <Pager
      title={t('listStatistics-title', { list: listTitle(t, list) })}
      escape={bindKey('escape', t('frame-back'), onClose)}
    >
      <LabelledValues rows={listFacts(t, summary)} />
      <SideBySide left={leftChart} right={rightChart} />
    </Pager>
  );
}
