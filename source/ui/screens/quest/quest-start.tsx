/** The screen shown before a quest starts. */
import { type ReactElement, useState } from 'react';
import { isSeedPlayed } from '../../../engine/quest/log.ts';
import { findOpenStake } from '../../../engine/quest/run.ts';
import { QUEST_RULES, QUEST_WORDS, type QuestSetup } from '../../../engine/quest/setup.ts';
import { MAX_SEED_LENGTH, parseSeed } from '../../../game/lists/quest-words.ts';
import { quest, questState } from '../../../game/modes/quest.ts';
import {
  bestQuests,
  drawQuest,
  isRequestedQuest,
  loadWaitingQuest,
  newQuest,
  readQuestLog,
  requestDailyQuest,
} from '../../../game/modes/quest-start.ts';
import { today } from '../../../game/today.ts';
import { describeBestQuest } from '../../../messages/news-text.ts';
import { bindKey } from '../../bindings.ts';
import { ConfirmScreen } from '../../components/choices.tsx';
import { FormScreen } from '../../components/form.tsx';
import { StartScreen } from '../../components/start-screen.tsx';
import { useServices } from '../../services.ts';
import { useNow, useStored } from '../../state/hooks.ts';
import { useModeChoice } from '../../state/mode-choice.ts';
import { useEffectiveSettings, useGameActions } from '../../state/playing.ts';
import { QuestMap } from './quest-status.tsx';
import { StakeChoice } from './stake-choice.tsx';

/** What the screen asks before it starts a quest: the seed, the stake, or whether to give up the waiting quest. */
type Question =
  | { readonly kind: 'seed' }
  | { readonly kind: 'stake'; readonly seed?: string }
  | { readonly kind: 'giveUp'; readonly setup: QuestSetup };

/**
 * Offers to resume the saved quest or to start a new one. `setup` is a quest already drawn from the command line's
 * options.
 */
export function QuestStartScreen({ setup }: { readonly setup?: QuestSetup }): ReactElement {
  const { store, t } = useServices();
  const { play } = useGameActions('replace');
  const [settings] = useEffectiveSettings();
  const modeChoice = useModeChoice(quest.name);
  const { difficulty } = setup ?? modeChoice;
  const { language } = setup ?? settings;
  const savedQuest = useStored(loadWaitingQuest);
  const runs = useStored(bestQuests).filter((run) => run.difficulty === difficulty);
  const log = useStored(readQuestLog);
  const daily = requestDailyQuest(language, today(new Date(useNow())));
  const [question, setQuestion] = useState<Question>();
  // A saved quest without any moves is not offered for resuming.
  const resumableQuest = savedQuest?.moves.length ? savedQuest : undefined;
  const openStake = findOpenStake(runs, difficulty);
  const closeQuestion = (): void => setQuestion(undefined);
  const start = (newSetup: QuestSetup): void => play(newQuest(store, newSetup));
  const askThenStart = (newSetup: QuestSetup): void =>
    resumableQuest ? setQuestion({ kind: 'giveUp', setup: newSetup }) : start(newSetup);
  const startAtStake = (stake: number, seed?: string): void =>
    askThenStart(drawQuest(store, { seed, difficulty, language, stake }));
  const askForStake = (seed?: string): void =>
    openStake > 1 ? setQuestion({ kind: 'stake', seed }) : startAtStake(1, seed);

  if (question?.kind === 'seed') {
    const validate = (input: string): string | undefined =>
      parseSeed(input) ? undefined : t('quest-badSeed', { maxLength: MAX_SEED_LENGTH });
    return (
      <FormScreen
        title={t('quest-title')}
        fields={[{ label: t('quest-seed'), about: t('quest-seedHelp'), validate }]}
        submitLabel={t('quest-go')}
        escape={bindKey('escape', t('frame-cancel'), closeQuestion)}
        onSubmit={([input = '']) => askForStake(parseSeed(input))}
      />
    );
  }
  if (question?.kind === 'stake') {
    return (
      <StakeChoice
        openStake={openStake}
        // A child who has won is not led on to a harder quest unasked.
        initialStake={QUEST_RULES[difficulty].isGentle ? 1 : openStake}
        runs={runs}
        onChoose={(stake) => startAtStake(stake, question.seed)}
        onClose={closeQuestion}
      />
    );
  }
  if (question?.kind === 'giveUp') {
    return (
      <ConfirmScreen
        title={t('quest-title')}
        text={[t('plain-giveUpQuest')]}
        cancelLabel={t('quest-keepWaiting')}
        confirmLabel={t('quest-startAnother')}
        onConfirm={() => start(question.setup)}
        onClose={closeQuestion}
      />
    );
  }
  const { playedWords = [], words = 0 } = resumableQuest ? questState(resumableQuest) : {};
  const [best] = runs.filter((run) => run.words > 0);
  const isDailyWaiting = resumableQuest !== undefined && isRequestedQuest(resumableQuest, daily);
  return (
    <StartScreen
      title={t('quest-title')}
      helpTopic={{ quest: savedQuest }}
      art={<QuestMap progress={{ playedWords, location: 'word' }} />}
      intro={t('quest-about')}
      best={best && describeBestQuest(t, best)}
      modeChoice={setup ? undefined : modeChoice}
      choices={[
        resumableQuest !== undefined && {
          label: t('quest-goOn', { number: Math.min(words + 1, QUEST_WORDS) }),
          detail: isDailyWaiting ? t('quest-daily') : undefined,
          onSelect: () => play(resumableQuest),
        },
        setup !== undefined && { label: t('quest-startAnother'), onSelect: () => start(setup) },
        !setup && { label: t('quest-start'), onSelect: () => askForStake() },
        !setup &&
          !isDailyWaiting && {
            label: t('quest-daily'),
            detail: isSeedPlayed(log, daily) ? t('quest-dailyPlayed') : t(`settings-values-${daily.difficulty}`),
            onSelect: () => askThenStart(drawQuest(store, daily)),
          },
        !setup && { label: t('quest-withSeed'), onSelect: () => setQuestion({ kind: 'seed' }) },
      ]}
    />
  );
}
