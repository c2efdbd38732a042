/** The default screens for the stages between a game's rounds. */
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

/** Asks whether to resume an unfinished round, or to give it up and deal a new one. */
export function WaitingScreen({ stage }: { readonly stage: WaitingStage }): ReactElement {
  const { game, waiting, step } = stage;
  const { store, t } = useServices();
  const { show } = useGameActions('replace');
  const choices = [
    { label: t('waiting-resume'), onSelect: () => show(resumeRound(store, game, waiting)) },
    { label: t('waiting-giveUp'), onSelect: () => show(dealReplacingWaiting(store, game, step)) },
  ];
  const text = [t('waiting-question'), formatSpacedPattern(viewOf(waiting.round).pattern)];
  return <ChoiceScreen title={t('waiting-title')} text={text} choices={choices} />;
}

/**
 * Shows a stage's news, with the options of a choice. At the end of a game, it offers free play if the mode allows it.
 */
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
  return <ChoiceScreen title={stage.heading ? describeHeading(t, stage.heading) : ''} text={text} choices={choices} />;
}
