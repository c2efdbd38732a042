/** The root component: the stack of screens, the theme, notices, and the dispatch of keys. */
import { Box } from 'ink';
import { memo, type ReactElement, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { UserError } from '../errors.ts';
import type { Store } from '../storage/store.ts';
import type { Terminal } from '../terminal/full-screen.ts';
import type { Size } from '../terminal/painter.ts';
import { type Bindings, bindingFor } from './bindings.ts';
import { Lines } from './components/lines.tsx';
import { AppContext, type Frame, type Services, type Sitting, ThemeContext } from './context.ts';
import { MenuScreen } from './screens/menu.tsx';
import { wrap } from './text.ts';
import { THEMES } from './theme.ts';

const SMALLEST: Size = { columns: 40, rows: 10 };

export interface AppProps {
  readonly store: Store;
  readonly terminal: Terminal;
  readonly size: Size;
  readonly sitting: Sitting;
  readonly hasColour: boolean;
  /** Opens a screen above the menu, before the first frame. */
  readonly open?: (services: Services) => void;
}

/** One screen of the stack. While it is covered, it is not drawn again. */
const Layer = memo(
  ({ app, screen }: { readonly app: Services & Frame; readonly screen: ReactElement }) => (
    <AppContext value={app}>{screen}</AppContext>
  ),
  (before, after) => !before.app.isActive && !after.app.isActive,
);

/** The stack lives outside React's state, so that it can change before the first render and between two. */
function createStack({ store, terminal, sitting, open }: AppProps): {
  services: Services;
  screens: [number, ReactElement][];
} {
  let made = 0;
  const screens: [number, ReactElement][] = [[made++, <MenuScreen key="menu" />]];
  const go: Services['go'] = {
    push: (screen) => void screens.push([made++, screen]),
    replace: (screen) => void screens.splice(-1, 1, [made++, screen]),
    back: () => void screens.splice(Math.max(1, screens.length - 1)),
    quit: terminal.quit,
  };
  const services = { store, go, sitting, copy: terminal.copy };
  open?.(services);
  return { services, screens };
}

/** The whole app. It must be rendered again after each key. */
export function App(props: AppProps): ReactElement {
  const { store, terminal, size, hasColour } = props;
  const [{ services, screens }] = useState(() => createStack(props));
  const [notices, setNotices] = useState<readonly string[]>([]);
  const [bindings, keysPressed] = [useRef<Bindings>([]), useRef(0)];
  const setBindings = useMemo(() => (next: Bindings) => void (bindings.current = next), [bindings]);
  const fits = size.columns >= SMALLEST.columns && size.rows >= SMALLEST.rows;

  useLayoutEffect(() => {
    const fresh = store.home.takeNotices();
    if (fresh.length > 0) setNotices([...notices, ...fresh]);
    terminal.onKey = async (key) => {
      // What cannot be seen must not cost a life.
      if (!fits) return;
      keysPressed.current++;
      if (notices.length > 0) setNotices([]);
      try {
        await bindingFor(bindings.current, key)?.run(key);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        setNotices([error.message]);
      }
    };
  });

  const tooSmall = `The window is too small. Make it at least ${SMALLEST.columns}x${SMALLEST.rows} to go on.`;
  return (
    <ThemeContext value={THEMES[hasColour ? store.settings.get().theme : 'mono']}>
      <Box width={size.columns} height={size.rows} flexDirection="column" overflowY="hidden">
        {!fits && <Lines lines={wrap(tooSmall, size.columns).slice(0, size.rows)} width={size.columns} />}
        {screens.map(([id, screen], at) => {
          const isActive = fits && at === screens.length - 1;
          const app = { ...services, size, isActive, notices, setBindings, keysPressed: () => keysPressed.current };
          return <Layer key={id} screen={screen} app={app} />;
        })}
      </Box>
    </ThemeContext>
  );
}
