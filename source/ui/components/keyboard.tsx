/** The on-screen keyboard. A hit stands in brackets and a miss is struck out, so colour is never the only sign. */
import { Box } from 'ink';
import { memo, type ReactElement } from 'react';
import stringWidth from 'string-width';
import type { Line } from '../../art/line.ts';
import type { Alphabet } from '../../engine/alphabets.ts';
import type { View } from '../../engine/view.ts';
import { useAvailableSize } from '../layout.ts';
import { Spans } from './text.tsx';

const MAX_EXTRA_KEYS = 12;
/** The columns that a key takes besides its letter, its rows, and how far each row is set in. */
const CAPPED = { padding: 4, height: 3, indent: 2 };
const BARE = { padding: 2, height: 1, indent: 1 };

type KeyState = 'untried' | 'hit' | 'missed';

function drawKey(letter: string, state: KeyState): Line {
  if (state === 'hit') return [[`[${letter}]`, 'good']];
  return [' ', [letter, state === 'missed' ? 'struck' : 'plain'], ' '];
}

const Keycap = memo(
  ({ letter, state }: { readonly letter: string; readonly state: KeyState }): ReactElement => (
    <Box borderStyle="round" borderDimColor flexShrink={0}>
      <Spans line={drawKey(letter, state)} />
    </Box>
  ),
);

/** The rows of keys, with one more for a few special letters. */
function keyRows({ rows, special }: Alphabet): Alphabet['rows'] {
  const extra = special.filter((letter) => !rows.flat().includes(letter));
  return extra.length > 0 && extra.length <= MAX_EXTRA_KEYS ? [...rows, extra] : rows;
}

interface KeyboardProps extends Pick<View, 'alphabet' | 'hits' | 'missed'> {
  readonly maxRows: number;
}

/** Keys with caps if there is room, else bare ones, else none. Screen readers skip it. */
export function Keyboard({ alphabet, hits, missed, maxRows }: KeyboardProps): ReactElement | null {
  const { width } = useAvailableSize();
  const rows = keyRows(alphabet);
  const form = [CAPPED, BARE].find(
    ({ padding, height, indent }) =>
      rows.length * height <= maxRows &&
      rows.every((row, at) => at * indent + row.length * padding + stringWidth(row.join('')) <= width),
  );
  if (!form) return null;
  const stateOf = (letter: string): KeyState =>
    hits.includes(letter) ? 'hit' : missed.includes(letter) ? 'missed' : 'untried';
  return (
    <Box aria-hidden flexDirection="column" flexShrink={0} marginTop={rows.length * form.height < maxRows ? 1 : 0}>
      {rows.map((row, at) => (
        <Box key={at} marginLeft={at * form.indent}>
          {form === CAPPED ? (
            row.map((letter) => <Keycap key={letter} letter={letter} state={stateOf(letter)} />)
          ) : (
            <Spans line={row.flatMap((letter) => drawKey(letter, stateOf(letter)))} />
          )}
        </Box>
      ))}
    </Box>
  );
}
