/** The panel for picking a letter that is not on a US keyboard. */
import type { ReactElement } from 'react';
import { PICKER_ROWS, useLetterPicker } from '../../components/letter-picker.tsx';
import { Label } from '../../components/text.tsx';
import { useTranslate } from '../../services.ts';
import { type PanelProps, RoundFrame } from './round-frame.tsx';

/** The letters to offer, and what picking one does. */
export interface LetterOffer {
  readonly letters: readonly string[];
  /** The footer's description of Enter. */
  readonly pickLabel: string;
  readonly onPick: (letter: string) => void;
}

/** Shows the letters in a grid, below the word. */
export function LetterPanel({ letters, pickLabel, onPick, ...props }: LetterOffer & PanelProps): ReactElement {
  const t = useTranslate();
  const { bindings, grid } = useLetterPicker(letters, pickLabel, onPick);
  return (
    <RoundFrame {...props} bindings={bindings} panelRows={PICKER_ROWS + 1}>
      <Label tone="faint">{t('actions-pickLetter')}</Label>
      {grid}
    </RoundFrame>
  );
}
