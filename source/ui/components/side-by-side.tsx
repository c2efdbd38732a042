/** Two blocks that share a row where there is room. */
import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useAvailableSize, useLayout } from '../layout.ts';
import { Column } from './column.tsx';

const MIN_WIDTH = 34;
const GAP = 4;

/** Two columns of one width, or else one above the other. */
export function SideBySide({ left, right }: { readonly left: ReactNode; readonly right: ReactNode }): ReactElement {
  const { gap, isScreenReader } = useLayout();
  const half = Math.floor((useAvailableSize().width - GAP) / 2);
  const isStacked = half < MIN_WIDTH || isScreenReader;
  return (
    <Box flexDirection={isStacked ? 'column' : 'row'} flexShrink={0} columnGap={GAP} rowGap={gap}>
      {[left, right].map((block, at) => (
        <Column key={at} maxWidth={isStacked ? Infinity : half} rowGap={gap}>
          {block}
        </Column>
      ))}
    </Box>
  );
}
