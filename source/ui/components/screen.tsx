/** The frame of every screen: header, border, notices, and a footer with the keys that work now. */
import { Box, useIsScreenReaderEnabled } from 'ink';
import { type ReactElement, type ReactNode, useContext, useLayoutEffect } from 'react';
import { type Binding, type Bindings, bindingFor, on } from '../bindings.ts';
import { ThemeContext, useApp } from '../context.ts';
import { clamp, cut, flow, type Line, widthOf, wrap } from '../text.ts';
import { THEMES } from '../theme.ts';
import { Lines, TextLine } from './lines.tsx';

/** The room inside the frame. */
export interface Body {
  readonly width: number;
  readonly height: number;
}

interface ScreenProps {
  readonly title: string;
  /** Shown at the right of the header. */
  readonly status?: Line;
  /** Esc goes back and `?` opens the help, unless one of these takes the key. */
  readonly bindings: Bindings;
  /** What Esc is called; `null` where there is nothing to go back to. */
  readonly back?: string | null;
  /** What the help explains, where that is not the usual game. */
  readonly rules?: string;
  /** The body, which is centred in the frame. */
  readonly children: (body: Body) => ReactNode;
}

const ROWS_FOR_BORDER = 14;

/** As many bindings as fit. The last two, help and Esc, always stay, and the help lists the rest. */
function footerOf(bindings: readonly Binding[], width: number, rows: number): Line[] {
  const items = bindings.map(
    ({ label = '', action = '' }): Line => [
      [label, 'accent'],
      [` ${action}`, 'faint'],
    ],
  );
  for (;;) {
    const lines = [3, 2].map((gap) => flow(items, width, gap)).reduce((a, b) => (b.length < a.length ? b : a));
    if (lines.length <= rows || items.length <= 2) return lines.slice(0, rows);
    items.splice(-3, 1);
  }
}

/** Frames a screen and takes its keys, while it is the top one. */
export function Screen({
  title,
  status = [],
  bindings,
  back = 'back',
  rules,
  children,
}: ScreenProps): ReactElement | null {
  const { store, go, size, isActive, notices, bind } = useApp();
  const theme = useContext(ThemeContext);
  const isRead = useIsScreenReaderEnabled();
  const own = bindings.filter((binding) => binding !== false);
  const escape =
    bindingFor(own, { name: 'escape', text: '' }) ?? (back === null ? undefined : on('escape', back, go.back));
  const shown = own.filter((binding) => binding.label && binding !== escape);
  const openHelp = async (): Promise<void> => {
    const { HelpScreen } = await import('../screens/help.tsx');
    go.push(<HelpScreen rules={rules} bindings={[...shown, ...(escape ? [escape] : [])]} />);
  };
  const help = bindingFor(own, { name: 'text', text: '?' }) ? undefined : on('?', 'help', openHelp);
  const standard = [help, escape].filter((binding) => binding !== undefined);
  useLayoutEffect(() => (isActive ? bind([...own, ...standard]) : undefined));
  if (!isActive) return null;

  const hasBorder = size.rows >= ROWS_FOR_BORDER && !isRead;
  const margin = hasBorder ? 1 : 0;
  const lineWidth = size.columns - 2 * margin;
  const footer = footerOf([...shown, ...standard], lineWidth, size.rows >= 20 ? 2 : 1);
  const notice = clamp(
    notices().flatMap((text) => wrap(text, lineWidth, 'warm')),
    Math.floor(size.rows / 3),
  );
  const body = { width: size.columns - 4 * margin, height: size.rows - 1 - 2 * margin - notice.length - footer.length };
  const warning = store.home.isNotSaving ? 'Not saving  ' : store.home.hasUnsavedChange && 'Not all saved  ';
  const right: Line = warning ? [[warning, 'warm'], ...status] : status;
  const heading: Line = [[title, 'strong']];
  const hasName = widthOf(heading) + widthOf(right) + 12 <= lineWidth;
  return (
    <>
      <Box height={1} flexShrink={0} paddingX={margin} justifyContent="space-between" columnGap={1}>
        <TextLine
          line={hasName ? [['HANGMAN', 'accent'], '   ', ...heading] : cut(heading, lineWidth - widthOf(right) - 1)}
        />
        <Box flexShrink={0}>
          <TextLine line={right} />
        </Box>
      </Box>
      <Box
        height={body.height + 2 * margin}
        flexShrink={0}
        flexDirection="column"
        alignItems="center"
        justifyContent="center"
        overflowY="hidden"
        borderStyle={hasBorder ? 'round' : undefined}
        borderDimColor={theme !== THEMES['high-contrast']}
        paddingX={margin}
      >
        {children(body)}
      </Box>
      <Box paddingX={margin} flexShrink={0}>
        <Lines lines={[...notice, ...footer]} width={lineWidth} />
      </Box>
    </>
  );
}
