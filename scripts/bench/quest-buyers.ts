/** Plays whole quests, with the ways in which a simulated person may choose paths and spend coins. */
import { CHARM_NAMES, type CharmName } from '../../source/engine/quest/charms.ts';
import { heartPrice, isShopAhead, type QuestChoice, type ShopItem } from '../../source/engine/quest/choices.ts';
import { TOLL } from '../../source/engine/quest/host-rules.ts';
import { nextQuestPhase } from '../../source/engine/quest/phases.ts';
import { QUEST_WORDS, type QuestSetup } from '../../source/engine/quest/setup.ts';
import { COINS_PER_STAR, computeQuestState, type QuestMove, type QuestState } from '../../source/engine/quest/state.ts';
import { seededPick } from '../../source/engine/random.ts';
import { startRound } from '../../source/engine/round.ts';
import { measureGain, playWord, type QuestPlayer, valueGain, type WordGain } from './quest-player.ts';
import { mean, sum } from './statistics.ts';

/** A buying strategy: returns one of the items that the player can afford, or `undefined` to leave the shop. */
export type Buyer = (items: readonly ShopItem[], state: QuestState, player: QuestPlayer) => ShopItem | undefined;

/** Which word to take at a fork. */
export type PathTaste = 'longer' | 'shorter' | 'either';

/** Returns the mean gain of a word with a set of charms. */
export type GainModel = (charms: readonly CharmName[]) => WordGain;

const WORDS_BEFORE_FIRST_SHOP = 2;
const ENDLESS_HEARTS = 999;
/** The coins that the last two words can be trusted to pay. */
const LAST_WORDS_COINS = 2 * COINS_PER_STAR;

export const buyNothing: Buyer = () => undefined;
export const buyAtRandom: Buyer = (items, { coins }, { personSeed }) => seededPick(items, `${personSeed} ${coins}`);

function choosePath(choices: readonly QuestChoice[], taste: PathTaste, seed: string): QuestChoice {
  const paysBounty = (choice: QuestChoice): boolean => choice.code === 'path' && choice.bounty > 0;
  const liked = choices.filter((choice) => taste === 'either' || paysBounty(choice) === (taste === 'shorter'));
  return seededPick(liked, seed) ?? choices[0]!;
}

/** Plays a whole quest, and returns its final state. */
export function playQuest(player: QuestPlayer, buyer: Buyer, taste: PathTaste = 'either'): QuestState {
  const { setup, personSeed } = player;
  const moves: QuestMove[] = [];
  for (;;) {
    const phase = nextQuestPhase(setup, moves);
    const state = computeQuestState(setup, moves);
    if (phase.kind === 'word') {
      moves.push({ code: 'round', round: playWord({ player, holdings: state }, startRound(phase.setup)) });
    } else if (phase.kind === 'fork') {
      moves.push(choosePath(phase.choices, taste, `${personSeed} fork ${state.words}`));
    } else if (phase.kind === 'shop') {
      const affordable = phase.choices.filter((choice): choice is ShopItem => 'lacks' in choice && choice.lacks === 0);
      moves.push(buyer(affordable, state, player) ?? { code: 'goOn' });
    } else return state;
  }
}

/**
 * Learns what each charm and each pair of charms brings, by playing the same words with and without them. The gain of
 * a larger set is estimated from its pairs.
 */
export function learnGains(players: readonly QuestPlayer[]): GainModel {
  const words = players.flatMap((player) =>
    playQuest({ ...player, setup: { ...player.setup, hearts: ENDLESS_HEARTS } }, buyNothing)
      .playedWords.slice(WORDS_BEFORE_FIRST_SHOP, -1)
      .map(({ round }) => ({ player, initial: startRound(round.setup) })),
  );
  const measured = new Map<string, WordGain>();
  function measure(...charms: CharmName[]): WordGain {
    const key = CHARM_NAMES.filter((charm) => charms.includes(charm)).join();
    if (!measured.has(key)) {
      const holdings = { charms, coins: 0, score: 100 };
      const gains = words.map(({ player, initial }) => measureGain(playWord({ player, holdings }, initial), 1));
      measured.set(key, {
        hearts: mean(gains.map(({ hearts }) => hearts)),
        score: mean(gains.map(({ score }) => score)),
      });
    }
    return measured.get(key)!;
  }
  function estimate(charms: readonly CharmName[], part: keyof WordGain): number {
    const base = measure()[part];
    const alone = (charm: CharmName): number => measure(charm)[part] - base;
    const together = charms.flatMap((a, index) =>
      charms.slice(index + 1).map((b) => measure(a, b)[part] - base - alone(a) - alone(b)),
    );
    return Math.max(part === 'score' ? 0 : -Infinity, base + sum(charms.map(alone)) + sum(together));
  }
  return (charms) => ({ hearts: estimate(charms, 'hearts'), score: estimate(charms, 'score') });
}

/** Returns the coins that a careful player keeps for the host's toll. */
function countCoinsToKeep({ hostRules }: QuestSetup, { words }: QuestState): number {
  return hostRules.includes('toll') && !isShopAhead(words) ? TOLL.coins - LAST_WORDS_COINS : 0;
}

/** Creates a buyer who takes the charm that gains most beyond its price, and spends the rest on hearts. */
export function createGoodBuyer(gainWith: GainModel): Buyer {
  return (items, state, { setup }) => {
    const { stake, hostRules } = setup;
    const wordsLeft = QUEST_WORDS - state.words;
    const valueOf = (charms: readonly CharmName[]): number => {
      const { hearts, score } = gainWith(charms);
      // The last word's score earns no hearts.
      const gain = { hearts: hearts * wordsLeft, score: score * (wordsLeft - 1) };
      return valueGain(gain, state.score, setup) - (hostRules.includes('tax') ? charms.length : 0);
    };
    const profit = (item: ShopItem): number =>
      'charm' in item
        ? valueOf([...state.charms, item.charm]) - valueOf(state.charms) - item.price / heartPrice(stake)
        : 0;
    const [best] = items
      .filter(({ price }) => state.coins - price >= countCoinsToKeep(setup, state))
      .toSorted((a, b) => profit(b) - profit(a));
    return best && profit(best) >= 0 ? best : undefined;
  };
}
