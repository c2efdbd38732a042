/** A question, or a short menu, on a screen of its own. */
import type { ReactElement } from 'react';
import { type Binding, type Bindings, on } from '../bindings.ts';
import { Lines } from '../components/lines.tsx';
import { Screen } from '../components/screen.tsx';
import { listLines, useSelection } from '../selection.ts';
import { clamp, type Line, reserve, stack, wrap } from '../text.ts';

export interface Choice {
  readonly label: string;
  /** Shown beside the label. */
  readonly detail?: string;
  /** Shown below the rows while this one is selected. */
  readonly about?: string;
  readonly run: Binding['run'];
}

/** The keys and the lines of a list of choices. */
export function useChoices(choices: readonly Choice[]): {
  readonly selected: Choice | undefined;
  readonly bindings: Bindings;
  readonly lines: (height: number) => Line[];
} {
  const { index, binding } = useSelection(choices.length);
  const selected = choices[index];
  const labelWidth = Math.max(...choices.map(({ label }) => label.length));
  const rowAt = (at: number): Line => {
    const { label = '', detail } = choices[at] ?? {};
    return detail ? [label.padEnd(labelWidth + 2), [detail, 'faint']] : [label];
  };
  return {
    selected,
    bindings: [binding, on('enter', 'choose', (key) => selected?.run(key))],
    lines: (height) => listLines(choices.length, index, height, rowAt),
  };
}

interface ChoiceScreenProps {
  readonly title: string;
  /** Paragraphs above the choices. */
  readonly text?: readonly string[];
  readonly choices: readonly Choice[];
}

/** Shows the choices, and runs the one that is picked. */
export function ChoiceScreen({ title, text = [], choices }: ChoiceScreenProps): ReactElement {
  const { selected, bindings, lines } = useChoices(choices);
  return (
    <Screen title={title} bindings={bindings}>
      {({ width: room, height }) => {
        const width = Math.min(room, 56);
        const about = selected?.about ? reserve(wrap(selected.about, width, 'faint'), 3) : [];
        const above = clamp(stack(text.map((paragraph) => wrap(paragraph, width))), height - choices.length - 1);
        return <Lines width={width} lines={clamp(stack([above, lines(height), about], height), height)} />;
      }}
    </Screen>
  );
}
