/** Collects a player's statistics for the commands and the screens. */

import { dailyStreak } from '../../engine/results.ts';
import { DIFFICULTIES, type Difficulty } from '../../engine/rules.ts';
import { computeStatistics, type HighScore, highScores, type Statistics, topTen } from '../../engine/statistics.ts';
import type { Store } from '../../storage/store.ts';
import { clean } from '../../words/entry.ts';
import { findSourceList } from '../lists/catalog.ts';
import { type KnownRecords, MODES } from '../modes/all.ts';
import type { ModeRecords } from '../modes/mode.ts';

/** A run without its ids. It has the fields of its own mode too. */
type ShownRun = Readonly<Record<string, string | number | null>> & { readonly difficulty: Difficulty };

/** The player's best runs in one mode, the hardest difficulty first. */
interface BestRuns extends Pick<KnownRecords, 'key' | 'columns'> {
  readonly runs: readonly ShownRun[];
}

export interface Report extends Statistics {
  readonly name: string;
  readonly dailyStreak: number;
  /** Each player's best round. */
  readonly highScores: readonly HighScore[];
  readonly topTen: readonly HighScore[];
  /** One item for each mode that keeps records. */
  readonly bestRuns: readonly BestRuns[];
}

function findBestRuns(store: Store, playerId: string, records: ModeRecords): ShownRun[] {
  const runs = store.records.of(playerId, records);
  return DIFFICULTIES.toReversed()
    .flatMap((level) => runs.filter(({ difficulty }) => difficulty === level).slice(0, records.shownCount))
    .map(({ id: _id, playerId: _playerId, ...shown }) => shown);
}

/** Builds the current player's statistics, and the high scores of all players. The daily streak ends at `today`. */
export function buildReport(store: Store, today: string): Report {
  const { id, name } = store.players.current();
  const names = new Map(store.players.all().map((player) => [player.id, player.name]));
  const topScoresByPlayer = [...store.history.forAllKeys('tally')].flatMap(([playerId, { top }]) => {
    const player = names.get(playerId);
    return player === undefined ? [] : { name: player, top };
  });
  const withCleanWord = (best: HighScore): HighScore => ({ ...best, word: clean(best.word) });
  const words = store.words.get();
  const records = MODES.flatMap((mode) => ('records' in mode ? [mode.records] : []));
  return {
    name,
    ...computeStatistics(store.history.of(id, 'tally'), (listId) => findSourceList(words, listId)?.name),
    dailyStreak: dailyStreak(store.history.of(id, 'dailies'), today),
    highScores: highScores(topScoresByPlayer).map(withCleanWord),
    topTen: topTen(topScoresByPlayer).map(withCleanWord),
    bestRuns: records.map((format) => ({
      key: format.key,
      columns: format.columns,
      runs: findBestRuns(store, id, format),
    })),
  };
}
