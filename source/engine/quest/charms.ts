/** The table of charms: each one's trigger, reward and price. */

/** A kind of guess. A rare letter also counts as a consonant. */
export type GuessKind = 'vowel' | 'consonant' | 'rare' | 'word';

/** The conditions under which a charm gives its reward. All the fields that are present must be met. */
export interface Trigger {
  /** The event: the start of a word, a hit, a miss, or winning the word. */
  readonly on: 'start' | 'hit' | 'miss' | 'win';
  readonly guess?: GuessKind;
  /** The minimum number of hits or misses in a row. For a win, it applies to the word's longest streak of hits. */
  readonly run?: number;
  /** The minimum number of cells that the guess fills. */
  readonly places?: number;
  /** A kind of guess that the player must not have made yet in this word. */
  readonly before?: GuessKind;
  /** Whether it must be the first guess in this word. */
  readonly isFirst?: boolean;
}

/** What a charm gives when it is triggered. */
export interface Reward {
  readonly hearts?: number;
  readonly coins?: number;
  readonly doublesCoins?: boolean;
  /** Reveals the leftmost or rightmost hidden letter, unless no other letter is hidden. */
  readonly shows?: 'first' | 'last';
  /** Crosses out the `count` most frequent letters of a kind that are not in the word. */
  readonly strikes?: readonly [count: number, kind: 'vowel' | 'consonant'];
}

/** An item that is bought in a shop, and then applies to every later word of the quest. */
export interface Charm {
  readonly when: Trigger;
  readonly gives: Reward;
  /** How many times it can be triggered in one word. The default is 1. */
  readonly times?: number;
  /** Its price in the first shop. Later shops charge less. */
  readonly price: number;
}

const CHARM_TABLE = {
  umbrella: { when: { on: 'miss', guess: 'vowel' }, gives: { hearts: 1 }, price: 8 },
  dice: { when: { on: 'miss', isFirst: true }, gives: { hearts: 1, coins: 1 }, price: 7 },
  boomerang: { when: { on: 'miss', guess: 'word' }, gives: { hearts: 1, shows: 'first' }, price: 8 },
  lantern: { when: { on: 'miss', run: 2 }, gives: { shows: 'first' }, price: 8 },
  key: { when: { on: 'start' }, gives: { shows: 'first' }, price: 12 },
  comet: { when: { on: 'start' }, gives: { shows: 'last' }, price: 8 },
  broom: { when: { on: 'start' }, gives: { strikes: [2, 'consonant'] }, price: 9 },
  bell: { when: { on: 'hit', guess: 'vowel' }, gives: { strikes: [9, 'vowel'] }, price: 6 },
  domino: { when: { on: 'hit', run: 2 }, gives: { shows: 'first' }, times: 2, price: 4 },
  clover: { when: { on: 'hit', guess: 'rare' }, gives: { hearts: 1 }, price: 6 },
  cherries: { when: { on: 'hit', guess: 'consonant', places: 2 }, gives: { hearts: 2 }, price: 4 },
  crown: { when: { on: 'hit', guess: 'word', places: 4 }, gives: { hearts: 1 }, price: 5 },
  piggy: { when: { on: 'hit', guess: 'consonant', before: 'vowel' }, gives: { coins: 3 }, times: 3, price: 4 },
  magnet: { when: { on: 'win', run: 4 }, gives: { doublesCoins: true }, price: 6 },
} as const satisfies Record<string, Charm>;

export type CharmName = keyof typeof CHARM_TABLE;
export const CHARMS: Readonly<Record<CharmName, Charm>> = CHARM_TABLE;
export const CHARM_NAMES = Object.keys(CHARM_TABLE) as CharmName[];

/** Returns whether a charm gives nothing but coins, which makes it useless after the last shop. */
export function paysOnlyCoins({ gives }: Charm): boolean {
  return !gives.hearts && !gives.shows && !gives.strikes;
}
