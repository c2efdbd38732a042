/** Starts a quest for the current player, in the light of the quests that they have played. */
import { addToLog, isSeedPlayed, type QuestLog } from '../../engine/quest/log.ts';
import type { QuestRun } from '../../engine/quest/run.ts';
import { dailySeed } from '../../engine/quest/seeds.ts';
import type { QuestSetup } from '../../engine/quest/setup.ts';
import { outcomeOf } from '../../engine/round.ts';
import type { Store } from '../../storage/store.ts';
import { drawFreshQuest, drawSeededQuest, type QuestOptions } from '../lists/quest-words.ts';
import { makeRoundMove, resumeRound } from './driver.ts';
import { listRounds } from './mode.ts';
import { type QuestGame, quest, questState } from './quest.ts';
import { QUEST_RECORDS } from './quest-format.ts';
import { loadWaitingGame, startSavedGame } from './saving.ts';

/** A quest to start. Without a seed, it is the next in the player's own deck. */
export type QuestRequest = QuestOptions & { readonly seed?: string };

/** Loads the current player's unfinished quest. */
export function loadWaitingQuest(store: Store): QuestGame | undefined {
  return loadWaitingGame(store, quest);
}

/** Returns the current player's finished quests, the highest stake and then the best first. */
export function bestQuests(store: Store): QuestRun[] {
  return store.records.of(store.players.current().id, QUEST_RECORDS);
}

/** Returns the log of the current player's quests, with the one that waits. */
export function readQuestLog(store: Store): QuestLog {
  const log = store.records.questLog(store.players.current().id);
  const waiting = loadWaitingQuest(store);
  return waiting ? addToLog(log, waiting.setup, questState(waiting).playedWords) : log;
}

/** Returns the request for a date's daily quest, which differs only by language. */
export function requestDailyQuest(language: string, date: string): Required<QuestRequest> {
  return { seed: dailySeed(date), difficulty: 'medium', language, stake: 1 };
}

/** Returns whether a quest is the one that a request with a seed asks for. */
export function isRequestedQuest({ setup }: QuestGame, request: QuestRequest): boolean {
  return (['seed', 'difficulty', 'language', 'stake'] as const).every((key) => setup[key] === request[key]);
}

/** Creates a quest's set-up. Throws if the language has too few words. */
export function drawQuest(store: Store, { seed, ...options }: QuestRequest): QuestSetup {
  if (seed === undefined) return drawFreshQuest(store, options, readQuestLog(store));
  return drawSeededQuest(store, options, seed);
}

/** Starts a quest. An unfinished one is ended and recorded first, and a word in progress there counts as given up. */
export function newQuest(store: Store, setup: QuestSetup): QuestGame {
  const isReplay = isSeedPlayed(readQuestLog(store), setup);
  const previous = loadWaitingQuest(store);
  const lastRound = previous && listRounds(previous.moves).at(-1);
  if (previous && lastRound) {
    const isInProgress = outcomeOf(lastRound.round) === 'playing' && lastRound.round.turns.length > 0;
    const resigned = isInProgress && makeRoundMove(store, resumeRound(store, previous, lastRound), { kind: 'resign' });
    quest.finish(store, typeof resigned === 'object' ? resigned.game : previous);
  }
  return startSavedGame(store, quest, { ...setup, isReplay });
}
