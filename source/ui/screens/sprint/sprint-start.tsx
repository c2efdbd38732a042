/** The page before a sprint, so that the clock never starts unawares. */
import type { ReactElement } from 'react';
import { drawSprites, SPRITES } from '../../../art/sprites.ts';
import { SPRINT_COSTS } from '../../../engine/sprint.ts';
import { bestSprints, loadWaitingSprint, newSprint, sprintState } from '../../../game/modes/sprint.ts';
import { StartScreen } from '../../components/start-screen.tsx';
import { Art } from '../../components/text.tsx';
import { useLayout } from '../../layout.ts';
import { useServices } from '../../services.ts';
import { useStored } from '../../state/hooks.ts';
import { useGames, useSettingsInPlay } from '../../state/playing.ts';

/** Goes on with the waiting sprint, or starts one. */
export function SprintStartScreen(): ReactElement {
  const { store, messages } = useServices();
  const { play } = useGames('replace');
  const { isLarge } = useLayout();
  const [{ difficulty, language }] = useSettingsInPlay();
  const waiting = useStored(loadWaitingSprint);
  const sprints = useStored(bestSprints);
  const text = messages.sprint;
  const best = sprints.find((run) => run.difficulty === difficulty);
  return (
    <StartScreen
      title={text.title}
      helpTopic={{ rules: text.rules }}
      art={<Art lines={drawSprites([SPRITES.hourglass], isLarge ? 2 : 1)} />}
      intro={text.intro(SPRINT_COSTS[difficulty])}
      best={best && text.best(best)}
      choices={[
        waiting !== undefined && { label: text.goOn(sprintState(waiting).secondsLeft), run: () => play(waiting) },
        {
          label: waiting ? text.startAnother : text.start,
          run: () => play(newSprint(store, { difficulty, language })),
        },
      ]}
    />
  );
}
