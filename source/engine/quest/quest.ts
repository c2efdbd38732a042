/** Derives a quest's current state and its next phase from its set-up and its moves. */
import { wordShape } from '../letters.ts';
import { seededShuffle } from '../random.ts';
import { allowanceOf, outcomeOf, type Round, type Setup } from '../round.ts';
import { starsOf } from '../stars.ts';
import { CHARM_NAMES, CHARMS, type CharmName, paysOnlyCoins } from './charms.ts';
import { COINS_PER_STAR } from './gifts.ts';
import { QUEST_RULES, QUEST_WORDS, type QuestPath, type QuestSetup } from './plan.ts';

const WORDS_PER_SHOP = 2;
const CHARMS_PER_SHOP = 3;
export const HEART_PRICE = 3;
/** The extra coins for winning the shorter word at a fork, since a short word is harder to guess. */
const SHORT_WORD_BOUNTY = 2;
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
/** A choice that the player made, or a round that was dealt. */
export type QuestMove = QuestChoice | { readonly code: 'round'; readonly round: Round };

/** A word that has been dealt, and what it has earned so far. Its round may still be in progress. */
export interface PlayedWord {
  readonly round: Round;
  /** Missing for the evil host's word. */
  readonly path?: QuestPath;
  readonly stars: number;
  readonly coins: number;
}

/** What the player has, and how far they have got. */
export interface QuestState {
  readonly hearts: number;
  readonly coins: number;
  readonly charms: readonly CharmName[];
  readonly playedWords: readonly PlayedWord[];
  /** How many words have been won. */
  readonly words: number;
  readonly stars: number;
}

/** What happens next: a choice, a new word to deal, the round in progress, or the end. */
export type QuestPhase =
  | { readonly kind: 'fork' | 'shop'; readonly choices: readonly QuestChoice[] }
  | { readonly kind: 'word'; readonly setup: Setup; readonly path?: QuestPath }
  | { readonly kind: 'round' | 'end' };

/** Returns whether an option from any mode is a quest's choice. */
export function isQuestChoice(option: { readonly code: string }): option is QuestChoice {
  return ['path', 'goOn', 'buyCharm', 'buyHeart'].includes(option.code);
}

/** Returns whether a shop opens when this many words have been won. */
export function hasShopAfter(wordsWon: number): boolean {
  return wordsWon > 0 && wordsWon < QUEST_WORDS && wordsWon % WORDS_PER_SHOP === 0;
}

/** Returns whether any shop comes after the next word, so that coins earned in it can still be spent. */
export function isShopAhead(wordsWon: number): boolean {
  return wordsWon + 1 <= QUEST_WORDS - WORDS_PER_SHOP;
}

function createPlayedWord(round: Round, fork: readonly QuestPath[] = [], previousMove?: QuestMove): PlayedWord {
  const stars = starsOf(round);
  const choice = previousMove?.code === 'path' ? previousMove : undefined;
  const winCoins = stars > 0 ? COINS_PER_STAR * stars + (choice?.bounty ?? 0) : 0;
  const giftCoins = round.gifts.reduce((sum, gift) => sum + (gift.coins ?? 0), 0);
  return { round, path: choice && fork[choice.side], stars, coins: winCoins + giftCoins };
}

/** Computes a quest's state after its moves, including those of a round in progress. */
export function computeQuestState(setup: QuestSetup, moves: readonly QuestMove[]): QuestState {
  let hearts = setup.hearts;
  let coins = 0;
  let words = 0;
  let stars = 0;
  const charms: CharmName[] = [];
  const playedWords: PlayedWord[] = [];
  for (const [index, move] of moves.entries()) {
    if ('price' in move) coins -= move.price;
    if (move.code === 'buyCharm') charms.push(move.charm);
    if (move.code === 'buyHeart') hearts++;
    if (move.code !== 'round') continue;
    const played = createPlayedWord(move.round, setup.forks[playedWords.length], moves[index - 1]);
    playedWords.push(played);
    hearts = allowanceOf(move.round).left;
    coins += played.coins;
    stars += played.stars;
    if (played.stars > 0) words++;
  }
  return { hearts, coins, charms, playedWords, words, stars };
}

/** Returns the choices at a fork. Only a word that is shorter than the other gets the bounty. */
function createPathChoices(fork: readonly QuestPath[], bounty: number): PathChoice[] {
  const paths = fork.map(({ title, word }) => ({ title, shape: wordShape(word).replaceAll('\0', '_') }));
  return paths.map(({ title, shape }, side) => {
    const isShorter = paths.some((other) => other.shape.length > shape.length);
    return { code: 'path', side, title, shape, bounty: isShorter ? bounty : 0 };
  });
}

/** Returns the choices in a shop, starting with leaving it. Each visit allows one charm and any number of hearts. */
function createShopChoices(seed: string, { words, coins, charms }: QuestState, hasBoughtCharm: boolean): QuestChoice[] {
  const toCost = (price: number): Cost => ({ price, lacks: Math.max(0, price - coins) });
  const shopIndex = words / WORDS_PER_SHOP - 1;
  const priceFactor = PRICE_FACTORS[shopIndex] ?? 1;
  const charmItems = seededShuffle(CHARM_NAMES, `${seed} shop ${words}`, (name) => name)
    .filter((charm) => !charms.includes(charm) && (isShopAhead(words) || !paysOnlyCoins(CHARMS[charm])))
    .slice(0, hasBoughtCharm ? 0 : CHARMS_PER_SHOP)
    .map((charm): ShopItem => ({ code: 'buyCharm', charm, ...toCost(Math.round(priceFactor * CHARMS[charm].price)) }));
  return [{ code: 'goOn' }, ...charmItems, { code: 'buyHeart', ...toCost(HEART_PRICE) }];
}

/**
 * Returns the phase that deals a path's word, or the evil host's words if there is no path. The player's settings are
 * ignored. Hints cannot be bought, because charms replace them.
 */
function createWordPhase({ difficulty, language, host }: QuestSetup, lives: number, path?: QuestPath): QuestPhase {
  const common = { difficulty, language, lives, accents: 'forgiving', noHints: true } as const;
  const freeClue = QUEST_RULES[difficulty].clueAfter === 0;
  const setup: Setup = path
    ? { ...common, rules: 'classic', words: [path.word], clue: path.clue, freeClue }
    : { ...common, rules: 'evil', words: host.map(({ word }) => word), clue: null, freeClue: false };
  return { kind: 'word', setup, path };
}

/** Returns what happens next. A quest ends when its last word is won, or when any word is lost. */
export function nextQuestPhase(setup: QuestSetup, moves: readonly QuestMove[]): QuestPhase {
  const state = computeQuestState(setup, moves);
  const { words: wordsWon, hearts, playedWords } = state;
  const lastWord = playedWords.at(-1);
  if (lastWord && outcomeOf(lastWord.round) === 'playing') return { kind: 'round' };
  const hasLostWord = wordsWon < playedWords.length;
  if (hasLostWord || wordsWon === QUEST_WORDS) return { kind: 'end' };

  const lastMove = moves.at(-1);
  const fork = setup.forks[wordsWon];
  if (lastMove?.code === 'path') return createWordPhase(setup, hearts, fork?.[lastMove.side]);
  if (hasShopAfter(wordsWon) && lastMove?.code !== 'goOn') {
    const movesSinceRound = moves.slice(moves.findLastIndex(({ code }) => code === 'round'));
    const hasBoughtCharm = movesSinceRound.some(({ code }) => code === 'buyCharm');
    return { kind: 'shop', choices: createShopChoices(setup.seed, state, hasBoughtCharm) };
  }
  if (!fork) return createWordPhase(setup, hearts);
  return { kind: 'fork', choices: createPathChoices(fork, isShopAhead(wordsWon) ? SHORT_WORD_BOUNTY : 0) };
}
