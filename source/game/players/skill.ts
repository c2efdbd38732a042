/** Measures a player's skill in their latest rounds. It is computed from the stored moves, and then cached. */
import type { ReplayableResult } from '../../engine/results.ts';
import { canJudge } from '../../engine/review/board-analysis.ts';
import { measureSkill } from '../../engine/review/meters.ts';
import { createReviewSteps } from '../../engine/review/steps.ts';
import { replay } from '../../engine/round.ts';
import { RULES } from '../../engine/rules.ts';
import { withKeys } from '../../storage/languages.ts';
import type { Store } from '../../storage/store.ts';
import { parseTag } from '../../words/language-tag.ts';
import { toSetupWords } from '../../words/played-entry.ts';
import { replayWithHostWords } from '../rounds/host-words.ts';
import { getPlayerKnowledge } from '../rounds/knowledge.ts';

/** Returns the current player's latest rounds that can be replayed, the oldest first. */
function latestReplays(store: Store): readonly ReplayableResult[] {
  const isValid = ({ language, at }: ReplayableResult): boolean =>
    parseTag(language) === language && !Number.isNaN(Date.parse(at));
  return store.history.of(store.players.current().id, 'replays').filter(isValid);
}

/**
 * Returns the skill that the review measures in a round, or `null` if it cannot. This takes some tens of milliseconds.
 */
export function measureReplaySkill(
  store: Store,
  { word, answer, alternatives, moves, gifts, ...played }: ReplayableResult,
): number | null {
  const { language, accents = 'forgiving', rules, difficulty, freeClue = false } = played;
  // The review only needs to know whether a clue was shown, so its text is a placeholder. The lives are unlimited,
  // because the stored moves end where the round did.
  const words = toSetupWords([{ word, answer, alternatives }]);
  const setup = withKeys({ ...words, clue: '…', freeClue, language, accents, rules, difficulty, lives: Infinity });
  const knowledge = getPlayerKnowledge(store, setup, played.listId);
  const lastWordRound = replay(setup, moves, gifts);
  const round = RULES[rules].dodges ? replayWithHostWords(store, played, lastWordRound) : lastWordRound;
  return round && canJudge(knowledge, answer ?? word) ? measureSkill(createReviewSteps(knowledge, round)) : null;
}

/** One of the player's latest rounds. Its `skill` is missing until it has been measured. */
export interface RatedRound {
  readonly result: ReplayableResult;
  readonly skill?: number;
}

/** Returns the current player's latest rounds, the oldest first, without those that are known to have no skill. */
export function listRatedRounds(store: Store): RatedRound[] {
  const skills = store.skills.of(store.players.current().id);
  return latestReplays(store).flatMap((result) => {
    const skill = skills.get(result.id);
    return skill === null ? [] : { result, skill };
  });
}

/** Loads the words that are needed to measure a round. For a new language, that takes far longer than the measuring. */
export function prepareToMeasure(store: Store, { language, accents = 'forgiving', listId }: ReplayableResult): void {
  getPlayerKnowledge(store, { language, accents }, listId);
}

/** Measures one of the current player's rounds and caches its skill. Rounds that are no longer charted are dropped. */
export function measureAndCacheSkill(store: Store, result: ReplayableResult): void {
  const latestIds = new Set(latestReplays(store).map(({ id }) => id));
  const keptSkills = [...store.skills.of(result.playerId)].filter(([id]) => latestIds.has(id));
  store.skills.save(result.playerId, new Map(keptSkills).set(result.id, measureReplaySkill(store, result)));
}
