/** The screen for every stage of a match, and its dialog for stopping early. */
import { type ReactElement, useState } from 'react';
import { makeGameMove, type Stage } from '../../../game/modes/driver.ts';
import { buildScoreboard, END_MATCH, type MatchGame, type MatchSetup } from '../../../game/modes/match.ts';
import { type Binding, bindKey } from '../../bindings.ts';
import { ChoiceScreen } from '../../components/choices.tsx';
import { IsActiveContext, useIsActive, useNavigation } from '../../navigation/context.ts';
import { useServices } from '../../services.ts';
import { useGameActions } from '../../state/playing.ts';
import { SecretForm } from '../game/secret-form.tsx';
import { MatchRound } from './match-round.tsx';
import { RankingScreen } from './ranking.tsx';
import { Scoreboard } from './scoreboard.tsx';

/**
 * Shows a round, the form for a secret word, or the final ranking. Once the match has begun, Esc opens a dialog. A
 * match that is ended early still gets a ranking. Only a match with words from a list is saved, and so can be paused.
 */
export function MatchScreen({ stage }: { readonly stage: Stage<MatchSetup> }): ReactElement {
  const { store, t } = useServices();
  const { back } = useNavigation();
  const { play } = useGameActions('replace');
  const isActive = useIsActive();
  /** The latest state of the match while the dialog for stopping is open, and otherwise `undefined`. */
  const [stoppedGame, setStoppedGame] = useState<MatchGame>();
  const { game } = stage;
  const getEscapeBinding = (latestGame: MatchGame): Binding =>
    latestGame.moves.length > 0
      ? bindKey('escape', t('match-stop'), () => setStoppedGame(latestGame))
      : bindKey('escape', t('frame-back'), back);
  const closeDialog = (): void => setStoppedGame(undefined);
  const formatScores = (match: MatchGame): string =>
    buildScoreboard(match)
      .map(({ name, points }) => t('match-points', { name, points }))
      .join(' · ');
  return (
    <>
      <IsActiveContext value={isActive && !stoppedGame}>
        {stage.kind === 'round' && <MatchRound stage={stage} getEscapeBinding={getEscapeBinding} />}
        {stage.kind === 'secret' && (
          <SecretForm
            stage={stage}
            above={<Scoreboard teams={buildScoreboard(game)} currentTeam={game.setup.teams.indexOf(stage.setter)} />}
            escape={getEscapeBinding(game)}
          />
        )}
        {stage.kind === 'end' && <RankingScreen game={game} />}
      </IsActiveContext>
      {stoppedGame && (
        <ChoiceScreen
          title={t('match-leaveTitle')}
          text={[formatScores(stoppedGame), ...(game.savedAs ? [] : [t('match-notSaved')])]}
          choices={[
            { label: t('match-keepPlaying'), onSelect: closeDialog },
            { label: t('options-endMatch'), onSelect: () => play(makeGameMove(store, stoppedGame, END_MATCH)) },
            game.savedAs !== undefined && { label: t('match-pause'), onSelect: back },
          ]}
          escape={bindKey('escape', t('frame-back'), closeDialog)}
        />
      )}
    </>
  );
}
