/** A player's statistics as either front end shows them. */

import type { Runs } from '../../engine/records.ts';
import { dailyStreak } from '../../engine/results.ts';
import { DIFFICULTIES } from '../../engine/rules.ts';
import { computeStatistics, type HighScore, highScores, type Statistics, topTen } from '../../engine/statistics.ts';
import type { Store } from '../../storage/store.ts';
import { clean } from '../../words/entry.ts';
import { sourceList } from '../lists/catalog.ts';
import { today } from '../today.ts';

type Shown<Run> = Omit<Run, 'id' | 'playerId'>;

export interface Report extends Statistics {
  readonly name: string;
  readonly dailyStreak: number;
  /** Each player's best round. */
  readonly highScores: readonly HighScore[];
  readonly topTen: readonly HighScore[];
  /** The player's best at each difficulty, the hardest first: up to ten quests, and one sprint. */
  readonly quests: readonly Shown<Runs['quests']>[];
  readonly sprints: readonly Shown<Runs['sprints']>[];
}

function bestRuns<Kind extends keyof Runs>(store: Store, kind: Kind, count?: number): Shown<Runs[Kind]>[] {
  const runs = store.records.of(store.players.current().id, kind);
  return DIFFICULTIES.toReversed()
    .flatMap((level) => runs.filter(({ difficulty }) => difficulty === level).slice(0, count))
    .map(({ id: _id, playerId: _playerId, ...shown }) => shown);
}

/** The figures of the current player, and everyone's high scores. */
export function reportOf(store: Store): Report {
  const { id, name } = store.players.current();
  const names = new Map(store.players.all().map((player) => [player.id, player.name]));
  const bests = [...store.history.everyone('tally')].flatMap(([playerId, { top }]) => {
    const player = names.get(playerId);
    return player === undefined ? [] : { name: player, top };
  });
  const cleaned = (best: HighScore): HighScore => ({ ...best, word: clean(best.word) });
  const words = store.words.get();
  return {
    name,
    ...computeStatistics(store.history.of(id, 'tally'), (listId) => sourceList(words, listId)?.name),
    dailyStreak: dailyStreak(store.history.of(id, 'dailies'), today()),
    highScores: highScores(bests).map(cleaned),
    topTen: topTen(bests).map(cleaned),
    quests: bestRuns(store, 'quests'),
    sprints: bestRuns(store, 'sprints', 1),
  };
}
