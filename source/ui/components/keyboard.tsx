/** The on-screen keyboard. Hits are in brackets and misses between dashes, so neither depends on a colour or a style. */
import { Box } from 'ink';
import { memo, type ReactElement } from 'react';
import type { Line } from '../../art/line.ts';
import { stringWidth } from '../../art/text-width.ts';
import type { Alphabet } from '../../engine/alphabets.ts';
import type { View } from '../../engine/view.ts';
import { useAvailableSize } from '../layout.ts';
import { Spans } from './text.tsx';

const MAX_EXTRA_KEYS = 12;
/**
 * The key styles. `padding` is a key's width without its letter, and `indent` is how far each row is shifted from the
 * row above.
 */
const BORDERED_KEYS = { padding: 4, height: 3, indent: 2 };
const PLAIN_KEYS = { padding: 2, height: 1, indent: 1 };

type LetterState = 'untried' | 'hit' | 'missed';

function drawKey(letter: string, state: LetterState): Line {
  if (state === 'hit') return [[`[${letter}]`, 'good']];
  return state === 'missed' ? [[`-${letter}-`, 'struck']] : [` ${letter} `];
}

/** A key with a border. A missed key loses its border, so that the keys that are left stand out from afar. */
const Keycap = memo(
  ({ letter, state }: { readonly letter: string; readonly state: LetterState }): ReactElement => (
    <Box
      borderStyle={state === 'missed' ? undefined : 'round'}
      padding={state === 'missed' ? 1 : 0}
      borderDimColor
      flexShrink={0}
    >
      <Spans line={drawKey(letter, state)} />
    </Box>
  ),
);

/** Returns the rows of keys. Special letters get an extra row, unless there are more than `MAX_EXTRA_KEYS`. */
function getKeyRows({ rows, special }: Alphabet): Alphabet['rows'] {
  const extraRow = special.filter((letter) => !rows.flat().includes(letter));
  return extraRow.length > 0 && extraRow.length <= MAX_EXTRA_KEYS ? [...rows, extraRow] : rows;
}

interface KeyboardProps extends Pick<View, 'alphabet' | 'hits' | 'missed'> {
  readonly maxRows: number;
}

/** Renders bordered keys if they fit, otherwise plain keys, otherwise nothing. It is hidden from screen readers. */
export function Keyboard({ alphabet, hits, missed, maxRows }: KeyboardProps): ReactElement | null {
  const { width } = useAvailableSize();
  const rows = getKeyRows(alphabet);
  const keyStyle = [BORDERED_KEYS, PLAIN_KEYS].find(
    ({ padding, height, indent }) =>
      rows.length * height <= maxRows &&
      rows.every((row, rowIndex) => rowIndex * indent + row.length * padding + stringWidth(row.join('')) <= width),
  );
  if (!keyStyle) return null;
  const getLetterState = (letter: string): LetterState => {
    if (hits.includes(letter)) return 'hit';
    return missed.includes(letter) ? 'missed' : 'untried';
  };
  return (
    <Box aria-hidden flexDirection="column" flexShrink={0} marginTop={rows.length * keyStyle.height < maxRows ? 1 : 0}>
      {rows.map((row, rowIndex) => (
        <Box key={rowIndex} marginLeft={rowIndex * keyStyle.indent}>
          {keyStyle === BORDERED_KEYS ? (
            row.map((letter) => <Keycap key={letter} letter={letter} state={getLetterState(letter)} />)
          ) : (
            <Spans line={row.flatMap((letter) => drawKey(letter, getLetterState(letter)))} />
          )}
        </Box>
      ))}
    </Box>
  );
}
