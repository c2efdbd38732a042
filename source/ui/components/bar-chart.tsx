/** A horizontal bar chart. */
import type { ReactElement } from 'react';
import { type Bars, barChart } from '../../art/charts.ts';
import { useAvailableSize, useLayout } from '../layout.ts';
import { useTranslate } from '../services.ts';
import { Section } from './pager.tsx';
import { Spans } from './text.tsx';

/** Keeps a label such as 1 from running into its value of 0. */
const EMPTY_BAR = '· ';

/** Renders a titled bar chart at the available width. A screen reader gets only the labels and values. */
export function BarChart({ title, bars }: { readonly title: string; readonly bars: Bars }): ReactElement {
  const t = useTranslate();
  const { isScreenReader } = useLayout();
  const rows = barChart(bars, useAvailableSize().width, t.number);
  return (
    <Section title={title}>
      {rows.map(([label, bar, value]) => (
        <Spans key={label} line={[label, [isScreenReader ? ':' : bar || EMPTY_BAR, 'cool'], [value, 'faint']]} />
      ))}
    </Section>
  );
}
