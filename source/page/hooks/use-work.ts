/** A hook that holds a pupil's work, saves each change, and follows what they do in another tab. */
import { useEffect, useMemo, useState } from 'react';
import type { Move, Refusal } from '../../engine/round.ts';
import { usePage } from '../context.ts';
import { type ReplayedWork, replayWork, type Work, withMove, withNextWord, withWordShown } from '../work/work.ts';

/** Work, and whether its last change was saved. */
export interface SavedWork {
  readonly work: Work;
  readonly isSaved: boolean;
}

interface WorkState extends SavedWork {
  /** Why the last move was refused. */
  readonly refusal?: Refusal;
  /** Whether the last change was made in another tab. */
  readonly isFromOtherTab?: boolean;
}

/** The state of the work, and the ways to change it. */
export interface WorkControls extends WorkState, ReplayedWork {
  /** Counts the pupil's actions, so that the same refusal can be announced twice. */
  readonly actionCount: number;
  /** Returns whether the move was made. */
  readonly makeMove: (move: Move) => boolean;
  readonly dealNextWord: () => void;
  readonly showWord: () => void;
}

/** Returns the controls for a pupil's work. */
export function useWork(initial: SavedWork): WorkControls {
  const { homework, store, speak } = usePage();
  const [state, setState] = useState<WorkState>(initial);
  const [actionCount, setActionCount] = useState(0);
  const { work, isSaved } = state;
  const replayed = useMemo(() => replayWork(homework, work), [homework, work]);

  /** Takes over the stored work if another tab has changed it, and returns whether it has. */
  const followOtherTab = (): boolean => {
    const stored = store.load(work.pupil);
    const isChanged = stored !== undefined && (stored.attempt !== work.attempt || stored.revision > work.revision);
    if (isChanged) setState({ work: stored, isSaved, isFromOtherTab: true });
    return isChanged;
  };
  useEffect(() => {
    addEventListener('storage', followOtherTab);
    return () => removeEventListener('storage', followOtherTab);
  });

  const change = (next: Work, refusal?: Refusal): boolean => {
    setActionCount(actionCount + 1);
    if (followOtherTab()) return false;
    setState({ work: next, isSaved: next === work ? isSaved : store.save(next), refusal });
    return refusal === undefined;
  };
  return {
    ...state,
    ...replayed,
    actionCount,
    makeMove(move) {
      const moved = withMove(homework, work, move);
      return change(moved.work, moved.refusal);
    },
    dealNextWord: () => void change(withNextWord(homework, work, Date.now(), speak !== undefined)),
    showWord: () => void change(withWordShown(work)),
  };
}
