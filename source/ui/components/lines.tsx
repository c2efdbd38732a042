/** Draws lines of toned text. */
import { Box, Text } from 'ink';
import { type ReactElement, useContext } from 'react';
import { ThemeContext } from '../context.ts';
import type { Line } from '../text.ts';

/** One line, cut short if it is too wide. */
export function TextLine({ line }: { readonly line: Line }): ReactElement {
  const theme = useContext(ThemeContext);
  return (
    <Text wrap="truncate-end">
      {line.map((span, at) => {
        const [text, tone] = typeof span === 'string' ? [span, 'plain' as const] : span;
        const isBare = Object.keys(theme[tone]).length === 0 || (tone !== 'cursor' && text.trim() === '');
        return isBare ? (
          text
        ) : (
          <Text key={at} {...theme[tone]}>
            {text}
          </Text>
        );
      })}
    </Text>
  );
}

interface LinesProps {
  readonly lines: readonly Line[];
  readonly width?: number;
  readonly isCentred?: boolean;
}

/** A block of lines, one row each. */
export function Lines({ lines, width, isCentred }: LinesProps): ReactElement {
  return (
    <Box flexDirection="column" flexShrink={0} width={width}>
      {lines.map((line, at) => (
        <Box key={at} height={1} flexShrink={0} justifyContent={isCentred ? 'center' : 'flex-start'}>
          <TextLine line={line} />
        </Box>
      ))}
    </Box>
  );
}
