/**
 * Measures the quest's balance: how often three simulated people finish one at their own difficulty with each buying
 * strategy, and what each charm is worth. It exits with status 1 if a target is missed. `QUESTS` sets the number of
 * quests, and the operands are languages.
 */
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { CHARM_NAMES, type CharmName } from '../../source/engine/quest/charms.ts';
import { QUEST_WORDS } from '../../source/engine/quest/plan.ts';
import { HEART_PRICE, type QuestChoice, type QuestState, type ShopItem } from '../../source/engine/quest/quest.ts';
import { seededPick } from '../../source/engine/random.ts';
import { startRound } from '../../source/engine/round.ts';
import type { Difficulty } from '../../source/engine/rules.ts';
import { drawQuest } from '../../source/game/lists/quest-words.ts';
import { openStore } from '../../source/game/open-store.ts';
import { builtInLanguages } from '../../source/storage/languages.ts';
import { type Buyer, netGain, playQuest, playWord, type QuestPlayer } from './quest-player.ts';
import { PROFILES, type Profile, SimulatedPerson } from './simulated-person.ts';
import { formatPercent, mean, sum } from './statistics.ts';

const QUESTS = Number(process.env.QUESTS ?? 500);
/** The number of separate quests from which the informed buyer estimates each charm's value. */
const TRAINING_QUESTS = Math.ceil(QUESTS / 5);
const MATCHUPS: readonly (readonly [Profile, Difficulty])[] = [
  [PROFILES.small, 'easy'],
  [PROFILES.middling, 'medium'],
  [PROFILES.large, 'hard'],
];
/** The target for the share of quests that the informed buyer finishes. */
const FINISH_TARGET = { min: 0.35, max: 0.65 };
/** The least by which that share must exceed the share of a player who buys nothing. */
const MIN_BUYING_ADVANTAGE = 0.15;
/** The target for how often the informed buyer takes each charm that they can afford. */
const TAKEN_TARGET = { min: 0.05, max: 0.95 };
const WORDS_BEFORE_FIRST_SHOP = 2;
const ENDLESS_HEARTS = 999;

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'hangman-quest-'));
const store = openStore(folder);
const missedTargets: string[] = [];
/** For each charm: how often it was affordable, how often it was bought, and its value in each row of the report. */
const charmStats = new Map(CHARM_NAMES.map((charm) => [charm, { offered: 0, taken: 0, values: [] as number[] }]));

function isWithin(value: number, { min, max }: { min: number; max: number }): boolean {
  return value >= min && value <= max;
}

function affordableItems(choices: readonly QuestChoice[]): ShopItem[] {
  return choices.filter((choice): choice is ShopItem => 'lacks' in choice && choice.lacks === 0);
}

const buyNothing: Buyer = () => undefined;
const buyHearts: Buyer = (choices) => affordableItems(choices).find(({ code }) => code === 'buyHeart');

function createRandomBuyer({ personSeed }: QuestPlayer): Buyer {
  return (choices, { coins }) => seededPick(affordableItems(choices), `${personSeed} ${coins}`);
}

/** Returns the hearts that each charm saves or earns in one word, by playing the same words with and without it. */
function estimateCharmValues(players: readonly QuestPlayer[]): Map<CharmName, number> {
  const rounds = players.flatMap((player) =>
    playQuest({ ...player, setup: { ...player.setup, hearts: ENDLESS_HEARTS } }, buyNothing)
      .playedWords.slice(WORDS_BEFORE_FIRST_SHOP)
      .map(({ round }) => ({ player, initial: startRound(round.setup), gain: netGain(round) })),
  );
  const estimateValue = (charm: CharmName): number =>
    mean(rounds.map(({ player, initial, gain }) => netGain(playWord(player, [charm], initial)) - gain));
  return new Map(CHARM_NAMES.map((charm) => [charm, estimateValue(charm)]));
}

function recordOffers(items: readonly ShopItem[], chosen: ShopItem | undefined): void {
  for (const item of items) {
    if (!('charm' in item)) continue;
    const stats = charmStats.get(item.charm)!;
    stats.offered++;
    if (item === chosen) stats.taken++;
  }
}

/** Creates a buyer for one quest, who takes the charm that gains most beyond its price, and spends the rest on hearts. */
function createInformedBuyer(charmValues: ReadonlyMap<CharmName, number>): Buyer {
  // A buyer is asked again after each purchase, and each shop's offers count once.
  const visitedShops = new Set<number>();
  return (choices, { words }) => {
    const profit = (item: ShopItem): number =>
      'charm' in item ? charmValues.get(item.charm)! * (QUEST_WORDS - words) - item.price / HEART_PRICE : 0;
    const items = affordableItems(choices);
    const [best] = items.toSorted((a, b) => profit(b) - profit(a));
    if (!visitedShops.has(words)) recordOffers(items, best);
    visitedShops.add(words);
    return best && profit(best) >= 0 ? best : undefined;
  };
}

/** Returns the share of quests whose number of completed words passes a test. */
function shareWhere(states: readonly QuestState[], test: (words: number) => boolean): number {
  return states.filter(({ words }) => test(words)).length / states.length;
}

const finishedShare = (states: readonly QuestState[]): number => shareWhere(states, (words) => words === QUEST_WORDS);
const countGuesses = ({ playedWords }: QuestState): number => sum(playedWords.map(({ round }) => round.turns.length));

/** Plays one matchup's quests with each buying strategy, and returns its row of the report. */
function measureMatchup(language: string, profile: Profile, difficulty: Difficulty): Record<string, string> {
  const person = new SimulatedPerson(profile, language);
  function createPlayers(seedPrefix: string, count: number): QuestPlayer[] {
    return Array.from({ length: count }, (_, index) => {
      const seed = `${seedPrefix} ${index}`;
      return { person, personSeed: seed, setup: drawQuest(store, { seed, difficulty, language }) };
    });
  }
  const charmValues = estimateCharmValues(createPlayers('lesson', TRAINING_QUESTS));
  for (const [charm, value] of charmValues) charmStats.get(charm)!.values.push(value);

  const players = createPlayers('quest', QUESTS);
  const playAll = (createBuyer: (player: QuestPlayer) => Buyer): QuestState[] =>
    players.map((player) => playQuest(player, createBuyer(player)));
  const states = playAll(() => createInformedBuyer(charmValues));
  const informedShare = finishedShare(states);
  const nothingShare = finishedShare(playAll(() => buyNothing));

  const name = `${language} ${difficulty}`;
  if (!isWithin(informedShare, FINISH_TARGET)) missedTargets.push(`${name}: ${formatPercent(informedShare)} finish.`);
  if (informedShare - nothingShare < MIN_BUYING_ADVANTAGE) {
    missedTargets.push(`${name}: buying well hardly beats buying nothing.`);
  }
  return {
    language,
    vocabulary: profile.name,
    difficulty,
    'buys well': formatPercent(informedShare),
    'at random': formatPercent(finishedShare(playAll(createRandomBuyer))),
    'only hearts': formatPercent(finishedShare(playAll(() => buyHearts))),
    nothing: formatPercent(nothingShare),
    'mean words': mean(states.map(({ words }) => words)).toFixed(1),
    'lost by word 3': formatPercent(shareWhere(states, (words) => words < 3)),
    'lost to host': formatPercent(shareWhere(states, (words) => words === QUEST_WORDS - 1)),
    guesses: mean(states.map(countGuesses)).toFixed(0),
  };
}

/** Returns a charm's row of the report: its mean value at each difficulty, and how often it was taken. */
function summariseCharm(charm: CharmName): Record<string, string> {
  const { offered, taken, values } = charmStats.get(charm)!;
  const takenShare = taken / offered;
  if (!isWithin(takenShare, TAKEN_TARGET))
    missedTargets.push(`${charm} is taken ${formatPercent(takenShare)} of the time.`);
  const valueByDifficulty = MATCHUPS.map(([, difficulty], matchup) => [
    difficulty,
    mean(values.filter((_, row) => row % MATCHUPS.length === matchup)).toFixed(2),
  ]);
  return { charm, ...Object.fromEntries(valueByDifficulty), taken: formatPercent(takenShare) };
}

const languages = process.argv.length > 2 ? process.argv.slice(2) : builtInLanguages();
console.log(`Quests finished, of ${QUESTS} for each row and each way to buy`);
for (const language of languages) console.table(MATCHUPS.map((matchup) => measureMatchup(language, ...matchup)));
console.log('Hearts that a charm is worth in one word, and how often a good buyer who can pay takes it');
console.table(CHARM_NAMES.map(summariseCharm));
fs.rmSync(folder, { recursive: true });
console.log(missedTargets.length > 0 ? missedTargets.join('\n') : 'Every target is met.');
process.exitCode = missedTargets.length > 0 ? 1 : 0;
