/** A responsive two-column layout. */
import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useAvailableSize, useLayout } from '../layout.ts';
import { Column } from './column.tsx';

const MIN_COLUMN_WIDTH = 34;
const GAP = 4;

/** Renders two columns of equal width. They are stacked if the space is too narrow, or for a screen reader. */
export function SideBySide({ left, right }: { readonly left: ReactNode; readonly right: ReactNode }): ReactElement {
  const { gap, isScreenReader } = useLayout();
  const columnWidth = Math.floor((useAvailableSize().width - GAP) / 2);
  const isStacked = columnWidth < MIN_COLUMN_WIDTH || isScreenReader;
  return (
    <Box flexDirection={isStacked ? 'column' : 'row'} flexShrink={0} columnGap={GAP} rowGap={gap}>
      {[left, right].map((block, index) => (
        <Column key={index} maxWidth={isStacked ? Infinity : columnWidth} rowGap={gap}>
          {block}
        </Column>
      ))}
    </Box>
  );
}
