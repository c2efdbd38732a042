/** A list's statistics, with charts. */
import { type ReactElement, useState } from 'react';
import { visibleEntries, type WordList } from '../../../game/lists/catalog.ts';
import { listCharts, listFacts } from '../../../messages/tables.ts';
import { summarizeList } from '../../../words/summary.ts';
import { on } from '../../bindings.ts';
import { BarChart } from '../../components/bar-chart.tsx';
import { Pager } from '../../components/pager.tsx';
import { SideBySide } from '../../components/side-by-side.tsx';
import { Facts } from '../../components/table.tsx';
import { useMessages } from '../../services.ts';

/** Shows the figures as they were when it opened. */
export function ListStatistics({
  list,
  onClose,
}: {
  readonly list: WordList;
  readonly onClose: () => void;
}): ReactElement {
  const messages = useMessages();
  const [summary] = useState(() => summarizeList(visibleEntries(list)));
  const [left, right] = listCharts(messages, summary).map(([title, bars]) => (
    <BarChart key={title} title={title} bars={bars} />
  ));
  return (
    <Pager
      title={messages.listStatistics.title(messages.listTitle(list))}
      escape={on('escape', messages.frame.back, onClose)}
    >
      <Facts rows={listFacts(messages, summary)} />
      <SideBySide left={left} right={right} />
    </Pager>
  );
}
