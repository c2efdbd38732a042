/** A short list of things to do, and a screen that asks for one of them. */
import type { ReactElement } from 'react';
import type { Line } from '../../art/line.ts';
import { type Binding, type Bindings, bindKey } from '../bindings.ts';
import { useLayout } from '../layout.ts';
import { useTranslate } from '../services.ts';
import { Column } from './column.tsx';
import { Screen, type ScreenProps } from './screen.tsx';
import { Select, useSelection } from './select.tsx';
import { Paragraph } from './text.tsx';

export interface ChoiceItem {
  readonly label: string;
  /** Shown beside the label. */
  readonly detail?: string;
  /** Shown below the rows while this one is selected. */
  readonly about?: string;
  readonly onSelect: Binding['run'];
  /** Another key that works while this one is selected. */
  readonly binding?: Binding;
}

export interface Choices {
  readonly selected: ChoiceItem | undefined;
  readonly bindings: Bindings;
  readonly list: ReactElement;
}

/** The keys and the `Select` of some choices. `false` stands for one that is not on offer now. */
export function useChoices(offered: readonly (ChoiceItem | false)[], first?: number): Choices {
  const t = useTranslate();
  const choices = offered.filter((choice) => choice !== false);
  const selection = useSelection(choices.length, first);
  const selected = choices[selection.index];
  const rowAt = (at: number): Line => {
    const { label = '', detail } = choices[at] ?? {};
    return detail ? [label, [detail, 'faint']] : [label];
  };
  return {
    selected,
    bindings: [
      bindKey('enter', t('frame-choose'), (key) => selected?.onSelect(key)),
      selected?.binding ?? false,
      selection.binding,
    ],
    list: <Select selection={selection} getRow={rowAt} />,
  };
}

/** So many choices all stay in view, and the text above them gives way. */
const MAX_FIXED_CHOICES = 4;

interface ChoiceScreenProps extends Pick<ScreenProps, 'title' | 'escape' | 'message'> {
  /** Paragraphs above the choices. */
  readonly text?: readonly string[];
  readonly choices: readonly (ChoiceItem | false)[];
  /** The choice that is selected at first. */
  readonly initialIndex?: number;
}

/** Shows the choices, and runs the one that is picked. */
export function ChoiceScreen({ text = [], choices, initialIndex: first, ...screen }: ChoiceScreenProps): ReactElement {
  const { selected, bindings, list } = useChoices(choices, first);
  const { gap, isShort } = useLayout();
  return (
    <Screen {...screen} bindings={bindings}>
      <Column maxWidth={60} flexShrink={1} rowGap={gap}>
        {text.map((paragraph, at) => (
          <Paragraph key={at} canShrink>
            {paragraph}
          </Paragraph>
        ))}
        <Column flexShrink={text.length > 0 && choices.length <= MAX_FIXED_CHOICES ? 0 : 1}>{list}</Column>
        {selected?.about && (
          <Paragraph tone="faint" rows={isShort && choices.length > MAX_FIXED_CHOICES ? 2 : 3}>
            {selected.about}
          </Paragraph>
        )}
      </Column>
    </Screen>
  );
}

interface ConfirmScreenProps extends Pick<ChoiceScreenProps, 'title' | 'text'> {
  readonly cancelLabel: string;
  readonly confirmLabel: string;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
}

/** Asks before something that is hard to take back. The safe answer comes first. */
export function ConfirmScreen({
  cancelLabel: no,
  confirmLabel: yes,
  onConfirm,
  onClose,
  ...screen
}: ConfirmScreenProps): ReactElement {
  const t = useTranslate();
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  const choices = [
    { label: no, onSelect: onClose },
    { label: yes, onSelect: confirm },
  ];
  return <ChoiceScreen {...screen} choices={choices} escape={bindKey('escape', t('frame-back'), onClose)} />;
}
