/** Any game of any mode, at one of its stages. */
import type { ReactElement } from 'react';
import type { Stage } from '../../../game/modes/driver.ts';
import { type HomeworkGame, homework } from '../../../game/modes/homework.ts';
import { match } from '../../../game/modes/match.ts';
import { HomeworkEnding } from '../classroom/homework-ending.tsx';
import { MatchScreen } from '../match/match-screen.tsx';
import { NewsScreen, WaitingScreen } from './questions.tsx';
import { RoundScreen } from './round-screen.tsx';

/** Shows a stage: on its mode's own screen if there is one, and else on the screen that all modes share. */
export function GameScreen({ stage }: { readonly stage: Stage }): ReactElement {
  const { game } = stage;
  if (game.mode === match || stage.kind === 'secret') return <MatchScreen stage={stage} />;
  if (game.mode === homework && stage.kind === 'end')
    return <HomeworkEnding game={game as HomeworkGame} news={stage.news} />;
  if (stage.kind === 'round') return <RoundScreen stage={stage} />;
  return stage.kind === 'waiting' ? <WaitingScreen stage={stage} /> : <NewsScreen stage={stage} />;
}
