/** The screens of a game between its rounds. */

import type { ReactElement } from 'react';
import { formatSpacedPattern, viewOf } from '../../../engine/view.ts';
import {
  type ChoiceStage,
  dealReplacingWaiting,
  type EndStage,
  makeGameMove,
  resumeRound,
  type WaitingStage,
} from '../../../game/modes/driver.ts';
import { describeHeading, describeOption, newsLines } from '../../../messages/news-text.ts';
import { ChoiceScreen } from '../../components/choices.tsx';
import { useNavigation } from '../../navigation/context.ts';
import { useServices } from '../../services.ts';
import { useGameActions } from '../../state/playing.ts';

/** Asks before a waiting round is given up. */
export function WaitingScreen({
  stage: { game, waiting: round, step },
}: {
  readonly stage: WaitingStage;
}): ReactElement {
  const { store, t } = useServices();
  const { show } = useGameActions('replace');
  const choices = [
    { label: t('waiting-resume'), onSelect: () => show(resumeRound(store, game, round)) },
    { label: t('waiting-giveUp'), onSelect: () => show(dealReplacingWaiting(store, game, step)) },
  ];
  const text = [t('waiting-question'), formatSpacedPattern(viewOf(round.round).pattern)];
  return <ChoiceScreen title={t('waiting-title')} {...{ text, choices }} />;
}

/** Asks a mode's question, or says why a game has ended and offers free play. */
export function NewsScreen({ stage }: { readonly stage: ChoiceStage | EndStage }): ReactElement {
  const { store, t } = useServices();
  const { back } = useNavigation();
  const { play } = useGameActions('replace');
  const text = newsLines(t, stage.news);
  const choices =
    stage.kind === 'choice'
      ? stage.options.map((option) => ({
          label: describeOption(t, option),
          onSelect: () => play(makeGameMove(store, stage.game, { kind: 'choice', option })),
        }))
      : [
          stage.offersFreePlay && { label: t('waiting-playOn'), onSelect: () => play() },
          { label: t('waiting-back'), onSelect: back },
        ];
  return <ChoiceScreen title={stage.heading ? describeHeading(t, stage.heading) : ''} {...{ text, choices }} />;
}
