/** A quest is its set-up plus its moves: how it stands, and what comes next. */
import { shapeOf } from '../letters.ts';
import { seededShuffle } from '../random.ts';
import { allowanceOf, outcomeOf, type Round, type Setup } from '../round.ts';
import { starsOf } from '../stars.ts';
import { CHARM_NAMES, CHARMS, type CharmName, paysOnlyCoins } from './charms.ts';
import { COINS_PER_STAR } from './gifts.ts';
import { QUEST_RULES, QUEST_WORDS, type QuestPath, type QuestSetup } from './plan.ts';

const WORDS_TO_A_SHOP = 2;
const CHARMS_ON_OFFER = 3;
export const HEART_PRICE = 3;
/** What the shorter word at a fork pays on top, since a short word gives less away. */
const BOUNTY = 2;
/** A charm's price in each shop, as a share of that in the first: a late one has fewer words to work on. */
const PRICE_SHARES = [1, 0.85, 0.65, 0.4];

/** Something to buy. `lacks` is how many coins the player is short of. */
export type ShopItem = { readonly price: number; readonly lacks: number } & (
  | { readonly code: 'buyCharm'; readonly charm: CharmName }
  | { readonly code: 'buyHeart' }
);

/** A path as the player sees it. `shape` has `_` for each letter of its word. */
export interface PathChoice {
  readonly code: 'path';
  readonly side: number;
  readonly title: string;
  readonly shape: string;
  readonly bounty: number;
}

/** A choice carries its price or its bounty, so a saved quest stands as it did whatever a later release charges. */
export type QuestChoice = PathChoice | ShopItem | { readonly code: 'goOn' };
export type QuestMove = QuestChoice | { readonly code: 'round'; readonly round: Round };

/** A word that has been dealt. */
export interface PlayedWord {
  readonly round: Round;
  /** The last word has none. */
  readonly path?: QuestPath;
  readonly stars: number;
  readonly coins: number;
}

export interface QuestState {
  readonly hearts: number;
  readonly coins: number;
  readonly charms: readonly CharmName[];
  readonly playedWords: readonly PlayedWord[];
  /** How many words are won, and their stars. */
  readonly words: number;
  readonly stars: number;
}

export type QuestPhase =
  | { readonly kind: 'fork' | 'shop'; readonly choices: readonly QuestChoice[] }
  | { readonly kind: 'word'; readonly setup: Setup; readonly path?: QuestPath }
  | { readonly kind: 'round' | 'end' };

/** Whether an answer to a game's question is one of a quest's. */
export function isQuestChoice(option: { readonly code: string }): option is QuestChoice {
  return ['path', 'goOn', 'buyCharm', 'buyHeart'].includes(option.code);
}

/** Whether a shop follows once so many words are won. */
export function hasShopAfter(words: number): boolean {
  return words > 0 && words < QUEST_WORDS && words % WORDS_TO_A_SHOP === 0;
}

/** Whether there will be another shop, and so a use for coins, after a word that follows so many. */
export function isShopAhead(words: number): boolean {
  return words + 1 <= QUEST_WORDS - WORDS_TO_A_SHOP;
}

function legOf(round: Round, fork: readonly QuestPath[] = [], chosen?: QuestMove): PlayedWord {
  const stars = starsOf(round);
  const sign = chosen?.code === 'path' ? chosen : undefined;
  const earned = stars > 0 ? COINS_PER_STAR * stars + (sign?.bounty ?? 0) : 0;
  const coins = round.gifts.reduce((sum, gift) => sum + (gift.coins ?? 0), earned);
  return { round, path: sign && fork[sign.side], stars, coins };
}

/** How a quest stands after its moves, even in the middle of a word. */
export function computeQuestState(setup: QuestSetup, moves: readonly QuestMove[]): QuestState {
  let hearts = setup.hearts;
  let coins = 0;
  let words = 0;
  let stars = 0;
  const [charms, legs]: [CharmName[], PlayedWord[]] = [[], []];
  for (const [at, move] of moves.entries()) {
    if ('price' in move) coins -= move.price;
    if (move.code === 'buyCharm') charms.push(move.charm);
    if (move.code === 'buyHeart') hearts++;
    if (move.code !== 'round') continue;
    const leg = legOf(move.round, setup.forks[legs.length], moves[at - 1]);
    legs.push(leg);
    [hearts, coins] = [allowanceOf(move.round).left, coins + leg.coins];
    [words, stars] = [words + Math.sign(leg.stars), stars + leg.stars];
  }
  return { hearts, coins, charms, playedWords: legs, words, stars };
}

function signposts(fork: readonly QuestPath[], bounty: number): PathChoice[] {
  const shapes = fork.map(({ word }) => shapeOf(word).replaceAll('\0', '_'));
  return fork.map(({ title }, side) => {
    const shape = shapes[side] ?? '';
    return {
      code: 'path',
      side,
      title,
      shape,
      bounty: shapes.some(({ length }) => length > shape.length) ? bounty : 0,
    };
  });
}

/** Going on comes first. A shop sells one charm, and any number of hearts. */
function waresOf({ seed }: QuestSetup, { words, coins, charms }: QuestState, hasSoldCharm: boolean): QuestChoice[] {
  const priced = (price: number): Pick<ShopItem, 'price' | 'lacks'> => ({ price, lacks: Math.max(0, price - coins) });
  const share = PRICE_SHARES[words / WORDS_TO_A_SHOP - 1] ?? 1;
  const offered = seededShuffle(CHARM_NAMES, `${seed} shop ${words}`, (name) => name)
    .filter((charm) => !charms.includes(charm) && (isShopAhead(words) || !paysOnlyCoins(CHARMS[charm])))
    .slice(0, hasSoldCharm ? 0 : CHARMS_ON_OFFER)
    .map((charm): ShopItem => ({ code: 'buyCharm', charm, ...priced(Math.round(share * CHARMS[charm].price)) }));
  return [{ code: 'goOn' }, ...offered, { code: 'buyHeart', ...priced(HEART_PRICE) }];
}

/** No setting has a part in a round, and no hint can be bought: the charms are the hints. */
function wordAt({ difficulty, language, host }: QuestSetup, lives: number, path?: QuestPath): QuestPhase {
  const shared = { difficulty, language, lives, accents: 'forgiving', noHints: true } as const;
  const setup: Setup = path
    ? {
        ...shared,
        rules: 'classic',
        words: [path.word],
        clue: path.clue,
        freeClue: QUEST_RULES[difficulty].clueAfter === 0,
      }
    : { ...shared, rules: 'evil', words: host.map(({ word }) => word), clue: null, freeClue: false };
  return { kind: 'word', setup, path };
}

/** What comes next. A quest ends with its last word, or with the first that is lost. */
export function nextQuestPhase(setup: QuestSetup, moves: readonly QuestMove[]): QuestPhase {
  const state = computeQuestState(setup, moves);
  const { words, hearts, playedWords: legs } = state;
  const leg = legs.at(-1);
  const last = moves.at(-1);
  const fork = setup.forks[words];
  if (leg && outcomeOf(leg.round) === 'playing') return { kind: 'round' };
  if (words < legs.length || words === QUEST_WORDS) return { kind: 'end' };
  if (last?.code === 'path') return wordAt(setup, hearts, fork?.[last.side]);
  if (hasShopAfter(words) && last?.code !== 'goOn') {
    const here = moves.slice(moves.findLastIndex(({ code }) => code === 'round'));
    const hasSoldCharm = here.some(({ code }) => code === 'buyCharm');
    return { kind: 'shop', choices: waresOf(setup, state, hasSoldCharm) };
  }
  return fork ? { kind: 'fork', choices: signposts(fork, isShopAhead(words) ? BOUNTY : 0) } : wordAt(setup, hearts);
}
