/**
 * Measures the quest's balance, and exits with status 1 if a target is missed. `QUESTS` sets the number of quests for
 * each figure, `SEEDS` names the set of seeds, and the operands are languages. Tune the rules on `SEEDS=tuning`.
 */
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { CHARM_NAMES, type CharmName } from '../../source/engine/quest/charms.ts';
import { HOST_RULE_NAMES } from '../../source/engine/quest/host-rules.ts';
import { QUEST_WORDS } from '../../source/engine/quest/setup.ts';
import { MAX_STAKE } from '../../source/engine/quest/stakes.ts';
import { computeFinalScore, type QuestState } from '../../source/engine/quest/state.ts';
import type { Difficulty } from '../../source/engine/rules.ts';
import { drawSeededQuest } from '../../source/game/lists/quest-words.ts';
import { openStore } from '../../source/game/open-store.ts';
import { DICTIONARY_LANGUAGE } from '../../source/storage/dictionary.ts';
import { builtInLanguages } from '../../source/storage/languages.ts';
import { type Buyer, buyAtRandom, buyNothing, createGoodBuyer, learnGains, playQuest } from './quest-buyers.ts';
import type { QuestPlayer } from './quest-player.ts';
import { measureRepeats } from './quest-repeats.ts';
import { CLUE_READERS, EXPLOITS, type Strategy } from './quest-styles.ts';
import { EXPERT, PROFILES, type Profile, SimulatedPerson, withLetterSkill } from './simulated-person.ts';
import { formatPercent, mean } from './statistics.ts';

const QUESTS = Number(process.env.QUESTS ?? 300);
const SEEDS = process.env.SEEDS ?? 'report';
/** The number of separate quests from which a good buyer learns what the charms bring. */
const TRAINING_QUESTS = 30;
/** Quests are spread over this many places of their decks, since the host's shape follows the place. */
const DECK_PLACES = 20;
const MIDDLING = withLetterSkill(PROFILES.middling);
const BEST = withLetterSkill(PROFILES.large);
/** The share of quests that a good buyer should finish at stake 1, on medium and hard. */
const FINISH_TARGET = { min: 0.35, max: 0.65 };
/** The least share of easy quests that a child should finish who buys at random. */
const MIN_EASY_FINISHED = 0.65;
/** No player should finish this share at the highest stake. */
const MAX_TOP_STAKE_FINISHED = 0.15;
/** How often a good buyer should take each charm that they can afford. */
const TAKEN_TARGET = { min: 0.05, max: 0.95 };

/** One person at one difficulty in one language. */
interface Matchup {
  readonly name: string;
  readonly goodBuyer: Buyer;
  readonly createPlayers: (stake: number) => QuestPlayer[];
}

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'hangman-quest-'));
const store = openStore(folder);
const missedTargets: string[] = [];
/** Each charm that a good buyer could afford on entering a shop, and whether they took it. */
const offers: { readonly charm: CharmName; readonly isTaken: boolean }[] = [];
/** Each quest in which a good buyer reached the host. */
const hostFights: { readonly rule?: string; readonly words: number; readonly isWon: boolean }[] = [];

const isFinished = ({ words }: QuestState): boolean => words === QUEST_WORDS;
const finishedShare = (states: readonly QuestState[]): number => states.filter(isFinished).length / states.length;
const meanScore = (states: readonly QuestState[]): number =>
  mean(states.map((state) => computeFinalScore(state).score));

function checkTarget(isMet: boolean, description: string): void {
  if (!isMet) missedTargets.push(description);
}

function createMatchup(language: string, difficulty: Difficulty, profile: Profile): Matchup {
  const person = new SimulatedPerson(profile, language);
  const createPlayers = (stake: number, prefix = SEEDS, count = QUESTS): QuestPlayer[] =>
    Array.from({ length: count }, (_, index) => {
      const seed = `${prefix} ${index}-${1 + (index % DECK_PLACES)}`;
      return {
        person,
        style: {},
        personSeed: seed,
        setup: drawSeededQuest(store, { difficulty, language, stake }, seed),
      };
    });
  const goodBuyer = createGoodBuyer(learnGains(createPlayers(1, 'lesson', TRAINING_QUESTS)));
  return { name: `${language} ${difficulty}`, goodBuyer, createPlayers };
}

/** Plays each strategy on the same quests. */
function playStrategies(
  { goodBuyer }: Matchup,
  players: readonly QuestPlayer[],
  strategies: Readonly<Record<string, Strategy>>,
): { readonly name: string; readonly score: number; readonly finished: number }[] {
  return Object.entries(strategies).map(([name, { style = {}, buy, taste }]) => {
    const states = players.map((player) => playQuest({ ...player, style }, buy?.(goodBuyer) ?? goodBuyer, taste));
    return { name, score: meanScore(states), finished: finishedShare(states) };
  });
}

/** Plays a quest with the good buyer, and notes the charms that were offered and the fight with the host. */
function playAndRecord(player: QuestPlayer, goodBuyer: Buyer): QuestState {
  // A buyer is asked again after each purchase, and each shop's offers count once.
  const visitedShops = new Set<number>();
  const state = playQuest(player, (items, stateInShop) => {
    const chosen = goodBuyer(items, stateInShop, player);
    for (const item of visitedShops.has(stateInShop.words) ? [] : items) {
      if ('charm' in item) offers.push({ charm: item.charm, isTaken: item === chosen });
    }
    visitedShops.add(stateInShop.words);
    return chosen;
  });
  const words = state.playedWords[QUEST_WORDS - 1]?.round.setup.words.length;
  if (words) hostFights.push({ rule: player.setup.hostRules[0], words, isWon: isFinished(state) });
  return state;
}

/** Returns the row of a matchup at stake 1. The clue reader and the exploiter are each shown at their best. */
function measureFirstStake(matchup: Matchup): Record<string, string> {
  const { name, goodBuyer } = matchup;
  const players = matchup.createPlayers(1);
  const states = players.map((player) => playAndRecord(player, goodBuyer));
  const finished = finishedShare(states);
  const score = meanScore(states);
  checkTarget(
    finished >= FINISH_TARGET.min && finished <= FINISH_TARGET.max,
    `${name}: ${formatPercent(finished)} finish.`,
  );
  const describeBest = (strategies: Readonly<Record<string, Strategy>>): string => {
    const best = playStrategies(matchup, players, strategies).reduce((a, b) => (b.score > a.score ? b : a));
    checkTarget(best.score <= score, `${name}: a player who ${best.name} outscores a good letter player.`);
    return `${best.score.toFixed(0)} (${best.name})`;
  };
  return {
    quest: name,
    'buys well': formatPercent(finished),
    nothing: formatPercent(finishedShare(players.map((player) => playQuest(player, buyNothing)))),
    score: score.toFixed(0),
    'clue reader': describeBest(CLUE_READERS),
    exploiter: describeBest(EXPLOITS),
  };
}

/** Returns the most quests that the best person finishes at the highest stake, with or without knowing every clue. */
function measureTopStake(matchup: Matchup): string {
  const strategies = { 'chooses letters': {}, 'takes long words': { taste: 'longer' }, ...CLUE_READERS } as const;
  const results = playStrategies(matchup, matchup.createPlayers(MAX_STAKE), strategies);
  const finished = Math.max(...results.map((result) => result.finished));
  checkTarget(finished < MAX_TOP_STAKE_FINISHED, `${matchup.name}: ${formatPercent(finished)} finish the top stake.`);
  return formatPercent(finished);
}

function measureEasy(language: string): string {
  const players = createMatchup(language, 'easy', PROFILES.small).createPlayers(1);
  const finished = finishedShare(players.map((player) => playQuest(player, buyAtRandom)));
  checkTarget(finished >= MIN_EASY_FINISHED, `${language} easy: ${formatPercent(finished)} finish.`);
  return formatPercent(finished);
}

/** Returns the share of quests that the expert finishes at each stake. */
function measureExpert(difficulty: Difficulty): Record<string, string> {
  const matchup = createMatchup(DICTIONARY_LANGUAGE, difficulty, EXPERT);
  const lowerStakes = Array.from({ length: MAX_STAKE - 1 }, (_, index) => {
    const states = matchup.createPlayers(index + 1).map((player) => playQuest(player, matchup.goodBuyer));
    return [`stake ${index + 1}`, formatPercent(finishedShare(states))];
  });
  return { expert: difficulty, ...Object.fromEntries(lowerStakes), 'top stake': measureTopStake(matchup) };
}

function measureLanguage(language: string): void {
  const hard = createMatchup(language, 'hard', BEST);
  console.table([
    {
      ...measureFirstStake(createMatchup(language, 'medium', MIDDLING)),
      'top stake': measureTopStake(createMatchup(language, 'medium', BEST)),
    },
    { ...measureFirstStake(hard), 'top stake': measureTopStake(hard) },
  ]);
  if (language === DICTIONARY_LANGUAGE) console.table([measureExpert('medium'), measureExpert('hard')]);
  console.log(`Easy quests that a child finishes who buys at random: ${measureEasy(language)}`);
  console.log(`Weeks with a word twice: ${measureRepeats(store, new SimulatedPerson(MIDDLING, language), language)}`);
}

function summariseCharm(charm: CharmName): Record<string, string> {
  const taken = mean(offers.filter((offer) => offer.charm === charm).map(({ isTaken }) => Number(isTaken)));
  checkTarget(taken >= TAKEN_TARGET.min && taken <= TAKEN_TARGET.max, `${charm} is taken ${formatPercent(taken)}.`);
  return { charm, taken: formatPercent(taken) };
}

function summariseHostRule(rule: string): Record<string, string> {
  const fights = hostFights.filter((fight) => fight.rule === rule);
  const fewestWords = Math.min(...fights.map(({ words }) => words));
  return {
    rule,
    beaten: formatPercent(mean(fights.map(({ isWon }) => Number(isWon)))),
    'fewest words': `${fewestWords}`,
  };
}

console.log(`Quests finished and mean scores, of ${QUESTS} for each figure, on the seeds "${SEEDS}"`);
for (const language of process.argv.length > 2 ? process.argv.slice(2) : builtInLanguages()) measureLanguage(language);
console.table(CHARM_NAMES.map(summariseCharm));
console.table(HOST_RULE_NAMES.map(summariseHostRule));
fs.rmSync(folder, { recursive: true });
console.log(missedTargets.length > 0 ? missedTargets.join('\n') : 'Every target is met.');
process.exitCode = missedTargets.length > 0 ? 1 : 0;
