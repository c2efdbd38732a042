/** The record of a finished quest, how such records are ranked, and the stakes that they open. */
import type { GameRun } from '../records.ts';
import type { Difficulty } from '../rules.ts';
import { QUEST_WORDS } from './setup.ts';
import { MAX_STAKE } from './stakes.ts';

/** A finished quest, as it is stored in the records. */
export interface QuestRun extends GameRun {
  readonly seed: string;
  readonly stars: number;
  readonly hearts: number;
  readonly coins: number;
  /** `null` in a record from before quests had a score. */
  readonly score: number | null;
  readonly stake: number;
}

function isWon({ words }: QuestRun): boolean {
  return words === QUEST_WORDS;
}

/** Sorts the higher stake first. Within a stake a win comes first, and then the higher score, more words and so on. */
export function compareQuestRuns(a: QuestRun, b: QuestRun): number {
  const ranks = (run: QuestRun): number[] => {
    const { stake, score, words, stars, hearts, coins } = run;
    return [stake, Number(isWon(run)), score ?? -1, words, stars, hearts, coins];
  };
  const ranksOfA = ranks(a);
  return (
    ranks(b)
      .map((rank, index) => rank - (ranksOfA[index] ?? 0))
      .find(Boolean) ?? 0
  );
}

/** Returns the name of the runs that a run competes with. Each stake has its own, and so have the runs without a score. */
export function questRunGroup({ stake, score }: QuestRun): string {
  return score === null ? 'unscored' : `stake ${stake}`;
}

/** Returns the highest stake that a player's runs have opened at a difficulty. */
export function findOpenStake(runs: readonly QuestRun[], difficulty: Difficulty): number {
  const wonStakes = runs.filter((run) => run.difficulty === difficulty && isWon(run)).map(({ stake }) => stake);
  return Math.min(MAX_STAKE, Math.max(0, ...wonStakes) + 1);
}
