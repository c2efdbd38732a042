/** The page before a quest. */

import { type ReactElement, useState } from 'react';
import { QUEST_WORDS, type QuestSetup } from '../../../engine/quest/plan.ts';
import { drawQuest, MAX_SEED_LENGTH, parseSeed } from '../../../game/lists/quest-words.ts';
import { bestQuests, loadWaitingQuest, newQuest, questState } from '../../../game/modes/quest.ts';
import { bindKey } from '../../bindings.ts';
import { FormScreen } from '../../components/form.tsx';
import { StartScreen } from '../../components/start-screen.tsx';
import { useServices } from '../../services.ts';
import { useStored } from '../../state/hooks.ts';
import { useEffectiveSettings, useGameActions } from '../../state/playing.ts';
import { QuestMap } from './belongings.tsx';

/** Goes on with the waiting quest, or starts one. `setup` is one that the command line has drawn. */
export function QuestStartScreen({ setup }: { readonly setup?: QuestSetup }): ReactElement {
  const { store, t } = useServices();
  const { play } = useGameActions('replace');
  const [{ difficulty, language }] = useEffectiveSettings();
  const stored = useStored(loadWaitingQuest);
  const quests = useStored(bestQuests);
  const [isAsking, setIsAsking] = useState(false);
  const waiting = stored?.moves.length ? stored : undefined;
  const start = (seed?: string): void =>
    play(newQuest(store, setup ?? drawQuest(store, { seed, difficulty, language })));

  if (isAsking) {
    const check = (typed: string): string | undefined =>
      parseSeed(typed) ? undefined : t('quest-badSeed', { maxLength: MAX_SEED_LENGTH });
    return (
      <FormScreen
        title={t('quest-title')}
        intro={waiting ? [t('quest-seedGivesUp')] : []}
        fields={[{ label: t('quest-seed'), about: t('quest-seedHelp'), validate: check }]}
        submitLabel={t('quest-go')}
        escape={bindKey('escape', t('frame-cancel'), () => setIsAsking(false))}
        onSubmit={([typed = '']) => start(parseSeed(typed))}
      />
    );
  }
  const { playedWords = [], words = 0 } = waiting ? questState(waiting) : {};
  const best = quests.find((run) => run.difficulty === (setup?.difficulty ?? difficulty));
  return (
    <StartScreen
      title={t('quest-title')}
      helpTopic={{ quest: stored }}
      art={<QuestMap journey={{ playedWords, location: 'word' }} />}
      intro={t('quest-intro')}
      best={best && t('quest-best', { record: t('quest-record', best) })}
      isDifficultyFixed={setup !== undefined}
      choices={[
        waiting !== undefined && {
          label: t('quest-goOn', { number: Math.min(words + 1, QUEST_WORDS) }),
          onSelect: () => play(waiting),
        },
        { label: waiting ? t('quest-startAnother') : t('quest-start'), onSelect: () => start() },
        !setup && { label: t('quest-withSeed'), onSelect: () => setIsAsking(true) },
      ]}
    />
  );
}
