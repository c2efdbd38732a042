/** A sprint under way: its clock, and one word after another. */
import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Line } from '../../../art/line.ts';
import { answerOf, outcomeOf } from '../../../engine/round.ts';
import { SPRINT_COSTS, SPRINT_SECONDS } from '../../../engine/sprint.ts';
import { advance, type RoundStage } from '../../../game/modes/driver.ts';
import { passSecond, type SprintGame, type SprintSetup, sprint, sprintState } from '../../../game/modes/sprint.ts';
import { formatClock } from '../../../messages/formats.ts';
import { bindKey } from '../../bindings.ts';
import { Spans } from '../../components/text.tsx';
import { useLayout } from '../../layout.ts';
import { useNavigation } from '../../navigation/context.ts';
import { useServices, useTranslate } from '../../services.ts';
import { useEachSecond } from '../../state/hooks.ts';
import { useGameActions } from '../../state/playing.ts';
import { Board } from '../game/board.tsx';
import { RoundPanels } from '../game/round-screen.tsx';
import { type Feedback, type RoundState, useRound } from '../game/use-round.ts';

const BAR_WIDTH = 24;
const HURRY_SECONDS = 15;

/** The time that is left as a bar, and what the latest miss cost. */
function TimeBar({ seconds, cost }: { readonly seconds: number; readonly cost: string }): ReactElement {
  const full = Math.ceil((BAR_WIDTH * seconds) / SPRINT_SECONDS);
  const bar: Line = [
    ['■'.repeat(full), seconds > HURRY_SECONDS ? 'good' : 'bad'],
    ['·'.repeat(BAR_WIDTH - full), 'faint'],
    [` ${cost}`, 'bad'],
  ];
  return (
    <Box aria-hidden>
      <Spans line={bar} />
    </Box>
  );
}

interface WordProps {
  readonly stage: RoundStage<SprintSetup>;
  /** What became of the word before. */
  readonly initialFeedback?: Feedback;
  readonly onMove: (next: RoundStage<SprintSetup>) => void;
}

/** A screen reader is told the time in steps, so that it is not interrupted every second. */
function Word({ stage, initialFeedback, onMove }: WordProps): ReactElement {
  const t = useTranslate();
  const { back } = useNavigation();
  const { isScreenReader } = useLayout();
  const plain = useRound(stage, onMove);
  const { secondsLeft, words } = sprintState(stage.game);
  const { miss, skip } = SPRINT_COSTS[plain.view.difficulty];
  const time = isScreenReader
    ? t('sprint-spokenClock', { seconds: HURRY_SECONDS * Math.ceil(secondsLeft / HURRY_SECONDS) })
    : formatClock(secondsLeft);
  const round: RoundState = {
    ...plain,
    view: { ...plain.view, solveNow: null },
    helpTopic: { rules: t('sprint-rules') },
    status: [
      [`${t('sprint-words', { words })}  `, 'good'],
      [time, secondsLeft > HURRY_SECONDS ? 'strong' : 'bad'],
    ],
    livesGauge: (
      <TimeBar
        seconds={secondsLeft}
        cost={plain.view.turns.at(-1)?.result === 'miss' ? t('sprint-cost', { seconds: miss }) : ''}
      />
    ),
    hidesStars: true,
    progress: { outcome: 'playing', left: secondsLeft, score: { misses: SPRINT_SECONDS - secondsLeft } },
    initialFeedback,
    resignLabel: t('sprint-skipFor', { seconds: skip }),
    extraBindings: [bindKey('right', t('sprint-skip'), () => void plain.makeMove({ kind: 'resign' }))],
  };
  const escape = bindKey('escape', t('frame-back'), back);
  return <RoundPanels round={round} renderBoard={(onOpenPanel) => <Board {...{ round, escape, onOpenPanel }} />} />;
}

/** The clock runs only while this is the screen in view. Esc leaves, and the sprint waits with the time that it has. */
export function SprintScreen({ stage: first }: { readonly stage: RoundStage<SprintSetup> }): ReactElement {
  const { store, t } = useServices();
  const { show } = useGameActions('replace');
  const [stage, setStage] = useState(first);
  const [initialFeedback, setInitialFeedback] = useState<Feedback>();
  const { game } = stage;
  const goOn = (now: SprintGame): void => {
    const next = advance(store, now, sprint.next(store, now));
    if (next.kind === 'round') setStage(next);
    else show(next);
  };
  const onMove = ({ game: now, round: dealt }: RoundStage<SprintSetup>): void => {
    const outcome = outcomeOf(dealt.round);
    const word = answerOf(dealt.round);
    if (outcome === 'won') setInitialFeedback({ text: t('sprint-found', { word }), tone: 'good' });
    if (outcome === 'lost') setInitialFeedback({ text: t('sprint-skipped', { word }), tone: 'plain' });
    goOn(now);
  };
  useEachSecond(() => goOn(passSecond(store, game)));
  return <Word key={stage.round.origin.id} {...{ stage, initialFeedback, onMove }} />;
}
