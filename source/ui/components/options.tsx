/** Rows of values to change, as in the settings. */
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import type { Line } from '../../art/line.ts';
import type { Translate } from '../../messages/translate-type.ts';
import { type Binding, type Bindings, bindLeftRight } from '../bindings.ts';
import { useAvailableSize, useLayout } from '../layout.ts';
import { useTranslate } from '../services.ts';
import { truncate } from '../text.ts';
import { Column } from './column.tsx';
import { Screen, type ScreenProps } from './screen.tsx';
import { Select, type Selection } from './select.tsx';
import { Paragraph } from './text.tsx';

/** A value that ← → step through or that Enter asks for, or with no value a thing to do. */
export interface OptionRow {
  readonly label: string;
  readonly value?: string;
  /** Shown below the rows while this one is selected. */
  readonly about: string;
  readonly onStep?: (by: number) => void;
  /** What Enter does, where that is not one step on. */
  readonly enterBinding?: Binding;
}

interface OptionsProps {
  readonly rows: readonly OptionRow[];
  readonly selection: Selection;
}

const MAX_LABEL_WIDTH = 18;
/** The columns of the marker, the gap and the two arrows. */
const AROUND_VALUE = 4;
const ARROWS = 4;

/** The value some steps on, going round from the last to the first. */
export function cycleValue<T>(values: readonly T[], value: T, by: number): T {
  return values.at((values.indexOf(value) + by) % values.length) ?? value;
}

/** The whole numbers from one to another. */
export function range(min: number, max: number): number[] {
  return Array.from({ length: max - min + 1 }, (_, at) => min + at);
}

/** The keys of the selected row. */
export function createOptionBindings(t: Translate, { rows, selection }: OptionsProps): Bindings {
  const { onStep: step, enterBinding: enter } = rows[selection.index] ?? {};
  return [
    step !== undefined && bindLeftRight(t('frame-change'), step),
    enter ?? false,
    step !== undefined && { keys: ['enter', ' '], run: () => step(1) },
    selection.binding,
  ];
}

/** The rows. The selected one has arrows around a value that can be stepped. */
export function OptionList({ rows, selection }: OptionsProps): ReactElement {
  const labelWidth = Math.min(
    MAX_LABEL_WIDTH,
    Math.max(...rows.map(({ label, value }) => (value ? stringWidth(label) : 0))),
  );
  const valueWidth = useAvailableSize().width - labelWidth - AROUND_VALUE;
  const rowAt = (at: number): Line => {
    const { label = '', value, onStep: step } = rows[at] ?? {};
    if (value === undefined) return [label];
    const shown = truncate(value, valueWidth - ARROWS);
    return [label, at === selection.index ? [step ? `‹ ${shown} ›` : `  ${shown}`, 'strong'] : `  ${shown}`];
  };
  return <Select selection={selection} getRow={rowAt} widths={[labelWidth, valueWidth]} />;
}

/** A screen of options, with what the selected one means below them. */
export function OptionsScreen({
  rows,
  selection,
  ...screen
}: OptionsProps & Pick<ScreenProps, 'title' | 'escape' | 'helpTopic'>): ReactElement {
  const { gap, isShort } = useLayout();
  return (
    <Screen {...screen} bindings={createOptionBindings(useTranslate(), { rows, selection })}>
      <Column maxWidth={60} flexShrink={1} rowGap={gap}>
        <OptionList rows={rows} selection={selection} />
        <Paragraph tone="faint" rows={isShort ? 2 : 3}>
          {rows[selection.index]?.about ?? ''}
        </Paragraph>
      </Column>
    </Screen>
  );
}
