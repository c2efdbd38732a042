/** The screen shown before a quest starts. */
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
import { QuestMap } from './quest-status.tsx';

/**
 * Offers to resume the saved quest or to start a new one. `setup` is a quest already drawn from the command line's
 * options.
 */
export function QuestStartScreen({ setup }: { readonly setup?: QuestSetup }): ReactElement {
  const { store, t } = useServices();
  const { play } = useGameActions('replace');
  const [{ difficulty, language }] = useEffectiveSettings();
  const savedQuest = useStored(loadWaitingQuest);
  const bestRuns = useStored(bestQuests);
  const [isEnteringSeed, setIsEnteringSeed] = useState(false);
  // A saved quest without any moves is not offered for resuming.
  const resumableQuest = savedQuest?.moves.length ? savedQuest : undefined;
  const startQuest = (seed?: string): void =>
    play(newQuest(store, setup ?? drawQuest(store, { seed, difficulty, language })));

  if (isEnteringSeed) {
    const validate = (input: string): string | undefined =>
      parseSeed(input) ? undefined : t('quest-badSeed', { maxLength: MAX_SEED_LENGTH });
    return (
      <FormScreen
        title={t('quest-title')}
        intro={resumableQuest ? [t('quest-seedGivesUp')] : []}
        fields={[{ label: t('quest-seed'), about: t('quest-seedHelp'), validate }]}
        submitLabel={t('quest-go')}
        escape={bindKey('escape', t('frame-cancel'), () => setIsEnteringSeed(false))}
        onSubmit={([input = '']) => startQuest(parseSeed(input))}
      />
    );
  }
  const { playedWords = [], words = 0 } = resumableQuest ? questState(resumableQuest) : {};
  const best = bestRuns.find((run) => run.difficulty === (setup?.difficulty ?? difficulty));
  return (
    <StartScreen
      title={t('quest-title')}
      helpTopic={{ quest: savedQuest }}
      art={<QuestMap progress={{ playedWords, location: 'word' }} />}
      intro={t('quest-intro')}
      best={best && t('quest-best', { record: t('quest-record', best) })}
      isDifficultyFixed={setup !== undefined}
      choices={[
        resumableQuest !== undefined && {
          label: t('quest-goOn', { number: Math.min(words + 1, QUEST_WORDS) }),
          onSelect: () => play(resumableQuest),
        },
        { label: resumableQuest ? t('quest-startAnother') : t('quest-start'), onSelect: () => startQuest() },
        !setup && { label: t('quest-withSeed'), onSelect: () => setIsEnteringSeed(true) },
      ]}
    />
  );
}
