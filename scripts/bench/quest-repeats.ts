/** Measures how often a player who comes back daily meets a word twice within a week of quests. */
import { addToLog, EMPTY_LOG, type QuestLog } from '../../source/engine/quest/log.ts';
import { answerOf } from '../../source/engine/round.ts';
import { drawFreshQuest } from '../../source/game/lists/quest-words.ts';
import type { Store } from '../../source/storage/store.ts';
import { buyAtRandom, playQuest } from './quest-buyers.ts';
import type { SimulatedPerson } from './simulated-person.ts';
import { formatPercent } from './statistics.ts';

const WEEKS = 100;
const DAYS_PER_WEEK = 7;
/** So many hearts that every quest reaches the host. */
const ENDLESS_HEARTS = 999;

/** Returns the answers of a week of new quests on medium, and whether each was the host's. */
function playWeek(store: Store, person: SimulatedPerson, language: string, week: number): [string, boolean][] {
  const answers: [string, boolean][] = [];
  let log: QuestLog = { ...EMPTY_LOG, drawnSeed: `week ${week}` };
  for (let day = 0; day < DAYS_PER_WEEK; day++) {
    const setup = {
      ...drawFreshQuest(store, { difficulty: 'medium', language, stake: 1 }, log),
      hearts: ENDLESS_HEARTS,
    };
    const { playedWords } = playQuest({ person, style: {}, setup, personSeed: setup.seed }, buyAtRandom);
    answers.push(...playedWords.map(({ round, path }): [string, boolean] => [answerOf(round), !path]));
    log = addToLog(log, setup, playedWords);
  }
  return answers;
}

/** Returns the share of weeks with a repeat, without and with the host's words. */
export function measureRepeats(store: Store, person: SimulatedPerson, language: string): string {
  const weeks = Array.from({ length: WEEKS }, (_, week) => playWeek(store, person, language, week));
  const formatShare = (countsHost: boolean): string => {
    const wordLists = weeks.map((week) => week.flatMap(([word, isHosts]) => (countsHost || !isHosts ? word : [])));
    return formatPercent(wordLists.filter((words) => new Set(words).size < words.length).length / WEEKS);
  };
  return `${formatShare(false)}, or ${formatShare(true)} with the host's`;
}
