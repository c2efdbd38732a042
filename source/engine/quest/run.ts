/** A finished quest, as the records keep it. */
import type { Run } from '../records.ts';

export interface QuestRun extends Run {
  readonly seed: string;
  readonly stars: number;
  readonly hearts: number;
  readonly coins: number;
}

/** Sorts the better quest first: by words, then stars, hearts and coins. */
export function compareQuestRuns(a: QuestRun, b: QuestRun): number {
  return b.words - a.words || b.stars - a.stars || b.hearts - a.hearts || b.coins - a.coins;
}
