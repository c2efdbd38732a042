/** A list of labelled values that the player can change, as on the Settings screen. */
import type { ReactElement } from 'react';
import type { Line } from '../../art/line.ts';
import { stringWidth } from '../../art/text-width.ts';
import type { Translate } from '../../messages/translate-type.ts';
import { type Binding, type Bindings, bindLeftRight } from '../bindings.ts';
import { useAvailableSize, useLayout } from '../layout.ts';
import { useTranslate } from '../services.ts';
import { truncate } from '../text.ts';
import { Column } from './column.tsx';
import { Screen, type ScreenProps } from './screen.tsx';
import { Select, type Selection } from './select.tsx';
import { Paragraph } from './text.tsx';

/** One row: a value that is changed with ← → or with Enter, or an action if it has no `value`. */
export interface OptionRow {
  readonly label: string;
  readonly value?: string;
  /** A description, shown below the list while this row is selected. */
  readonly about: string;
  /** Called with -1 for ←, and with 1 for →, Space and Enter. */
  readonly onStep?: (step: number) => void;
  /** Overrides Enter, which by default calls `onStep`. */
  readonly enterBinding?: Binding;
}

interface OptionsProps {
  readonly rows: readonly OptionRow[];
  readonly selection: Selection;
}

const MAX_LABEL_WIDTH = 18;
/** The columns taken by the selection marker and by the gap between the label and the value. */
const MARKER_AND_GAP_WIDTH = 4;
/** The columns taken by the arrows around a value, with their spaces. */
const ARROWS_WIDTH = 4;

/** Returns the item that is `step` places from `value`, wrapping around at either end. */
export function cycleValue<T>(values: readonly T[], value: T, step: number): T {
  return values.at((values.indexOf(value) + step) % values.length) ?? value;
}

/** Returns the integers from `min` to `max`, inclusive. */
export function range(min: number, max: number): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

/** Creates the bindings that change the selected row and move the selection. */
export function createOptionBindings(t: Translate, { rows, selection }: OptionsProps): Bindings {
  const { onStep, enterBinding } = rows[selection.index] ?? {};
  return [
    onStep !== undefined && bindLeftRight(t('frame-change'), onStep),
    enterBinding ?? false,
    onStep !== undefined && { keys: ['enter', ' '], run: () => onStep(1) },
    selection.binding,
  ];
}

/** Renders the rows. The selected row's value has arrows around it if ← → can change it. */
export function OptionList({ rows, selection }: OptionsProps): ReactElement {
  const labelWidth = Math.min(
    MAX_LABEL_WIDTH,
    Math.max(...rows.map(({ label, value }) => (value ? stringWidth(label) : 0))),
  );
  const valueWidth = useAvailableSize().width - labelWidth - MARKER_AND_GAP_WIDTH;
  const getRow = (index: number): Line => {
    const { label = '', value, onStep } = rows[index] ?? {};
    if (value === undefined) return [label];
    const valueText = truncate(value, valueWidth - ARROWS_WIDTH);
    if (index !== selection.index) return [label, `  ${valueText}`];
    return [label, [onStep ? `‹ ${valueText} ›` : `  ${valueText}`, 'strong']];
  };
  return <Select selection={selection} getRow={getRow} widths={[labelWidth, valueWidth]} spacing="ifLarge" />;
}

/** Renders a screen of options, with the selected row's description below them. */
export function OptionsScreen({
  rows,
  selection,
  ...screenProps
}: OptionsProps & Pick<ScreenProps, 'title' | 'escape' | 'helpTopic'>): ReactElement {
  const t = useTranslate();
  const { gap, isShort } = useLayout();
  return (
    <Screen {...screenProps} bindings={createOptionBindings(t, { rows, selection })}>
      <Column maxWidth={60} flexShrink={1} rowGap={gap}>
        <OptionList rows={rows} selection={selection} />
        <Paragraph tone="faint" rows={isShort ? 2 : 3}>
          {rows[selection.index]?.about ?? ''}
        </Paragraph>
      </Column>
    </Screen>
  );
}
