/** The root component: the theme, and the stack of screens with the top one showing. */
import { Box } from 'ink';
import { memo, type ReactElement } from 'react';
import type { Size } from '../terminal/painter.ts';
import { Lines } from './components/lines.tsx';
import { AppContext, type Frame, type Services, ThemeContext } from './context.ts';
import type { Director } from './director.tsx';
import { wrap } from './text.ts';
import { THEMES } from './theme.ts';

const SMALLEST: Size = { columns: 40, rows: 10 };
const TOO_SMALL = `The window is too small. Make it at least ${SMALLEST.columns}x${SMALLEST.rows} to go on.`;

/** One screen of the stack. While it is covered, it is not drawn again. */
const Layer = memo(
  ({ app, screen }: { readonly app: Services & Frame; readonly screen: ReactElement }) => (
    <AppContext value={app}>{screen}</AppContext>
  ),
  (before, after) => !before.app.isActive && !after.app.isActive,
);

interface AppProps {
  readonly director: Director;
  readonly size: Size;
  readonly hasColour: boolean;
}

/** The whole app. In too small a window no screen is active, so no key can cost a life unseen. */
export function App({ director: { services, screens }, size, hasColour }: AppProps): ReactElement {
  const fits = size.columns >= SMALLEST.columns && size.rows >= SMALLEST.rows;
  return (
    <ThemeContext value={THEMES[hasColour ? services.store.settings.get().theme : 'mono']}>
      <Box width={size.columns} height={size.rows} flexDirection="column" overflowY="hidden">
        {!fits && <Lines lines={wrap(TOO_SMALL, size.columns).slice(0, size.rows)} width={size.columns} />}
        {screens.map(([id, screen], at) => (
          <Layer key={id} screen={screen} app={{ ...services, size, isActive: fits && at === screens.length - 1 }} />
        ))}
      </Box>
    </ThemeContext>
  );
}
