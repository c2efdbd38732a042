/** A grid for picking a letter that is not on a US keyboard. */
import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { type Bindings, bindKey, bindLeftRight } from '../bindings.ts';
import { useTranslate } from '../services.ts';
import { TonedText } from './text.tsx';

const COLUMNS = 9;
const CELL_WIDTH = 4;
/** The most rows that the grid takes. */
export const PICKER_ROWS = 4;

/** The result of `useLetterPicker`: the bindings to pass to `Screen`, and the rendered grid with its height. */
export interface LetterPicker {
  readonly bindings: Bindings;
  readonly grid: ReactElement;
  readonly rows: number;
}

/** Holds the selection among letters. The grid scrolls to keep it visible. `pickLabel` describes Enter. */
export function useLetterPicker(
  letters: readonly string[],
  pickLabel: string,
  onPick: (letter: string) => void,
): LetterPicker {
  const t = useTranslate();
  const [selectedIndex, setSelectedIndex] = useState(0);
  const moveSelection = (offset: number): void =>
    setSelectedIndex(Math.max(0, Math.min(letters.length - 1, selectedIndex + offset)));
  const bindings: Bindings = [
    bindKey('enter', pickLabel, () => onPick(letters[selectedIndex] ?? '')),
    bindLeftRight(t('frame-move'), moveSelection),
    { keys: ['up', 'down'], run: ({ name }) => moveSelection(name === 'up' ? -COLUMNS : COLUMNS) },
  ];
  const selectedRow = Math.floor(selectedIndex / COLUMNS);
  const firstVisibleIndex = COLUMNS * Math.max(0, selectedRow - PICKER_ROWS + 1);
  const visibleLetters = letters.slice(firstVisibleIndex, firstVisibleIndex + COLUMNS * PICKER_ROWS);
  const grid = (
    <Box width={Math.min(COLUMNS, letters.length) * CELL_WIDTH} flexWrap="wrap" flexShrink={0}>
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
  );
  return { bindings, grid, rows: Math.ceil(visibleLetters.length / COLUMNS) };
}
