/** The root component, which wraps the navigator in the contexts that every screen needs. */

import { Box } from 'ink';
import { type ReactElement, useLayoutEffect, useMemo, useReducer } from 'react';
import { advance } from '../game/modes/driver.ts';
import type { Launch } from '../game/modes/opening.ts';
import { prepareToPlay, repairMenuFiles } from '../game/upkeep.ts';
import type { Translate } from '../messages/translate-type.ts';
import type { Store } from '../storage/store.ts';
import type { Size } from '../terminal/painter.ts';
import { Paragraph } from './components/text.tsx';
import { AvailableSizeContext, MIN_WINDOW_SIZE, WindowSizeContext } from './layout.ts';
import { Navigator } from './navigation/navigator.tsx';
import { MENU_STACK, navigationReducer, type Route, type RouteStack } from './navigation/routes.ts';
import { type Services, ServicesContext } from './services.ts';
import { type AppState, AppStateContext, appStateReducer, createAppState } from './state/app-state.ts';
import { useSettings } from './state/hooks.ts';
import { useCurrentTranslate } from './state/interface.ts';
import { THEMES, ThemeContext } from './theme.ts';

/** The routes and the state that the app starts with. */
export interface InitialState {
  readonly stack: RouteStack;
  readonly appState: AppState;
}

interface AppProps {
  readonly services: Services;
  readonly start: InitialState;
  readonly size: Size;
  readonly hasColour: boolean;
  /** Called with the new `t` after the first render, and whenever the interface language changes. */
  readonly onLanguageChange?: (t: Translate) => void;
}

/**
 * Does the writes that must precede the first render, and returns the initial state: the menu, with the screen that the
 * command line asked for on top.
 */
export function prepareStart(store: Store, launch?: Launch): InitialState {
  if (!launch) prepareToPlay(store);
  repairMenuFiles(store);
  if (!launch) return { stack: MENU_STACK, appState: createAppState() };
  const stackWith = (route: Route): RouteStack => navigationReducer(MENU_STACK, { type: 'push', route });
  if ('homework' in launch)
    return { stack: stackWith({ name: 'pupil', setup: launch.homework }), appState: createAppState() };
  if ('quest' in launch)
    return { stack: stackWith({ name: 'questStart', setup: launch.quest }), appState: createAppState() };
  const stage = advance(store, launch.game, launch.step);
  return {
    stack: stackWith({ name: 'game', stage }),
    appState: appStateReducer(createAppState(launch.cliOptions), { type: 'gameMoved', game: stage.game }),
  };
}

/** Applies the player's theme and language, and shows a message instead of the screens if the window is too small. */
function Window({ services, start, size, hasColour, onLanguageChange }: AppProps): ReactElement {
  const { theme } = useSettings();
  const t = useCurrentTranslate(services.t);
  const translatedServices = useMemo(() => ({ ...services, t }), [services, t]);
  useLayoutEffect(() => onLanguageChange?.(t), [onLanguageChange, t]);
  const isTooSmall = size.columns < MIN_WINDOW_SIZE.columns || size.rows < MIN_WINDOW_SIZE.rows;
  return (
    <ServicesContext value={translatedServices}>
      <ThemeContext value={THEMES[hasColour ? theme : 'mono']}>
        <Box width={size.columns} height={size.rows} flexDirection="column" overflowY="hidden">
          {isTooSmall && (
            <AvailableSizeContext value={{ width: size.columns, height: size.rows }}>
              <Paragraph>
                {t('frame-tooSmall', { columns: MIN_WINDOW_SIZE.columns, rows: MIN_WINDOW_SIZE.rows })}
              </Paragraph>
            </AvailableSizeContext>
          )}
          <Navigator initialStack={start.stack} isPaused={isTooSmall} />
        </Box>
      </ThemeContext>
    </ServicesContext>
  );
}

/** Renders the whole app. While the window is too small no screen is active, so a key cannot cost a life unnoticed. */
export function App(props: AppProps): ReactElement {
  const [appState, dispatch] = useReducer(appStateReducer, props.start.appState);
  const appStateValue = useMemo(() => [appState, dispatch] as const, [appState]);
  return (
    <ServicesContext value={props.services}>
      <WindowSizeContext value={props.size}>
        <AppStateContext value={appStateValue}>
          <Window {...props} />
        </AppStateContext>
      </WindowSizeContext>
    </ServicesContext>
  );
}
