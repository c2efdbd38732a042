/** A match, at one of its stages. */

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
import { Ranking } from './ranking.tsx';
import { Scoreboard } from './scoreboard.tsx';

/** Esc asks first. A match that is ended early has its ranking too, and only one from a list can wait. */
export function MatchScreen({ stage }: { readonly stage: Stage<MatchSetup> }): ReactElement {
  const { store, t } = useServices();
  const { back } = useNavigation();
  const { play } = useGameActions('replace');
  const isActive = useIsActive();
  /** The match as it stands, while the players are asked whether to stop. */
  const [stopped, setStopped] = useState<MatchGame>();
  const { game } = stage;
  const leave = (now: MatchGame): Binding =>
    now.moves.length > 0
      ? bindKey('escape', t('match-stop'), () => setStopped(now))
      : bindKey('escape', t('frame-back'), back);
  const goOn = (): void => setStopped(undefined);
  return (
    <>
      <IsActiveContext value={isActive && !stopped}>
        {stage.kind === 'round' && <MatchRound stage={stage} leave={leave} />}
        {stage.kind === 'secret' && (
          <SecretForm
            stage={stage}
            above={<Scoreboard teams={buildScoreboard(game)} current={game.setup.teams.indexOf(stage.setter)} />}
            escape={leave(game)}
          />
        )}
        {stage.kind === 'end' && <Ranking game={game} />}
      </IsActiveContext>
      {stopped && (
        <ChoiceScreen
          title={t('match-leaveTitle')}
          text={[
            buildScoreboard(stopped)
              .map(({ name, points }) => t('match-points', { name, points }))
              .join(' · '),
            ...(game.savedAs ? [] : [t('match-notSaved')]),
          ]}
          choices={[
            { label: t('match-keepPlaying'), onSelect: goOn },
            { label: t('options-endMatch'), onSelect: () => play(makeGameMove(store, stopped, END_MATCH)) },
            game.savedAs !== undefined && { label: t('match-pause'), onSelect: back },
          ]}
          escape={bindKey('escape', t('frame-back'), goOn)}
        />
      )}
    </>
  );
}
