/** The state of a round on the screen, and the making of a move. */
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
  saveStageRound,
  summarizeRound,
} from '../../../game/modes/driver.ts';
import type { Heading, News } from '../../../game/modes/news.ts';
import { bestGuess, finalClue } from '../../../game/rounds/coach.ts';
import type { DealtRound } from '../../../game/rounds/progress.ts';
import type { Bindings } from '../../bindings.ts';
import type { HelpTopic } from '../../navigation/routes.ts';
import { useServices } from '../../services.ts';
import { useAppState } from '../../state/app-state.ts';
import { useAnimation, useStateUntilNextKey } from '../../state/hooks.ts';

/** What is worked out once, as a round ends. */
export interface Ending {
  readonly clue: string | null;
  readonly heading?: Heading;
  /** What its mode has to say, or else a record that it broke. */
  readonly news: readonly News[];
}

/** A line on what the last key did. */
export interface Remark {
  readonly text: string;
  readonly tone: Tone;
}

/** What a mode may show in place of a round's own. */
interface BoardOverrides {
  /** The right of the header. A mode that has one keeps its own score, and the round's points do not show. */
  readonly status?: Line;
  /** Above the word. */
  readonly banner?: { readonly rows: number; readonly element: ReactElement };
  readonly topic?: string;
  /** Where the clue will stand. */
  readonly noClue?: string;
  /** In place of the lives. */
  readonly gauge?: ReactElement;
  readonly hasNoStars?: boolean;
  /** What the picture follows, or who stands in its place. */
  readonly progress?: RoundProgress;
  readonly portrait?: Sprite;
  /** The remark before the first move. */
  readonly opening?: Remark;
  /** The name of giving up, and the verdict once the lives are gone. */
  readonly resign?: string;
  readonly lost?: string;
  /** More keys for the board. */
  readonly bindings?: Bindings;
  readonly helpTopic?: HelpTopic;
}

export interface RoundState extends BoardOverrides {
  readonly dealt: DealtRound;
  readonly heading?: Heading;
  readonly view: View;
  /** The best guess, while the player has it. */
  readonly advice?: Advice;
  /** Why the latest key made no move. */
  readonly refusal?: Refusal;
  /** Whether the latest move is still lit up. */
  readonly isFlashing: boolean;
  /** How far the confetti has fallen, from 0 to 1. */
  readonly celebration?: number;
  readonly ending?: Ending;
  /** Makes a move and saves it, and says whether it was made. */
  readonly move: (move: Move) => boolean;
  /** Puts an earlier state of the round in its place, and saves that. */
  readonly change: (earlier: DealtRound) => void;
}

const FLASH_MS = 500;
const CONFETTI_FRAMES = 16;
const CONFETTI_FRAME_MS = 70;

/** Plays the round of a stage. `onChange` gets the next stage once it is saved. */
export function useRound<Setup>(stage: RoundStage<Setup>, onChange: (next: RoundStage<Setup>) => void): RoundState {
  const { store } = useServices();
  const [, record] = useAppState();
  const { round: dealt, heading } = stage;
  const [ending, setEnding] = useState<Ending>();
  const [refusal, setRefusal] = useStateUntilNextKey<Refusal>();
  const [flashFrame, flash] = useAnimation(1, FLASH_MS);
  const [confettiFrame, celebrate] = useAnimation(CONFETTI_FRAMES, CONFETTI_FRAME_MS);
  const view = useMemo(() => viewOf(dealt.round), [dealt]);
  const advice = useMemo(() => (isBestGuessShown(dealt.round) ? bestGuess(store, dealt) : undefined), [store, dealt]);

  const end = (last: RoundStage, points: number): void => {
    const { game, round: finished } = last;
    const summary = summarizeRound(store, last);
    const news = summary.length > 0 ? summary : [findBrokenRecord(store, finished) ?? []].flat();
    setEnding({ clue: finalClue(store, finished), heading: game.mode.heading?.(store, finished, game), news });
    if (finished.origin.counts) record({ type: 'roundEnded', points });
  };
  const move = (wanted: Move): boolean => {
    const next = makeRoundMove(store, stage, wanted);
    if (typeof next === 'string') {
      // The advice that is showing says more than the refusal would.
      if (next !== 'best-shown') setRefusal(next);
      return false;
    }
    const { outcome, score } = viewOf(next.round.round);
    onChange(next);
    if (outcome === 'playing') flash();
    else end(next, score.total);
    if (outcome === 'won') celebrate();
    return true;
  };
  const change = (earlier: DealtRound): void => {
    onChange(saveStageRound(store, stage, earlier));
    setEnding(undefined);
  };
  const celebration = confettiFrame && confettiFrame / CONFETTI_FRAMES;
  return {
    dealt,
    heading: ending?.heading ?? heading,
    view,
    advice,
    refusal,
    isFlashing: flashFrame !== undefined,
    celebration,
    ending,
    move,
    change,
  };
}
