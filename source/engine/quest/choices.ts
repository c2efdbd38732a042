/** The choices between a quest's words: the paths at a fork, and the wares in a shop. */
import { wordShape } from '../letters.ts';
import { seededShuffle } from '../random.ts';
import { CHARM_NAMES, CHARMS, type CharmName } from './charms.ts';
import { QUEST_WORDS, type QuestPath, type QuestSetup } from './setup.ts';
import { stakeRules } from './stakes.ts';

const WORDS_PER_SHOP = 2;
const CHARMS_PER_SHOP = 3;
const HEART_PRICE = 3;
/** The shorter word at a fork is harder and scores less, so it pays a coin for each letter that it lacks, and these. */
const BOUNTY = { extra: 2, max: 7 };
/** Multiplies a charm's price in each shop in turn. A later charm is cheaper, because fewer words are left. */
const PRICE_FACTORS = [1, 0.85, 0.65, 0.4];

interface Cost {
  readonly price: number;
  /** How many more coins the player would need, or 0 if they can afford it. */
  readonly lacks: number;
}

/** Something for sale in a shop. */
export type ShopItem = Cost &
  ({ readonly code: 'buyCharm'; readonly charm: CharmName } | { readonly code: 'buyHeart' });

/** A path as it is offered to the player, without its word. */
export interface PathChoice {
  readonly code: 'path';
  /** The path's index in its fork. */
  readonly side: number;
  readonly title: string;
  /** The word with `_` in place of each letter. */
  readonly shape: string;
  /** The extra coins for winning the word. */
  readonly bounty: number;
}

/** An option at a fork or a shop. It includes its price or bounty, so rebalancing does not change a saved quest. */
export type QuestChoice = PathChoice | ShopItem | { readonly code: 'goOn' };

/** What a shop needs to know about the player. */
interface Customer {
  /** How many words have been won. */
  readonly words: number;
  readonly coins: number;
  readonly charms: readonly CharmName[];
}

/** Returns whether an option from any mode is a quest's choice. */
export function isQuestChoice(option: { readonly code: string }): option is QuestChoice {
  return ['path', 'goOn', 'buyCharm', 'buyHeart'].includes(option.code);
}

/** Returns whether a shop opens when this many words have been won. */
export function hasShopAfter(wordsWon: number): boolean {
  return wordsWon > 0 && wordsWon < QUEST_WORDS && wordsWon % WORDS_PER_SHOP === 0;
}

/** Returns whether any shop comes after the next word. */
export function isShopAhead(wordsWon: number): boolean {
  return wordsWon + 1 <= QUEST_WORDS - WORDS_PER_SHOP;
}

/** Returns the price of a heart in a shop. */
export function heartPrice(stake: number): number {
  return HEART_PRICE / stakeRules(stake).heartShare;
}

/** Returns the choices at a fork. */
export function createPathChoices(fork: readonly QuestPath[]): PathChoice[] {
  const paths = fork.map(({ title, word }) => ({ title, shape: wordShape(word).replaceAll('\0', '_') }));
  const countBlanks = (shape: string): number => shape.split('_').length - 1;
  const mostBlanks = Math.max(...paths.map(({ shape }) => countBlanks(shape)));
  return paths.map(({ title, shape }, side) => {
    const shortfall = mostBlanks - countBlanks(shape);
    const bounty = shortfall > 0 ? Math.min(BOUNTY.max, shortfall + BOUNTY.extra) : 0;
    return { code: 'path', side, title, shape, bounty };
  });
}

/** Returns the choices in a shop, starting with leaving it. Each visit allows one charm and any number of hearts. */
export function createShopChoices(
  { seed, stake }: QuestSetup,
  { words, coins, charms }: Customer,
  hasBoughtCharm: boolean,
): QuestChoice[] {
  const toCost = (price: number): Cost => ({ price, lacks: Math.max(0, price - coins) });
  const priceFactor = PRICE_FACTORS[words / WORDS_PER_SHOP - 1] ?? 1;
  const charmItems = seededShuffle(CHARM_NAMES, `${seed} shop ${words}`, (name) => name)
    .filter((charm) => !charms.includes(charm))
    .slice(0, hasBoughtCharm ? 0 : CHARMS_PER_SHOP)
    .map(
      (charm): ShopItem => ({
        code: 'buyCharm',
        charm,
        ...toCost(Math.round(priceFactor * CHARMS[charm].price)),
      }),
    );
  return [{ code: 'goOn' }, ...charmItems, { code: 'buyHeart', ...toCost(heartPrice(stake)) }];
}
