/** The default screen for a round, from its first guess to its result. */
import { type ReactElement, useState } from 'react';
import { nextStep, type RoundStage } from '../../../game/modes/driver.ts';
import { bindKey } from '../../bindings.ts';
import { createDraft, type Draft, insertText } from '../../edit-text.ts';
import { useNavigation } from '../../navigation/context.ts';
import { useServices } from '../../services.ts';
import { useGameActions } from '../../state/playing.ts';
import { SpellingRound } from '../spelling/spelling-round.tsx';
import { ActionsPanel } from './actions.tsx';
import { AnswerPanel } from './answer.tsx';
import { Board, type BoardProps } from './board.tsx';
import { ResultPanel } from './result.tsx';
import { useEasierGame } from './use-easier-game.ts';
import { type RoundState, useRound } from './use-round.ts';

interface RoundPanelsProps {
  readonly round: RoundState;
  /** Renders the board, which is shown while no other panel is open. */
  readonly renderBoard: (onOpenPanel: BoardProps['onOpenPanel']) => ReactElement;
}

/** Shows a round in progress: its board, or the panel that the player has opened from the board. */
export function RoundPanels({ round, renderBoard }: RoundPanelsProps): ReactElement {
  const [isShowingActions, setIsShowingActions] = useState(false);
  // The typed answer is kept while the actions are open over it.
  const [draft, setDraft] = useState<Draft>();
  const closePanels = (): void => {
    setIsShowingActions(false);
    setDraft(undefined);
  };
  if (isShowingActions) {
    const insertLetter = (letter: string): void => {
      setDraft(draft && insertText(draft, letter));
      setIsShowingActions(false);
    };
    return (
      <ActionsPanel
        round={round}
        onInsertLetter={draft && insertLetter}
        onMove={closePanels}
        onClose={() => setIsShowingActions(false)}
      />
    );
  }
  if (draft) {
    return (
      <AnswerPanel
        round={round}
        draft={draft}
        onChange={setDraft}
        onOpenActions={() => setIsShowingActions(true)}
        onClose={closePanels}
      />
    );
  }
  return renderBoard((panel) => (panel === 'actions' ? setIsShowingActions(true) : setDraft(createDraft())));
}

/**
 * Shows a round, and then its result. Esc goes back, unless the game is over and its mode has a `finish` step. Then Esc
 * goes to the ending, so that the step runs.
 */
export function RoundScreen({ stage: initialStage }: { readonly stage: RoundStage }): ReactElement {
  const { store, t } = useServices();
  const { back } = useNavigation();
  const { play, playOrLeave } = useGameActions('replace');
  const [stage, setStage] = useState(initialStage);
  const round = useRound(stage, setStage);
  const { game } = stage;
  const playEasier = useEasierGame(game, round.view.difficulty);
  const leave = (): void => {
    const needsFinishing = game.mode.finish && nextStep(store, game).kind === 'end';
    if (needsFinishing) playOrLeave(game);
    else back();
  };
  const escape = bindKey('escape', t('frame-back'), leave);
  if (stage.round.round.setup.prompt)
    return <SpellingRound round={round} escape={escape} game={game} onNext={() => play(game)} />;
  if (round.ending)
    return <ResultPanel round={round} escape={escape} onNext={() => play(game)} onEasier={playEasier} />;
  return (
    <RoundPanels
      round={round}
      renderBoard={(onOpenPanel) => <Board round={round} escape={escape} onOpenPanel={onOpenPanel} />}
    />
  );
}
