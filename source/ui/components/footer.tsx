/** The footer, which lists the active key bindings. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { KeyHint } from '../bindings.ts';
import { packIntoRows } from '../text.ts';
import { Spans } from './text.tsx';

const GAP = 2;
/** How many of a screen's own hints take priority over the standard hints, which are the same on every screen. */
const PRIORITY_HINTS = 2;

/**
 * Packs as many hints as fit into `maxRows` rows, dropping the least important first. `standardHints` are those for
 * the help and Esc. Dropped hints are still listed in the help.
 */
export function fitHints(
  screenHints: readonly KeyHint[],
  standardHints: readonly KeyHint[],
  width: number,
  maxRows: number,
): KeyHint[][] {
  const byImportance = [
    ...screenHints.slice(0, PRIORITY_HINTS),
    ...standardHints,
    ...screenHints.slice(PRIORITY_HINTS),
  ];
  for (let count = byImportance.length; ; count--) {
    const kept = byImportance.slice(0, count);
    const inDisplayOrder = [...screenHints, ...standardHints].filter((hint) => kept.includes(hint));
    const rows = packIntoRows(inDisplayOrder, (hint) => hint.join(' '), width, GAP);
    if (rows.length <= maxRows) return rows;
  }
}

/** Renders the rows of hints that `fitHints` returned. */
export function ScreenFooter({ rows }: { readonly rows: readonly (readonly KeyHint[])[] }): ReactElement {
  return (
    <Box flexDirection="column" flexShrink={0}>
      {rows.map((hints, row) => (
        <Box key={row} height={1} columnGap={GAP}>
          {hints.map(([key, description]) => (
            <Spans
              key={key}
              line={[
                [key, 'accent'],
                [` ${description}`, 'faint'],
              ]}
            />
          ))}
        </Box>
      ))}
    </Box>
  );
}
