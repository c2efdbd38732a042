/** Text in the theme's tones: a piece of a line, one line, a paragraph, and ready-made lines of art. */
import { Box, Text, Transform } from 'ink';
import { type ReactElement, useContext } from 'react';
import stringWidth from 'string-width';
import { type Line, spanText, spanTone, type Tone } from '../../art/line.ts';
import { useAvailableSize, useFittedRows, useLayout } from '../layout.ts';
import { truncate, wrap } from '../text.ts';
import { type Theme, ThemeContext } from '../theme.ts';

interface TextProps {
  readonly tone?: Tone;
  readonly children: string;
}

function styled(line: Line, theme: Theme): string {
  return line.map((span) => theme[spanTone(span)](spanText(span))).join('');
}

/** Text in one tone. In a row that is too narrow, it is cut short. */
export function TonedText({ tone = 'plain', children }: TextProps): ReactElement {
  return <Text wrap="truncate">{useContext(ThemeContext)[tone](children)}</Text>;
}

/** Text on a ground of its tone. */
export function InverseText({ tone = 'plain', children }: TextProps): ReactElement {
  const theme = useContext(ThemeContext);
  return <Text wrap="truncate">{theme.cursor(theme[tone](children))}</Text>;
}

/** Text in several tones. */
export function Spans({ line }: { readonly line: Line }): ReactElement {
  return <Text wrap="truncate">{styled(line, useContext(ThemeContext))}</Text>;
}

/** One line, cut short at the width of its room. */
export function Label({ tone, children }: TextProps): ReactElement {
  const { width } = useAvailableSize();
  return (
    <Box flexShrink={0} height={1}>
      <TonedText tone={tone}>{truncate(children, width)}</TonedText>
    </Box>
  );
}

interface ParagraphProps extends TextProps {
  readonly isCentred?: boolean;
  /** The rows that it takes, however long it is, so that what stands below does not jump. */
  readonly rows?: number;
  readonly maxRows?: number;
  /** Whether it gives up rows when its column is too low. */
  readonly canShrink?: boolean;
  /** What ends it where it is cut short. */
  readonly ellipsis?: string;
}

/** Text wrapped to the width of its room. A screen reader always gets all of it. */
export function Paragraph(props: ParagraphProps): ReactElement {
  const { tone, isCentred, canShrink, ellipsis = '…', children } = props;
  const { width } = useAvailableSize();
  const { isScreenReader } = useLayout();
  const lines = wrap(children, width);
  const wanted = props.rows ?? Math.min(lines.length, props.maxRows ?? Infinity);
  const [ref, rows] = useFittedRows(wanted);
  const cutShort = (line: string): string => truncate(line, width - stringWidth(ellipsis)).replace(/…?$/, ellipsis);
  const shown = lines
    .slice(0, rows)
    .map((line, at) => (at === rows - 1 && rows < lines.length ? cutShort(line) : line));
  return (
    <Box
      ref={ref}
      flexDirection="column"
      height={wanted}
      flexShrink={canShrink ? 1 : 0}
      alignItems={isCentred ? 'center' : undefined}
    >
      {(isScreenReader ? [children] : shown).map((line, at) => (
        <TonedText key={at} tone={tone}>
          {line}
        </TonedText>
      ))}
    </Box>
  );
}

/**
 * Lines of art, which screen readers skip. Ink keeps every text that it has measured for good, so it is given blank
 * lines to measure, and the art only as it draws.
 */
export function Art({ lines }: { readonly lines: readonly Line[] }): ReactElement {
  const theme = useContext(ThemeContext);
  const width = Math.max(...lines.map((line) => line.map(spanText).join('').length));
  return (
    <Box aria-hidden flexShrink={0} width={width} height={lines.length}>
      <Transform transform={(_, row) => styled(lines[row] ?? [], theme)}>{lines.map(() => ' ').join('\n')}</Transform>
    </Box>
  );
}
