/** The keys that work now. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { KeyHint } from '../bindings.ts';
import { packIntoRows } from '../text.ts';
import { Spans } from './text.tsx';

const GAP = 2;
/** How many of a screen's own keys matter more than Esc, which works everywhere. */
const MAIN_KEYS = 2;

/** As many hints as fit, row by row. `standard` are the help and Esc, and the help lists those that are left out. */
export function fitHints(
  own: readonly KeyHint[],
  standard: readonly KeyHint[],
  width: number,
  rows: number,
): KeyHint[][] {
  const byImportance = [...own.slice(0, MAIN_KEYS), ...standard, ...own.slice(MAIN_KEYS)];
  for (let count = byImportance.length; ; count--) {
    const kept = byImportance.slice(0, count);
    const fitted = packIntoRows(
      [...own, ...standard].filter((hint) => kept.includes(hint)),
      (hint) => hint.join(' '),
      width,
      GAP,
    );
    if (fitted.length <= rows) return fitted;
  }
}

/** Rows of keys, each with what it does. */
export function ScreenFooter({ rows }: { readonly rows: readonly (readonly KeyHint[])[] }): ReactElement {
  return (
    <Box flexDirection="column" flexShrink={0}>
      {rows.map((hints, row) => (
        <Box key={row} height={1} columnGap={GAP}>
          {hints.map(([key, action]) => (
            <Spans
              key={key}
              line={[
                [key, 'accent'],
                [` ${action}`, 'faint'],
              ]}
            />
          ))}
        </Box>
      ))}
    </Box>
  );
}
