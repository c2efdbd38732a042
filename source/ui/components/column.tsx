/** A vertical container that tells its children how much space they have. */
import { Box, type BoxProps } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { AvailableSizeContext, useAvailableSize } from '../layout.ts';

interface ColumnProps extends Omit<BoxProps, 'width' | 'height'> {
  /** The column takes the available width, up to this limit. */
  readonly maxWidth?: number;
  readonly height?: number;
  readonly children: ReactNode;
}

/**
 * Stacks its children vertically, and provides its size to `useAvailableSize`. It shrinks only if given `flexShrink`.
 */
export function Column({ maxWidth = Infinity, height, children, ...boxProps }: ColumnProps): ReactElement {
  const parentSize = useAvailableSize();
  const size = { width: Math.min(parentSize.width, maxWidth), height: height ?? parentSize.height };
  return (
    <Box flexDirection="column" flexShrink={0} width={size.width} height={height} {...boxProps}>
      <AvailableSizeContext value={size}>{children}</AvailableSizeContext>
    </Box>
  );
}
