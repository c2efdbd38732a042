/** A player's skill in their latest rounds. It is worked out from their moves, so the history need not hold it. */
import type { Replay } from '../../engine/results.ts';
import { canJudge } from '../../engine/review/board-analysis.ts';
import { measureSkill } from '../../engine/review/meters.ts';
import { createReviewSteps } from '../../engine/review/steps.ts';
import { replay } from '../../engine/round.ts';
import { withKeys } from '../../storage/languages.ts';
import type { Store } from '../../storage/store.ts';
import { parseTag } from '../../words/language-tag.ts';
import { getPlayerKnowledge } from '../rounds/knowledge.ts';

/** The current player's latest rounds that can be played back, the oldest first. */
export function latestReplays(store: Store): readonly Replay[] {
  const isSound = ({ language, at }: Replay): boolean =>
    parseTag(language) === language && !Number.isNaN(Date.parse(at));
  return store.history.of(store.players.current().id, 'replays').filter(isSound);
}

/** The skill that a round's review gives, or `null` if it gives none. This takes some tens of milliseconds. */
export function measureReplaySkill(store: Store, { word, listId, moves, gifts, ...played }: Replay): number | null {
  const { language, accents = 'forgiving', rules, difficulty, freeClue = false } = played;
  // Only whether a clue showed matters, and not its text. The moves tell where the round ended.
  const setup = withKeys({ words: [word], clue: '…', freeClue, language, accents, rules, difficulty, lives: Infinity });
  const knowledge = getPlayerKnowledge(store, setup, listId);
  const round = replay(setup, moves, gifts);
  return canJudge(knowledge, word) ? measureSkill(createReviewSteps(knowledge, round)) : null;
}
