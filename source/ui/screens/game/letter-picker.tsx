/** The panel for guessing letters that are not on a US keyboard. */
import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { type Bindings, bindKey, bindLeftRight } from '../../bindings.ts';
import { Label, TonedText } from '../../components/text.tsx';
import { useTranslate } from '../../services.ts';
import { type PanelProps, RoundFrame } from './round-frame.tsx';

const COLUMNS = 9;
const VISIBLE_ROWS = 4;
const CELL_WIDTH = 4;

interface LetterPickerProps extends PanelProps {
  readonly letters: readonly string[];
  readonly onPick: (letter: string) => void;
}

/** Shows the letters in a grid, which scrolls to keep the selected one visible. */
export function LetterPicker({ letters, onPick, ...props }: LetterPickerProps): ReactElement {
  const t = useTranslate();
  const [selectedIndex, setSelectedIndex] = useState(0);
  const moveSelection = (offset: number): void =>
    setSelectedIndex(Math.max(0, Math.min(letters.length - 1, selectedIndex + offset)));
  const bindings: Bindings = [
    bindKey('enter', t('board-guess'), () => onPick(letters[selectedIndex] ?? '')),
    bindLeftRight(t('frame-move'), moveSelection),
    { keys: ['up', 'down'], run: ({ name }) => moveSelection(name === 'up' ? -COLUMNS : COLUMNS) },
  ];
  const selectedRow = Math.floor(selectedIndex / COLUMNS);
  const firstVisibleIndex = COLUMNS * Math.max(0, selectedRow - VISIBLE_ROWS + 1);
  const visibleLetters = letters.slice(firstVisibleIndex, firstVisibleIndex + COLUMNS * VISIBLE_ROWS);
  return (
    <RoundFrame {...props} bindings={bindings} panelRows={VISIBLE_ROWS + 1}>
      <Label tone="faint">{t('actions-pickLetter')}</Label>
      <Box width={COLUMNS * CELL_WIDTH} flexWrap="wrap" flexShrink={0}>
        {visibleLetters.map((letter, index) => (
          <Box key={letter} width={CELL_WIDTH}>
            {firstVisibleIndex + index === selectedIndex ? (
              <TonedText tone="accent">{`❯${letter}`}</TonedText>
            ) : (
              <TonedText>{` ${letter}`}</TonedText>
            )}
          </Box>
        ))}
      </Box>
    </RoundFrame>
  );
}
