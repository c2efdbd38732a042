/** Draws lines of toned text. A block is one Ink node, because each node adds to the time that a key takes. */
import { Box, Text } from 'ink';
import { type ReactElement, useContext } from 'react';
import { ThemeContext } from '../context.ts';
import { cut, type Line } from '../text.ts';
import type { Theme } from '../theme.ts';

function styled(line: Line, theme: Theme): string {
  return line.map((span) => (typeof span === 'string' ? theme.plain(span) : theme[span[1]](span[0]))).join('');
}

/** A piece of text, cut short if it is too wide. */
export function TextLine({ line }: { readonly line: Line }): ReactElement {
  return <Text wrap="truncate-end">{styled(line, useContext(ThemeContext))}</Text>;
}

/** A block of lines, one row each, cut short at `width`. */
export function Lines({ lines, width }: { readonly lines: readonly Line[]; readonly width: number }): ReactElement {
  const theme = useContext(ThemeContext);
  const rows = lines.map((line) => styled(cut(line, width), theme));
  return (
    <Box flexShrink={0} width={width} height={lines.length}>
      <Text>{rows.join('\n')}</Text>
    </Box>
  );
}
