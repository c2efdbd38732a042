/** The table of charms: each one's trigger, reward and price. */
import type { LetterKind } from './letter-kinds.ts';

/** The conditions under which a charm gives its reward. All the fields that are present must be met. */
export interface Trigger {
  /**
   * The event: a word starts, a letter hits, any guess misses, the whole word is named, or another charm acts on any of
   * those but a miss.
   */
  readonly on: 'start' | 'hit' | 'miss' | 'named' | 'charm';
  readonly letter?: LetterKind;
  /** The minimum combo, which includes this hit. */
  readonly combo?: number;
  /** The minimum number of misses in a row. */
  readonly misses?: number;
  /** The minimum number of cells that the guess fills. */
  readonly places?: number;
  /** Whether the multiplier is given once for each cell that the guess fills. */
  readonly isPerCell?: boolean;
  /** A kind of letter that the player must not have tried yet in this word. */
  readonly before?: LetterKind;
  /** Whether it must be the first guess in this word. */
  readonly isFirst?: boolean;
}

/** What a charm gives when it is triggered. On a miss it may only refund, keep the combo or show, so no miss pays. */
export interface Reward {
  /** Gives back the hearts that the miss cost, unless another charm already has. */
  readonly refunds?: boolean;
  /** Gives back the combo that the miss ended. */
  readonly keepsCombo?: boolean;
  /**
   * Reveals the leftmost hidden letter, unless no other is hidden. That letter then scores nothing, so a hit must not
   * trigger this: it could pay to miss, only to keep the charm from acting.
   */
  readonly shows?: boolean;
  readonly coins?: number;
  /** Added to the combo. */
  readonly combo?: number;
  /** Added to the word's multiplier. */
  readonly multiplier?: number;
  /** Multiplies the word's multiplier, with all that is added to it earlier or later. */
  readonly factor?: number;
  /** Crosses out the `count` most frequent letters of a kind that cannot be in the word. */
  readonly strikes?: readonly [count: number, kind: LetterKind];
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

/** Charms act in this order, whatever the order of purchase. */
const CHARM_TABLE = {
  umbrella: { when: { on: 'miss', letter: 'vowel' }, gives: { refunds: true }, price: 8 },
  dice: { when: { on: 'miss', isFirst: true }, gives: { refunds: true }, price: 4 },
  boomerang: { when: { on: 'miss' }, gives: { keepsCombo: true }, times: 3, price: 2 },
  lantern: { when: { on: 'miss', misses: 2 }, gives: { shows: true }, price: 9 },
  key: { when: { on: 'start' }, gives: { shows: true }, price: 13 },
  rocket: { when: { on: 'hit' }, gives: { combo: 1 }, times: Infinity, price: 3 },
  comet: { when: { on: 'hit', combo: 2 }, gives: { strikes: [3, 'consonant'] }, price: 8 },
  broom: { when: { on: 'start' }, gives: { strikes: [2, 'consonant'] }, price: 12 },
  bell: { when: { on: 'hit', letter: 'vowel' }, gives: { strikes: [9, 'vowel'] }, price: 8 },
  piggy: { when: { on: 'hit', letter: 'consonant', before: 'vowel' }, gives: { coins: 3 }, times: 3, price: 5 },
  domino: { when: { on: 'hit', combo: 3 }, gives: { multiplier: 1 }, times: Infinity, price: 7 },
  clover: { when: { on: 'hit', letter: 'rare' }, gives: { multiplier: 2 }, times: Infinity, price: 4 },
  cherries: { when: { on: 'hit', places: 2 }, gives: { multiplier: 2 }, times: Infinity, price: 6 },
  gem: { when: { on: 'hit', combo: 3 }, gives: { factor: 2 }, price: 3 },
  crown: { when: { on: 'named', isPerCell: true }, gives: { multiplier: 2 }, price: 5 },
  magnet: { when: { on: 'charm' }, gives: { multiplier: 1 }, times: Infinity, price: 3 },
} as const satisfies Record<string, Charm>;

export type CharmName = keyof typeof CHARM_TABLE;
export const CHARMS: Readonly<Record<CharmName, Charm>> = CHARM_TABLE;
export const CHARM_NAMES = Object.keys(CHARM_TABLE) as CharmName[];
