/** The frame around every screen: the header, the border, notices, and a footer that lists the active keys. */

import { Box } from 'ink';
import { type ReactElement, type ReactNode, useContext, useLayoutEffect } from 'react';
import type { Line } from '../../art/line.ts';
import { describeProblem } from '../../messages/problem-text.ts';
import { type Binding, type Bindings, bindKey, findBinding, toKeyHints } from '../bindings.ts';
import { AvailableSizeContext, useLayout } from '../layout.ts';
import { useIsActive, useNavigation } from '../navigation/context.ts';
import type { HelpTopic } from '../navigation/routes.ts';
import { useServices } from '../services.ts';
import { useKeyState } from '../state/hooks.ts';
import { wrap } from '../text.ts';
import { THEMES, ThemeContext } from '../theme.ts';
import { fitHints, ScreenFooter } from './footer.tsx';
import { ScreenHeader } from './header.tsx';
import { Paragraph } from './text.tsx';

/** The props of `Screen`, which the screens that are built on it also accept. */
export interface ScreenProps {
  readonly title: string;
  /** Shown at the right of the header. */
  readonly status?: Line;
  /** The screen's key bindings. `?` opens the help, unless one of these bindings matches it. */
  readonly bindings?: Bindings;
  /** Overrides Esc, which by default goes back to the previous screen. `false` disables Esc. */
  readonly escape?: Binding | false;
  readonly helpTopic?: HelpTopic;
  /** Feedback on the last key press. It is shown in the notice area, unless there is a notice. */
  readonly message?: string;
  /**
   * The body, centred in the frame. It is unmounted while the screen is inactive, so keep state in the component that
   * renders `Screen`.
   */
  readonly children: ReactNode;
}

const HEADER_ROWS = 1;

function ActiveScreen({ title, status = [], bindings = [], helpTopic, children, ...props }: ScreenProps): ReactElement {
  const { t, dispatcher } = useServices();
  const navigation = useNavigation();
  const theme = useContext(ThemeContext);
  const { columns, rows, isTall, hasBorder, innerWidth } = useLayout();
  const { notices } = useKeyState();
  const noticeText = notices.map((problem) => describeProblem(t, problem)).join(' ') || (props.message ?? '');

  const screenBindings = bindings.filter((binding) => binding !== false);
  const escapeBindings =
    props.escape === false ? [] : [props.escape ?? bindKey('escape', t('frame-back'), navigation.back)];
  const openHelp = (): void =>
    navigation.push({ name: 'help', hints: toKeyHints(t, [...screenBindings, ...escapeBindings]), topic: helpTopic });
  const helpBindings = findBinding(screenBindings, { name: 'text', text: '?' })
    ? []
    : [bindKey('?', t('frame-help'), openHelp)];
  useLayoutEffect(() => dispatcher.bind([...screenBindings, ...helpBindings, ...escapeBindings]));

  // The border's thickness, which is also the padding inside it.
  const margin = hasBorder ? 1 : 0;
  const width = columns - 2 * margin;
  const footerBindings = screenBindings.filter(({ isHelpOnly }) => !isHelpOnly);
  const footerRows = fitHints(
    toKeyHints(t, footerBindings),
    toKeyHints(t, [...helpBindings, ...escapeBindings]),
    width,
    isTall ? 2 : 1,
  );
  const noticeRows = noticeText ? Math.min(wrap(noticeText, width).length, Math.floor(rows / 3)) : 0;
  const bodyHeight = rows - HEADER_ROWS - noticeRows - footerRows.length;
  return (
    <AvailableSizeContext value={{ width, height: rows }}>
      <Box flexDirection="column" flexShrink={0} paddingX={margin}>
        <ScreenHeader title={title} status={status} />
      </Box>
      <Box
        height={bodyHeight}
        flexShrink={0}
        flexDirection="column"
        alignItems="center"
        justifyContent="center"
        overflowY="hidden"
        borderStyle={hasBorder ? 'round' : undefined}
        borderDimColor={theme !== THEMES['high-contrast']}
        paddingX={margin}
      >
        <AvailableSizeContext value={{ width: innerWidth, height: bodyHeight - 2 * margin }}>
          {children}
        </AvailableSizeContext>
      </Box>
      <Box flexDirection="column" flexShrink={0} paddingX={margin}>
        {noticeText !== '' && (
          <Paragraph tone={notices.length > 0 ? 'warm' : 'good'} rows={noticeRows}>
            {noticeText}
          </Paragraph>
        )}
        <ScreenFooter rows={footerRows} />
      </Box>
    </AvailableSizeContext>
  );
}

/** Renders the frame and registers the key bindings while the screen is active. Otherwise it renders nothing. */
export function Screen(props: ScreenProps): ReactElement | null {
  const { isWide } = useLayout();
  // The terminal says that it is wide only after the first frame. The key has even memoised text laid out again.
  return useIsActive() ? <ActiveScreen key={String(isWide)} {...props} /> : null;
}
