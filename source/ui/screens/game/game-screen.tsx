/** Any game of any mode, at one of its stages. */
import type { ReactElement } from 'react';
import { type DailySetup, daily, pastDaily } from '../../../game/modes/daily.ts';
import type { Stage } from '../../../game/modes/driver.ts';
import { type HomeworkGame, homework } from '../../../game/modes/homework.ts';
import { match } from '../../../game/modes/match.ts';
import { quest } from '../../../game/modes/quest.ts';
import { type SprintGame, sprint } from '../../../game/modes/sprint.ts';
import { HomeworkEnding } from '../classroom/homework-ending.tsx';
import { CalendarScreen } from '../daily/calendar-screen.tsx';
import { MatchScreen } from '../match/match-screen.tsx';
import { QuestScreen } from '../quest/quest-screen.tsx';
import { SprintEnding } from '../sprint/sprint-ending.tsx';
import { SprintScreen } from '../sprint/sprint-screen.tsx';
import { NewsScreen, WaitingScreen } from './questions.tsx';
import { RoundScreen } from './round-screen.tsx';

/** Shows a stage: on its mode's own screen if there is one, and else on the screen that all modes share. */
export function GameScreen({ stage }: { readonly stage: Stage }): ReactElement {
  const { game } = stage;
  if (game.mode === match || stage.kind === 'secret') return <MatchScreen stage={stage} />;
  if (game.mode === homework && stage.kind === 'end')
    return <HomeworkEnding game={game as HomeworkGame} news={stage.news} />;
  if (game.mode === quest) return <QuestScreen stage={stage} />;
  if (stage.kind === 'round')
    return game.mode === sprint ? <SprintScreen stage={stage} /> : <RoundScreen stage={stage} />;
  if (stage.kind === 'waiting') return <WaitingScreen stage={stage} />;
  if (game.mode === sprint) return <SprintEnding game={game as SprintGame} news={stage.news} />;
  return game.mode === daily || game.mode === pastDaily ? (
    <CalendarScreen setup={game.setup as DailySetup} />
  ) : (
    <NewsScreen stage={stage} />
  );
}
