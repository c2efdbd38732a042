/** The record of a finished quest, and how such records are ranked. */
import type { GameRun } from '../records.ts';

/** A finished quest, as it is stored in the records. */
export interface QuestRun extends GameRun {
  readonly seed: string;
  readonly stars: number;
  readonly hearts: number;
  readonly coins: number;
}

/** Sorts the better quest first: by words, then stars, hearts and coins. */
export function compareQuestRuns(a: QuestRun, b: QuestRun): number {
  return b.words - a.words || b.stars - a.stars || b.hearts - a.hearts || b.coins - a.coins;
}
