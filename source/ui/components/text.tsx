/** Text components that are styled by the theme: inline text, single lines, paragraphs and text art. */
import { Box, Text, Transform } from 'ink';
import { type ReactElement, useContext } from 'react';
import { type Line, spanText, spanTone, type Tone } from '../../art/line.ts';
import { addFillers, stringWidth } from '../../art/text-width.ts';
import { useAvailableSize, useFittedRows, useLayout } from '../layout.ts';
import { truncate, wrap } from '../text.ts';
import { type Theme, ThemeContext } from '../theme.ts';

interface TextProps {
  readonly tone?: Tone;
  readonly children: string;
}

function styleLine(line: Line, theme: Theme): string {
  return addFillers(line.map((span) => theme[spanTone(span)](spanText(span))).join(''));
}

/** Renders inline text in one tone. It is truncated if its row is too narrow. */
export function TonedText({ tone = 'plain', children }: TextProps): ReactElement {
  return <Text wrap="truncate">{useContext(ThemeContext)[tone](addFillers(children))}</Text>;
}

/** Renders inline text in inverse video, so that the tone's colour becomes the background. */
export function InverseText({ tone = 'plain', children }: TextProps): ReactElement {
  const theme = useContext(ThemeContext);
  return <Text wrap="truncate">{theme.cursor(theme[tone](addFillers(children)))}</Text>;
}

/** Renders a line of spans, each in its own tone. */
export function Spans({ line }: { readonly line: Line }): ReactElement {
  return <Text wrap="truncate">{styleLine(line, useContext(ThemeContext))}</Text>;
}

/** Renders one line, truncated to the available width. */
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
  /** A fixed height, so that the content below does not move when the text changes. */
  readonly rows?: number;
  readonly maxRows?: number;
  /** Whether the paragraph may lose rows when its column is too short. */
  readonly canShrink?: boolean;
  /** The text that ends the last line if the paragraph is truncated. */
  readonly ellipsis?: string;
}

/** Renders text wrapped to the available width. A screen reader always gets the whole text. */
export function Paragraph(props: ParagraphProps): ReactElement {
  const { tone, isCentred, canShrink, ellipsis = '…', children } = props;
  const { width } = useAvailableSize();
  const { isScreenReader } = useLayout();
  const lines = wrap(children, width);
  const preferredRows = props.rows ?? Math.min(lines.length, props.maxRows ?? Infinity);
  const [ref, rows] = useFittedRows(preferredRows);
  const addEllipsis = (line: string): string => truncate(line, width - stringWidth(ellipsis)).replace(/…?$/, ellipsis);
  const visibleLines = lines
    .slice(0, rows)
    .map((line, index) => (index === rows - 1 && rows < lines.length ? addEllipsis(line) : line));
  const content = (
    <Box flexDirection="column" height={rows} flexShrink={0} alignItems={isCentred ? 'center' : undefined}>
      {(isScreenReader ? [children] : visibleLines).map((line, index) => (
        <TonedText key={index} tone={tone}>
          {line}
        </TonedText>
      ))}
    </Box>
  );
  if (!canShrink) return content;
  // Only the outer box shrinks. Lines that shrank by a rounding error would be drawn on one row.
  return (
    <Box ref={ref} flexDirection="column" height={preferredRows}>
      {content}
    </Box>
  );
}

/**
 * Renders text art, which is hidden from screen readers. Ink caches every text that it measures and never evicts it. So
 * Ink is given blank lines to measure, and `Transform` substitutes the art at output time.
 */
export function Art({ lines }: { readonly lines: readonly Line[] }): ReactElement {
  const theme = useContext(ThemeContext);
  const width = Math.max(...lines.map((line) => addFillers(line.map(spanText).join('')).length));
  return (
    <Box aria-hidden flexShrink={0} width={width} height={lines.length}>
      <Transform transform={(_, row) => styleLine(lines[row] ?? [], theme)}>
        {lines.map(() => ' ').join('\n')}
      </Transform>
    </Box>
  );
}
