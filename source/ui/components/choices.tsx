/** A list of actions to choose from, and the screens that are built on it. */
import type { ReactElement } from 'react';
import type { Line } from '../../art/line.ts';
import type { Sprite } from '../../art/sprites.ts';
import { type Binding, type Bindings, bindKey } from '../bindings.ts';
import { useLayout } from '../layout.ts';
import { useTranslate } from '../services.ts';
import { Column } from './column.tsx';
import { Screen, type ScreenProps } from './screen.tsx';
import { Select, type Selection, useSelection } from './select.tsx';
import { Paragraph } from './text.tsx';

/** One row in a list of choices. */
export interface ChoiceItem {
  readonly label: string;
  /** Shown beside the label. */
  readonly detail?: string;
  /** A description, shown below the list while this choice is selected. */
  readonly about?: string;
  /** The choice's picture, in a menu that has pictures. */
  readonly sprite?: Sprite;
  readonly onSelect: Binding['run'];
  /** An extra binding that is active while this choice is selected. */
  readonly binding?: Binding;
}

/** The result of `useChoices`: the choices and the selected one, the bindings to pass to `Screen`, and the rendered list. */
export interface Choices {
  readonly items: readonly ChoiceItem[];
  readonly selection: Selection;
  readonly selected: ChoiceItem | undefined;
  readonly bindings: Bindings;
  readonly list: ReactElement;
}

/** Returns a choice's cells in a list. */
export function toChoiceRow({ label, detail }: ChoiceItem): Line {
  return detail ? [label, [detail, 'faint']] : [label];
}

/** Holds the selection in a list of choices. A `false` item is left out, which allows `condition && item`. */
export function useChoices(items: readonly (ChoiceItem | false)[], initialIndex?: number): Choices {
  const t = useTranslate();
  const choices = items.filter((choice) => choice !== false);
  const selection = useSelection(choices.length, initialIndex);
  const selected = choices[selection.index];
  const getRow = (index: number): Line => toChoiceRow(choices[index] as ChoiceItem);
  return {
    items: choices,
    selection,
    selected,
    bindings: [
      bindKey('enter', t('frame-choose'), (key) => selected?.onSelect(key)),
      selected?.binding ?? false,
      selection.binding,
    ],
    list: <Select selection={selection} getRow={getRow} spacing="ifLarge" />,
  };
}

/** Up to this many choices always stay visible, and the text above them shrinks instead. */
const MAX_FIXED_CHOICES = 4;

interface ChoiceScreenProps extends Pick<ScreenProps, 'title' | 'escape' | 'message'> {
  /** Paragraphs above the choices. */
  readonly text?: readonly string[];
  readonly choices: readonly (ChoiceItem | false)[];
  /** The index of the choice that is selected initially. */
  readonly initialIndex?: number;
}

/** Renders a screen with a list of choices. Enter calls the selected choice's `onSelect`. */
export function ChoiceScreen({ text = [], choices, initialIndex, ...screenProps }: ChoiceScreenProps): ReactElement {
  const { selected, bindings, list } = useChoices(choices, initialIndex);
  const { gap, isShort } = useLayout();
  const isLongList = choices.length > MAX_FIXED_CHOICES;
  return (
    <Screen {...screenProps} bindings={bindings}>
      <Column maxWidth={60} flexShrink={1} rowGap={gap}>
        {text.map((paragraph, index) => (
          <Paragraph key={index} canShrink>
            {paragraph}
          </Paragraph>
        ))}
        <Column flexShrink={text.length > 0 && !isLongList ? 0 : 1}>{list}</Column>
        {selected?.about && (
          <Paragraph tone="faint" rows={isShort && isLongList ? 2 : 3}>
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

/** Asks the player to confirm an action that is hard to undo. The cancel choice is selected initially. */
export function ConfirmScreen({
  cancelLabel,
  confirmLabel,
  onConfirm,
  onClose,
  ...screenProps
}: ConfirmScreenProps): ReactElement {
  const t = useTranslate();
  const handleConfirm = (): void => {
    onClose();
    onConfirm();
  };
  const choices = [
    { label: cancelLabel, onSelect: onClose },
    { label: confirmLabel, onSelect: handleConfirm },
  ];
  return <ChoiceScreen {...screenProps} choices={choices} escape={bindKey('escape', t('frame-back'), onClose)} />;
}
