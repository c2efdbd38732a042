/** The frame of every screen: header, border, notices, and a footer with the keys that work now. */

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

export interface ScreenProps {
  readonly title: string;
  /** Shown at the right of the header. */
  readonly status?: Line;
  /** `?` opens the help, unless one of these takes the key. */
  readonly bindings?: Bindings;
  /** What Esc does, where that is not going back to the route below; `false` for nothing. */
  readonly escape?: Binding | false;
  readonly helpTopic?: HelpTopic;
  /** What the last key has done. It stands where notices do, unless there are any. */
  readonly message?: string;
  /** The body, which is centred in the frame. It is unmounted while the screen is covered, so keep state outside it. */
  readonly children: ReactNode;
}

function ActiveScreen({ title, status = [], bindings = [], helpTopic, children, ...props }: ScreenProps): ReactElement {
  const { t, dispatcher } = useServices();
  const navigation = useNavigation();
  const theme = useContext(ThemeContext);
  const { columns, rows, isTall, hasBorder, innerWidth } = useLayout();
  const { notices } = useKeyState();
  const notice = notices.map((problem) => describeProblem(t, problem)).join(' ') || (props.message ?? '');

  const own = bindings.filter((binding) => binding !== false);
  const escape = props.escape === false ? [] : [props.escape ?? bindKey('escape', t('frame-back'), navigation.back)];
  const openHelp = (): void =>
    navigation.push({ name: 'help', hints: toKeyHints(t, [...own, ...escape]), topic: helpTopic });
  const help = findBinding(own, { name: 'text', text: '?' }) ? [] : [bindKey('?', t('frame-help'), openHelp)];
  useLayoutEffect(() => dispatcher.bind([...own, ...help, ...escape]));

  const margin = hasBorder ? 1 : 0;
  const width = columns - 2 * margin;
  const listed = own.filter(({ isHelpOnly }) => !isHelpOnly);
  const footer = fitHints(toKeyHints(t, listed), toKeyHints(t, [...help, ...escape]), width, isTall ? 2 : 1);
  const noticeRows = notice ? Math.min(wrap(notice, width).length, Math.floor(rows / 3)) : 0;
  const height = rows - 1 - noticeRows - footer.length;
  return (
    <AvailableSizeContext value={{ width, height: rows }}>
      <Box flexDirection="column" flexShrink={0} paddingX={margin}>
        <ScreenHeader title={title} status={status} />
      </Box>
      <Box
        height={height}
        flexShrink={0}
        flexDirection="column"
        alignItems="center"
        justifyContent="center"
        overflowY="hidden"
        borderStyle={hasBorder ? 'round' : undefined}
        borderDimColor={theme !== THEMES['high-contrast']}
        paddingX={margin}
      >
        <AvailableSizeContext value={{ width: innerWidth, height: height - 2 * margin }}>
          {children}
        </AvailableSizeContext>
      </Box>
      <Box flexDirection="column" flexShrink={0} paddingX={margin}>
        {notice !== '' && (
          <Paragraph tone={notices.length > 0 ? 'warm' : 'good'} rows={noticeRows}>
            {notice}
          </Paragraph>
        )}
        <ScreenFooter rows={footer} />
      </Box>
    </AvailableSizeContext>
  );
}

/** Frames a screen and takes its keys, while it is the top one. */
export function Screen(props: ScreenProps): ReactElement | null {
  return useIsActive() ? <ActiveScreen {...props} /> : null;
}
