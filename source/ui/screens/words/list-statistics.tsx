/** A list's statistics, with charts. */
import { useIsScreenReaderEnabled } from 'ink';
import { type ReactElement, useState } from 'react';
import { visibleEntries, type WordList } from '../../../game/lists/catalog.ts';
import { chartsOf, factsOf, summaryOf } from '../../../words/summary.ts';
import { beside, chart, type Line, stack, table } from '../../text.ts';
import { Pager } from '../pager.tsx';

const COLUMN = 38;

/** Shows the figures and charts side by side where there is room. */
export function ListStatistics({ list }: { readonly list: WordList }): ReactElement {
  const [summary] = useState(() => summaryOf(visibleEntries(list)));
  const isRead = useIsScreenReaderEnabled();
  const lines = (width: number): Line[] => {
    const facts = table(factsOf(summary), (_, column) => (column === 0 ? 'faint' : 'strong'));
    const [lengths = [], letters = []] = chartsOf(summary).map(([title, bars]) =>
      chart(title, bars, Math.min(width, COLUMN) - 3, isRead),
    );
    return stack(
      width >= 2 * COLUMN && !isRead ? [facts, beside(lengths, COLUMN, letters)] : [facts, lengths, letters],
    );
  };
  return <Pager title={`Statistics of ${list.name}`} lines={lines} />;
}
