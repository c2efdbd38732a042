/** The charms of a quest, as rows of data: when each acts, what it gives, and its price. */

/** A kind of guess. A rare letter is a consonant too. */
export type GuessKind = 'vowel' | 'consonant' | 'rare' | 'word';

/** When a charm acts: as a word starts, at a hit or a miss, or as the word is won. Every field given must hold. */
export interface Trigger {
  readonly on: 'start' | 'hit' | 'miss' | 'win';
  readonly guess?: GuessKind;
  /** The fewest hits or misses in a row. At a win, the longest run of hits in the word counts. */
  readonly run?: number;
  /** The fewest places that the guess fills. */
  readonly places?: number;
  /** A kind of guess that the player has not yet made in this word. */
  readonly before?: GuessKind;
  /** Whether it must be the word's first guess. */
  readonly isFirst?: boolean;
}

/** What a charm gives. It never shows the last letter that is hidden. */
export interface Reward {
  readonly hearts?: number;
  readonly coins?: number;
  readonly doublesCoins?: boolean;
  /** Shows the word's first or last hidden letter. */
  readonly shows?: 'first' | 'last';
  /** Strikes out so many of the commonest letters of a kind that are not in the word. */
  readonly strikes?: readonly [count: number, kind: 'vowel' | 'consonant'];
}

export interface Charm {
  readonly when: Trigger;
  readonly gives: Reward;
  /** How often it can act in one word, if more than once. */
  readonly times?: number;
  /** In the first shop. */
  readonly price: number;
}

const ROWS = {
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

export type CharmName = keyof typeof ROWS;
export const CHARMS: Readonly<Record<CharmName, Charm>> = ROWS;
export const CHARM_NAMES = Object.keys(ROWS) as CharmName[];

/** Whether a charm is of no use once the last shop is past. */
export function paysOnlyCoins({ gives }: Charm): boolean {
  return !gives.hearts && !gives.shows && !gives.strikes;
}
