/** The panel that offers the letters that a US keyboard lacks. */
import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { type Bindings, bindKey, bindLeftRight } from '../../bindings.ts';
import { Label, TonedText } from '../../components/text.tsx';
import { useTranslate } from '../../services.ts';
import { type PanelProps, RoundFrame } from './round-frame.tsx';

const COLUMNS = 9;
const ROWS = 4;
const CELL_WIDTH = 4;

interface LetterPickerProps extends PanelProps {
  readonly letters: readonly string[];
  readonly onPick: (letter: string) => void;
}

/** A grid of letters, which scrolls to the selected one. */
export function LetterPicker({ letters, onPick, ...props }: LetterPickerProps): ReactElement {
  const t = useTranslate();
  const [index, setIndex] = useState(0);
  const step = (by: number): void => setIndex(Math.max(0, Math.min(letters.length - 1, index + by)));
  const bindings: Bindings = [
    bindKey('enter', t('board-guess'), () => onPick(letters[index] ?? '')),
    bindLeftRight(t('frame-move'), step),
    { keys: ['up', 'down'], run: ({ name }) => step(name === 'up' ? -COLUMNS : COLUMNS) },
  ];
  const first = COLUMNS * Math.max(0, Math.floor(index / COLUMNS) - ROWS + 1);
  return (
    <RoundFrame {...props} bindings={bindings} panelRows={ROWS + 1}>
      <Label tone="faint">{t('actions-pickLetter')}</Label>
      <Box width={COLUMNS * CELL_WIDTH} flexWrap="wrap" flexShrink={0}>
        {letters.slice(first, first + COLUMNS * ROWS).map((letter, at) => (
          <Box key={letter} width={CELL_WIDTH}>
            {first + at === index ? (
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
