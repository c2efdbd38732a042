/** The root component: the contexts that every screen needs, around the navigator. */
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

/** Where the app begins. */
export interface InitialState {
  readonly stack: RouteStack;
  readonly appState: AppState;
}

interface AppProps {
  readonly services: Services;
  readonly start: InitialState;
  readonly size: Size;
  readonly hasColour: boolean;
  /** Gets the catalogue whenever the interface's language changes. */
  readonly onLanguageChange?: (t: Translate) => void;
}

/** Does the saving that comes before the first frame: on the menu, or in the game that the command line asks for. */
export function prepareStart(store: Store, launch?: Launch): InitialState {
  if (!launch) prepareToPlay(store);
  repairMenuFiles(store);
  if (!launch) return { stack: MENU_STACK, appState: createAppState() };
  const above = (route: Route): RouteStack => navigationReducer(MENU_STACK, { type: 'push', route });
  if ('homework' in launch)
    return { stack: above({ name: 'pupil', setup: launch.homework }), appState: createAppState() };
  if ('quest' in launch)
    return { stack: above({ name: 'questStart', setup: launch.quest }), appState: createAppState() };
  const stage = advance(store, launch.game, launch.step);
  return {
    stack: above({ name: 'game', stage }),
    appState: appStateReducer(createAppState(launch.cliOptions), { type: 'gameMoved', game: stage.game }),
  };
}

function Window({ services, start, size, hasColour, onLanguageChange }: AppProps): ReactElement {
  const { theme } = useSettings();
  const t = useCurrentTranslate(services.t);
  const translated = useMemo(() => ({ ...services, t }), [services, t]);
  useLayoutEffect(() => onLanguageChange?.(t), [onLanguageChange, t]);
  const isTooSmall = size.columns < MIN_WINDOW_SIZE.columns || size.rows < MIN_WINDOW_SIZE.rows;
  return (
    <ServicesContext value={translated}>
      <ThemeContext value={THEMES[hasColour ? theme : 'mono']}>
        <Box width={size.columns} height={size.rows} flexDirection="column" overflowY="hidden">
          {isTooSmall && (
            <AvailableSizeContext value={{ width: size.columns, height: size.rows }}>
              <Paragraph>
                {t('frame-tooSmall', { columns: MIN_WINDOW_SIZE.columns, rows: MIN_WINDOW_SIZE.rows })}
              </Paragraph>
            </AvailableSizeContext>
          )}
          <Navigator first={start.stack} isPaused={isTooSmall} />
        </Box>
      </ThemeContext>
    </ServicesContext>
  );
}

/** The whole app. In too small a window no screen is active, so no key can cost a life unseen. */
export function App(props: AppProps): ReactElement {
  const [visit, record] = useReducer(appStateReducer, props.start.appState);
  const visitAndRecord = useMemo(() => [visit, record] as const, [visit]);
  return (
    <ServicesContext value={props.services}>
      <WindowSizeContext value={props.size}>
        <AppStateContext value={visitAndRecord}>
          <Window {...props} />
        </AppStateContext>
      </WindowSizeContext>
    </ServicesContext>
  );
}
