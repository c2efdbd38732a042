/** The screen shown before a sprint, so that the clock only starts when the player is ready. */
import type { ReactElement } from 'react';
import { drawSprites, SPRITES } from '../../../art/sprites.ts';
import { SPRINT_COSTS } from '../../../engine/sprint.ts';
import { bestSprints, loadWaitingSprint, newSprint, sprint, sprintState } from '../../../game/modes/sprint.ts';
import { StartScreen } from '../../components/start-screen.tsx';
import { Art } from '../../components/text.tsx';
import { useLayout } from '../../layout.ts';
import { useServices } from '../../services.ts';
import { useStored } from '../../state/hooks.ts';
import { useModeChoice } from '../../state/mode-choice.ts';
import { useEffectiveSettings, useGameActions } from '../../state/playing.ts';

/** Offers to resume the saved sprint or to start a new one. */
export function SprintStartScreen(): ReactElement {
  const { store, t } = useServices();
  const { play } = useGameActions('replace');
  const { isLarge } = useLayout();
  const [{ language }] = useEffectiveSettings();
  const modeChoice = useModeChoice(sprint.name);
  const { difficulty } = modeChoice;
  const savedSprint = useStored(loadWaitingSprint);
  const bestRuns = useStored(bestSprints);
  const best = bestRuns.find((run) => run.difficulty === difficulty);
  return (
    <StartScreen
      title={t('sprint-title')}
      helpTopic={{ rules: t('sprint-rules') }}
      art={<Art lines={drawSprites([SPRITES.hourglass], isLarge ? 2 : 1)} />}
      intro={t('sprint-intro', SPRINT_COSTS[difficulty])}
      best={best && t('sprint-best', best)}
      modeChoice={modeChoice}
      choices={[
        savedSprint !== undefined && {
          label: t('sprint-goOn', { seconds: sprintState(savedSprint).secondsLeft }),
          onSelect: () => play(savedSprint),
        },
        {
          label: savedSprint ? t('sprint-startAnother') : t('sprint-start'),
          onSelect: () => play(newSprint(store, { difficulty, language })),
        },
      ]}
    />
  );
}
