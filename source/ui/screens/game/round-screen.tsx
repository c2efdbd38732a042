/** One round, from its first guess to its result. */
import { type ReactElement, useState } from 'react';
import { type RoundStage, withRound } from '../../../game/modes/driver.ts';
import type { Game } from '../../../game/modes/mode.ts';
import type { DealtRound } from '../../../game/rounds/progress.ts';
import type { Binding } from '../../bindings.ts';
import { Actions } from './actions.tsx';
import { Answer } from './answer.tsx';
import { Board } from './board.tsx';
import { Result } from './result.tsx';
import { useRound } from './use-round.ts';

interface RoundScreenProps {
  readonly stage: RoundStage;
  /** Takes the game on, with this round finished. */
  readonly onNext: (game: Game) => void;
  /** The key that leaves the game, with the round as it stands. */
  readonly leave: (round: DealtRound) => Binding;
}

/** Shows the panel that the round is at. */
export function RoundScreen({ stage, onNext, leave }: RoundScreenProps): ReactElement {
  const round = useRound(stage);
  const [panel, setPanel] = useState<'actions' | 'answer'>();
  const [escape, close] = [leave(round.dealt), (): void => setPanel(undefined)];
  if (round.ending)
    return <Result round={round} escape={escape} onNext={() => onNext(withRound(stage.game, round.dealt))} />;
  if (panel === 'actions') return <Actions round={round} onClose={close} />;
  if (panel === 'answer') return <Answer round={round} onHints={() => setPanel('actions')} onClose={close} />;
  return <Board round={round} escape={escape} onOpen={setPanel} />;
}
