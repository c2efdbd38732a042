/** The screen on which a player who has won a quest chooses the stake of the next. */
import type { ReactElement } from 'react';
import type { QuestRun } from '../../../engine/quest/run.ts';
import { listHardships, MAX_STAKE } from '../../../engine/quest/stakes.ts';
import { describeBestQuest } from '../../../messages/news-text.ts';
import { bindKey } from '../../bindings.ts';
import { type ChoiceItem, ChoiceScreen } from '../../components/choices.tsx';
import { useTranslate } from '../../services.ts';

interface StakeChoiceProps {
  /** The highest stake that is open. */
  readonly openStake: number;
  readonly initialStake: number;
  /** The player's records at this difficulty, the best first. */
  readonly runs: readonly QuestRun[];
  readonly onChoose: (stake: number) => void;
  readonly onClose: () => void;
}

/** Lists the open stakes, each with the player's best quest there and with its hardships. */
export function StakeChoice({ openStake, initialStake, runs, onChoose, onClose }: StakeChoiceProps): ReactElement {
  const t = useTranslate();
  const choices = Array.from({ length: openStake }, (_, index): ChoiceItem => {
    const stake = index + 1;
    const best = runs.find((run) => run.stake === stake);
    // The stake's own hardship comes first, since a small window cuts the text short.
    const hardships = listHardships(stake)
      .toReversed()
      .map((hardship) => t(`quest-hardships-${hardship}`));
    return {
      label: t('quest-stake', { stake }),
      detail: best && describeBestQuest(t, best),
      about: hardships.join(' ') || t('quest-noHardship'),
      onSelect: () => onChoose(stake),
    };
  });
  return (
    <ChoiceScreen
      title={t('quest-title')}
      text={[t(openStake === MAX_STAKE ? 'quest-allStakes' : 'quest-stakes')]}
      choices={choices}
      initialIndex={initialStake - 1}
      escape={bindKey('escape', t('frame-back'), onClose)}
    />
  );
}
