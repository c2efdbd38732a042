/** Any game of any mode, at one of its stages. */
import { type ReactElement, useState } from 'react';
import { type Stage, summaryAfter } from '../../../game/modes/driver.ts';
import { roundsIn } from '../../../game/modes/mode.ts';
import type { News } from '../../../game/modes/news.ts';
import { type Binding, on } from '../../bindings.ts';
import { ConfirmScreen } from '../../components/choices.tsx';
import { IsActiveContext, useIsActive, useNavigation } from '../../navigation/context.ts';
import { useServices } from '../../services.ts';
import { useGames } from '../../state/playing.ts';
import { NewsScreen, SecretScreen, WaitingScreen } from './questions.tsx';
import { RoundScreen } from './round-screen.tsx';

/** Shows a stage. Esc leaves at once, unless the game is not saved and would be lost. */
export function GameScreen({ stage }: { readonly stage: Stage }): ReactElement {
  const { store, messages } = useServices();
  const { back } = useNavigation();
  const { play } = useGames('replace');
  const isActive = useIsActive();
  /** How the game stands, while the player is asked whether to leave it. */
  const [leaving, setLeaving] = useState<readonly News[]>();
  const { game } = stage;
  const { twoPlayers: text, frame } = messages;
  const isAtStake = game.mode.isUnsaved && roundsIn(game.moves).length > 0;
  const leave = (standing: () => readonly News[]): Binding =>
    isAtStake ? on('escape', text.end, () => setLeaving(standing())) : on('escape', frame.back, back);
  const escape = leave(() => ('news' in stage ? stage.news : []));
  return (
    <>
      <IsActiveContext value={isActive && !leaving}>
        {stage.kind === 'round' && (
          <RoundScreen stage={stage} onNext={play} leave={(round) => leave(() => summaryAfter(store, game, round))} />
        )}
        {stage.kind === 'waiting' && <WaitingScreen stage={stage} escape={escape} />}
        {stage.kind === 'secret' && <SecretScreen stage={stage} escape={escape} />}
        {(stage.kind === 'choice' || stage.kind === 'end') && <NewsScreen stage={stage} escape={escape} />}
      </IsActiveContext>
      {leaving && (
        <ConfirmScreen
          title={text.confirmEnd}
          text={[text.endQuestion, ...leaving.map(messages.news)]}
          no={text.keepPlaying}
          yes={text.confirmEnd}
          onConfirm={back}
          onClose={() => setLeaving(undefined)}
        />
      )}
    </>
  );
}
