/** Holds the stack of routes, and renders the screen for each route. */
import { memo, type ReactElement, useReducer, useState } from 'react';
import { ClassroomScreen } from '../screens/classroom/classroom-screen.tsx';
import { DoHomeworkScreen } from '../screens/classroom/do-homework.tsx';
import { MarkbookScreen } from '../screens/classroom/markbook/markbook-screen.tsx';
import { PupilScreen } from '../screens/classroom/pupil.tsx';
import { ResultsScreen } from '../screens/classroom/results/results-screen.tsx';
import { HomeworkSetScreen } from '../screens/classroom/setting/homework-set.tsx';
import { SetHomeworkScreen } from '../screens/classroom/setting/set-homework.tsx';
import { GameScreen, ModeStartScreen } from '../screens/game/game-screen.tsx';
import { HelpScreen } from '../screens/help.tsx';
import { LanguagesScreen } from '../screens/languages.tsx';
import { MenuScreen } from '../screens/menu.tsx';
import { MoreGamesScreen } from '../screens/more-games.tsx';
import { PlayersScreen } from '../screens/players.tsx';
import { QuestStartScreen } from '../screens/quest/quest-start.tsx';
import { ReverseScreen } from '../screens/reverse/reverse-screen.tsx';
import { ReviewScreen } from '../screens/review/review-screen.tsx';
import { SettingsScreen } from '../screens/settings.tsx';
import { StatisticsScreen } from '../screens/statistics/statistics-screen.tsx';
import { TopicsScreen } from '../screens/topics.tsx';
import { WordsScreen } from '../screens/words/words-screen.tsx';
import { IsActiveContext, NavigationContext } from './context.ts';
import { navigationReducer, type Route, type RouteStack } from './routes.ts';

/** Maps each route's name to a component that takes the route as its props. */
type Screens = { readonly [R in Route as R['name']]: (props: R) => ReactElement };

const SCREENS: Screens = {
  menu: MenuScreen,
  topics: TopicsScreen,
  players: PlayersScreen,
  moreGames: MoreGamesScreen,
  reverse: ReverseScreen,
  classroom: ClassroomScreen,
  setHomework: SetHomeworkScreen,
  doHomework: DoHomeworkScreen,
  pupil: PupilScreen,
  homeworkResults: ResultsScreen,
  markbook: MarkbookScreen,
  homeworkSet: HomeworkSetScreen,
  modeStart: ModeStartScreen,
  questStart: QuestStartScreen,
  words: WordsScreen,
  statistics: StatisticsScreen,
  settings: SettingsScreen,
  languages: LanguagesScreen,
  game: GameScreen,
  review: ReviewScreen,
  help: HelpScreen,
};

interface RouteScreenProps {
  readonly route: Route;
  readonly isActive: boolean;
}

/**
 * Renders one route's screen. It is memoised so that covered screens do not re-render on navigation. A screen that
 * starts out covered, as the menu does under `hangman play`, is not mounted until it is shown.
 */
const RouteScreen = memo(({ route, isActive }: RouteScreenProps): ReactElement => {
  const [wasShown, setWasShown] = useState(isActive);
  if (isActive && !wasShown) setWasShown(true);
  const Component = SCREENS[route.name] as (props: Route) => ReactElement;
  return <IsActiveContext value={isActive}>{wasShown && <Component {...route} />}</IsActiveContext>;
});

interface NavigatorProps {
  readonly initialStack: RouteStack;
  readonly isPaused: boolean;
}

/** Renders the stack's screens. Only the top one is visible and handles keys, and none does while `isPaused`. */
export function Navigator({ initialStack, isPaused }: NavigatorProps): ReactElement {
  const [stack, dispatch] = useReducer(navigationReducer, initialStack);
  return (
    <NavigationContext value={dispatch}>
      {stack.map(({ id, route }, index) => (
        <RouteScreen key={id} route={route} isActive={!isPaused && index === stack.length - 1} />
      ))}
    </NavigationContext>
  );
}
