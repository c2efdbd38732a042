/** A sprint in progress: the countdown, and one word after another. */
import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Line } from '../../../art/line.ts';
import { parseLetterGuess } from '../../../engine/letters.ts';
import { answerOf, type Move, outcomeOf } from '../../../engine/round.ts';
import { SPRINT_COSTS, SPRINT_SECONDS } from '../../../engine/sprint.ts';
import { findTypedTail, followTypedTail, type TypedTail } from '../../../engine/typed-tail.ts';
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
/** The clock and the bar change colour when this many seconds are left. */
const HURRY_SECONDS = 15;
/** For screen readers the time is rounded up to a multiple of this, so that speech is not interrupted every second. */
const SPOKEN_STEP_SECONDS = 15;

/** Draws the remaining time as a bar, followed by `cost`, the time that the latest miss cost. */
function TimeBar({ seconds, cost }: { readonly seconds: number; readonly cost: string }): ReactElement {
  const filledWidth = Math.ceil((BAR_WIDTH * seconds) / SPRINT_SECONDS);
  const bar: Line = [
    ['■'.repeat(filledWidth), seconds > HURRY_SECONDS ? 'good' : 'bad'],
    ['·'.repeat(BAR_WIDTH - filledWidth), 'faint'],
    [` ${cost}`, 'bad'],
  ];
  return (
    <Box aria-hidden>
      <Spans line={bar} />
    </Box>
  );
}

interface SprintRoundProps {
  readonly stage: RoundStage<SprintSetup>;
  /** Says whether the previous word was found or skipped. */
  readonly initialFeedback?: Feedback;
  /** What the player may still be typing of the previous word. */
  readonly initialTail?: TypedTail;
  readonly onMove: (nextStage: RoundStage<SprintSetup>) => void;
}

/** Shows one word of a sprint on the default board, with the time instead of the lives and the score. */
function SprintRound({ stage, initialFeedback, initialTail, onMove }: SprintRoundProps): ReactElement {
  const t = useTranslate();
  const { back } = useNavigation();
  const { isScreenReader } = useLayout();
  const baseRound = useRound(stage, onMove);
  const [tail, setTail] = useState(initialTail);
  const makeMove = (move: Move): boolean => {
    const letter = move.kind === 'letter' ? parseLetterGuess(move.text, baseRound.view) : undefined;
    // A hyphen or an apostrophe is no letter, and does not end the tail.
    const nextTail = tail && (letter === null ? tail : followTypedTail(tail, letter ?? ''));
    setTail(nextTail);
    return nextTail !== undefined || baseRound.makeMove(move);
  };
  const { secondsLeft, words } = sprintState(stage.game);
  const costs = SPRINT_COSTS[baseRound.view.difficulty];
  const isAfterMiss = baseRound.view.turns.at(-1)?.result === 'miss';
  const spokenSeconds = SPOKEN_STEP_SECONDS * Math.ceil(secondsLeft / SPOKEN_STEP_SECONDS);
  const timeText = isScreenReader ? t('sprint-spokenClock', { seconds: spokenSeconds }) : formatClock(secondsLeft);
  const round: RoundState = {
    ...baseRound,
    view: { ...baseRound.view, solveNow: null },
    makeMove,
    helpTopic: { rules: t('sprint-rules') },
    status: [
      [`${t('sprint-words', { words })}  `, 'good'],
      [timeText, secondsLeft > HURRY_SECONDS ? 'strong' : 'bad'],
    ],
    livesGauge: <TimeBar seconds={secondsLeft} cost={isAfterMiss ? t('sprint-cost', { seconds: costs.miss }) : ''} />,
    hidesStars: true,
    progress: { outcome: 'playing', left: secondsLeft, score: { misses: SPRINT_SECONDS - secondsLeft } },
    initialFeedback,
    resignLabel: t('sprint-skipFor', { seconds: costs.skip }),
    extraBindings: [
      bindKey('right', t('sprint-skip'), () => void makeMove({ kind: 'resign' })),
      tail?.rest.length === 0 && { keys: ['enter'], run: () => setTail(undefined) },
    ],
  };
  const escape = bindKey('escape', t('frame-back'), back);
  return (
    <RoundPanels
      round={round}
      renderBoard={(onOpenPanel) => <Board round={round} escape={escape} onOpenPanel={onOpenPanel} />}
    />
  );
}

/**
 * Runs a sprint. The clock stops while another screen covers this one. Esc goes back, and the sprint stays saved with
 * its remaining time.
 */
export function SprintScreen({ stage: initialStage }: { readonly stage: RoundStage<SprintSetup> }): ReactElement {
  const { store, t } = useServices();
  const { show } = useGameActions('replace');
  const [stage, setStage] = useState(initialStage);
  const [initialFeedback, setInitialFeedback] = useState<Feedback>();
  const [initialTail, setInitialTail] = useState<TypedTail>();
  const { game } = stage;
  const showNextStage = (updatedGame: SprintGame): void => {
    const nextStage = advance(store, updatedGame, sprint.next(store, updatedGame));
    if (nextStage.kind === 'round') setStage(nextStage);
    else show(nextStage);
  };
  const handleMove = ({ game: updatedGame, round: dealt }: RoundStage<SprintSetup>): void => {
    const outcome = outcomeOf(dealt.round);
    const word = answerOf(dealt.round);
    if (outcome === 'won') setInitialFeedback({ text: t('sprint-found', { word }), tone: 'good' });
    if (outcome === 'lost') setInitialFeedback({ text: t('sprint-skipped', { word }), tone: 'plain' });
    setInitialTail(findTypedTail(dealt.round));
    showNextStage(updatedGame);
  };
  // A resumed sprint's first second is short. Otherwise a player could leave within every second, and lose no time.
  const isResumed = initialStage.game.moves.length > 1;
  useEachSecond(() => showNextStage(passSecond(store, game)), isResumed);
  return (
    <SprintRound
      key={stage.round.origin.id}
      stage={stage}
      initialFeedback={initialFeedback}
      initialTail={initialTail}
      onMove={handleMove}
    />
  );
}
