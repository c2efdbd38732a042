/** Blocks one below another, in a room of their own. */
import { Box, type BoxProps } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { AvailableSizeContext, useAvailableSize } from '../layout.ts';

interface ColumnProps extends Omit<BoxProps, 'width' | 'height'> {
  /** It is as wide as its room, up to this. */
  readonly maxWidth?: number;
  readonly height?: number;
  readonly children: ReactNode;
}

/** A column. It keeps its rows unless it is given a `flexShrink`. */
export function Column({ maxWidth = Infinity, height, children, ...style }: ColumnProps): ReactElement {
  const outer = useAvailableSize();
  const room = { width: Math.min(outer.width, maxWidth), height: height ?? outer.height };
  return (
    <Box flexDirection="column" flexShrink={0} width={room.width} height={height} {...style}>
      <AvailableSizeContext value={room}>{children}</AvailableSizeContext>
    </Box>
  );
}
