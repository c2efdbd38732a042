/** The hook that holds a round's UI state and plays its moves. */
import { type ReactElement, useMemo, useState } from 'react';
import type { RoundProgress } from '../../../art/ascii-pictures.ts';
import type { Line, Tone } from '../../../art/line.ts';
import type { Sprite } from '../../../art/sprites.ts';
import { isBestGuessShown, type Move, type Refusal } from '../../../engine/round.ts';
import type { Advice } from '../../../engine/solver/advice.ts';
import { type View, viewOf } from '../../../engine/view.ts';
import {
  findBrokenRecord,
  makeRoundMove,
  type RoundStage,
  saveRefusedMove,
  saveStageRound,
  summarizeRound,
} from '../../../game/modes/driver.ts';
import type { Heading, News } from '../../../game/modes/news.ts';
import { bestGuess, finalClue } from '../../../game/rounds/coach.ts';
import type { DealtRound } from '../../../game/rounds/progress.ts';
import type { Settings } from '../../../storage/settings-schema.ts';
import type { Bindings } from '../../bindings.ts';
import type { HelpTopic } from '../../navigation/routes.ts';
import { useServices } from '../../services.ts';
import { useAppState } from '../../state/app-state.ts';
import { useAnimation, useStateUntilNextKey } from '../../state/hooks.ts';

/** Details that are computed once, when a round ends. */
export interface RoundEnding {
  readonly clue: string | null;
  readonly heading?: Heading;
  /** The mode's summary of the round or, if there is none, a personal record that the round broke. */
  readonly news: readonly News[];
}

/** A message about what the latest key did. */
export interface Feedback {
  readonly text: string;
  readonly tone: Tone;
}

/** The parts of the default round screen that a mode can replace or add. */
interface BoardOverrides {
  /** The right side of the header. If it is set, the round's points are hidden, since the mode keeps its own score. */
  readonly status?: Line;
  /** An element above the word, and its height. */
  readonly banner?: { readonly rows: number; readonly element: ReactElement };
  readonly topic?: string;
  /** Shown instead of the lives. */
  readonly livesGauge?: ReactElement;
  /** Shown above the lives, with its height. */
  readonly scoreboard?: { readonly rows: number; readonly element: ReactElement };
  /** With `status`: the points of the latest move, the score beside the result, and what solving the word now brings. */
  readonly ownScore?: { readonly lastPoints: number; readonly result: string; readonly solveOffer?: string };
  readonly hidesStars?: boolean;
  readonly hidesHintCost?: boolean;
  /** Shown instead of the player's own picture. */
  readonly picture?: Settings['picture'];
  /** The special letters for typing the whole word. */
  readonly typingLetters?: readonly string[];
  /** Decides how much of the picture is drawn. */
  readonly progress?: RoundProgress;
  /** A sprite to show instead of the picture. */
  readonly portrait?: Sprite;
  /** The feedback before the first move. */
  readonly initialFeedback?: Feedback;
  /** The label of the action that gives up the round. */
  readonly resignLabel?: string;
  /** If set, giving up asks this first. */
  readonly resignQuestion?: string;
  /** The result's headline when the lives have run out. */
  readonly lossText?: string;
  /** Additional key bindings for the board. */
  readonly extraBindings?: Bindings;
  readonly helpTopic?: HelpTopic;
}

/** Everything that a round's panels need. A mode adds its overrides to the value that `useRound` returns. */
export interface RoundState extends BoardOverrides {
  readonly dealt: DealtRound;
  readonly heading?: Heading;
  readonly view: View;
  /** The solver's best guess, while that hint is shown. */
  readonly advice?: Advice;
  /** The reason why the latest move was refused. It is cleared by the next key. */
  readonly refusal?: Refusal;
  /** Whether the latest move is still highlighted. */
  readonly isFlashing: boolean;
  /** Whether the highlighted move was a miss. */
  readonly isFlashingMiss: boolean;
  /** How far the confetti has fallen, from 0 to 1. */
  readonly confettiProgress?: number;
  /** Set once the round is over. */
  readonly ending?: RoundEnding;
  /** Plays a move and saves it. Returns `false` if the move was refused. */
  readonly makeMove: (move: Move) => boolean;
  /** Replaces the round with an earlier state of it, and saves that. */
  readonly revertTo: (earlier: DealtRound) => void;
}

const FLASH_MS = 500;
const CONFETTI_FRAMES = 16;
const CONFETTI_FRAME_MS = 70;

/** Returns the state of a stage's round. After each change is saved, `onChange` is called with the new stage. */
export function useRound<Setup>(
  stage: RoundStage<Setup>,
  onChange: (nextStage: RoundStage<Setup>) => void,
): RoundState {
  const { store } = useServices();
  const [, dispatch] = useAppState();
  const { round: dealt, heading } = stage;
  const [ending, setEnding] = useState<RoundEnding>();
  const [refusal, setRefusal] = useStateUntilNextKey<Refusal>();
  const [flashFrame, startFlash] = useAnimation(1, FLASH_MS);
  const [confettiFrame, startConfetti] = useAnimation(CONFETTI_FRAMES, CONFETTI_FRAME_MS);
  const view = useMemo(() => viewOf(dealt.round), [dealt]);
  const advice = useMemo(() => (isBestGuessShown(dealt.round) ? bestGuess(store, dealt) : undefined), [store, dealt]);

  const handleRoundEnd = (finalStage: RoundStage, points: number): void => {
    const { game, round: finishedRound } = finalStage;
    const summary = summarizeRound(store, finalStage);
    const brokenRecord = summary.length === 0 ? findBrokenRecord(store, finishedRound) : undefined;
    const news = brokenRecord ? [brokenRecord] : summary;
    setEnding({
      clue: finalClue(store, finishedRound),
      heading: game.mode.heading?.(store, finishedRound, game),
      news,
    });
    if (finishedRound.origin.counts && !finishedRound.round.setup.prompt) dispatch({ type: 'roundEnded', points });
  };
  const makeMove = (move: Move): boolean => {
    const result = makeRoundMove(store, stage, move);
    if (typeof result === 'string') {
      // A refusal would hide the best-guess hint, which is more useful than "it is already shown".
      if (result !== 'best-shown') setRefusal(result);
      const nextStage = saveRefusedMove(store, stage, move, result);
      if (nextStage !== stage) onChange(nextStage);
      return false;
    }
    const { outcome, score } = viewOf(result.round.round);
    onChange(result);
    if (outcome === 'playing') startFlash();
    else handleRoundEnd(result, score.total);
    if (outcome === 'won') startConfetti();
    return true;
  };
  const revertTo = (earlier: DealtRound): void => {
    onChange(saveStageRound(store, stage, earlier));
    setEnding(undefined);
  };
  const isFlashing = flashFrame !== undefined;
  const confettiProgress = confettiFrame && confettiFrame / CONFETTI_FRAMES;
  return {
    dealt,
    heading: ending?.heading ?? heading,
    view,
    advice,
    refusal,
    isFlashing,
    isFlashingMiss: isFlashing && view.turns.at(-1)?.result === 'miss',
    confettiProgress,
    ending,
    makeMove,
    revertTo,
  };
}
