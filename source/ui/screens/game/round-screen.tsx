/** One round, from its first guess to its result. */
import { type ReactElement, useState } from 'react';
import { nextStep, type RoundStage } from '../../../game/modes/driver.ts';
import { bindKey } from '../../bindings.ts';
import { useNavigation } from '../../navigation/context.ts';
import { useServices } from '../../services.ts';
import { useGameActions } from '../../state/playing.ts';
import { Actions } from './actions.tsx';
import { Answer } from './answer.tsx';
import { Board, type BoardProps } from './board.tsx';
import { Result } from './result.tsx';
import { type RoundState, useRound } from './use-round.ts';

interface RoundPanelsProps {
  readonly round: RoundState;
  readonly board: (onOpen: BoardProps['onOpen']) => ReactElement;
}

/** A round in progress: its board, or the panel that has been opened from there. */
export function RoundPanels({ round, board }: RoundPanelsProps): ReactElement {
  const [panel, setPanel] = useState<'actions' | 'answer'>();
  const close = (): void => setPanel(undefined);
  if (panel === 'actions') return <Actions round={round} onClose={close} />;
  if (panel === 'answer') return <Answer round={round} onHints={() => setPanel('actions')} onClose={close} />;
  return board(setPanel);
}

/** Esc leaves at once, except that it does not skip an ending that leaves something behind. */
export function RoundScreen({ stage: first }: { readonly stage: RoundStage }): ReactElement {
  const { store, t } = useServices();
  const { back } = useNavigation();
  const { play, playOrLeave } = useGameActions('replace');
  const [stage, setStage] = useState(first);
  const round = useRound(stage, setStage);
  const { game } = stage;
  const leave = (): void => (game.mode.finish && nextStep(store, game).kind === 'end' ? playOrLeave(game) : back());
  const escape = bindKey('escape', t('frame-back'), leave);
  if (round.ending) return <Result round={round} escape={escape} onNext={() => play(game)} />;
  return <RoundPanels round={round} board={(onOpen) => <Board {...{ round, escape, onOpen }} />} />;
}
