/** The table of the evil host's rules. A quest announces its own from the start, so that the player can shop for them. */
import { CHARMS, type CharmName } from './charms.ts';
import type { LetterKind } from './letter-kinds.ts';

/** What the player brings to the last word. */
interface Belongings {
  readonly coins: number;
  readonly charms: readonly CharmName[];
}

/** One way in which the evil host makes the last word harder. */
export interface HostRule {
  /** The hearts that a miss costs beyond the usual one, and the kind of letter to which that is limited. */
  readonly missPenalty?: { readonly hearts: number; readonly letter?: LetterKind };
  /** Returns the hearts that the host takes before the word. It never takes the last. */
  readonly entryPenalty?: (belongings: Belongings) => number;
  /** Returns whether a charm does not work. `index` is its place in the order of purchase. */
  readonly blocksCharm?: (charm: CharmName, index: number) => boolean;
  /** Multiplies the number of the host's words. A harsher rule comes with fewer. */
  readonly wordShare: number;
}

/** Under the rule `toll`, a player who brings fewer than these coins loses these hearts. */
export const TOLL = { coins: 10, hearts: 4 };

const HOST_RULE_TABLE = {
  doubleMiss: { missPenalty: { hearts: 1 }, wordShare: 0.3 },
  wrongVowel: { missPenalty: { hearts: 2, letter: 'vowel' }, wordShare: 0.4 },
  toll: { entryPenalty: ({ coins }) => (coins < TOLL.coins ? TOLL.hearts : 0), wordShare: 1 },
  tax: { entryPenalty: ({ charms }) => charms.length, wordShare: 0.7 },
  thief: { blocksCharm: (_, index) => index === 0, wordShare: 2 },
  fog: { blocksCharm: (charm) => Boolean(CHARMS[charm].gives.shows ?? CHARMS[charm].gives.strikes), wordShare: 2 },
} satisfies Record<string, HostRule>;

export type HostRuleName = keyof typeof HOST_RULE_TABLE;
export const HOST_RULES: Readonly<Record<HostRuleName, HostRule>> = HOST_RULE_TABLE;
export const HOST_RULE_NAMES = Object.keys(HOST_RULE_TABLE) as HostRuleName[];

/** Returns the charms that work under some rules. */
export function listWorkingCharms(rules: readonly HostRuleName[], charms: readonly CharmName[]): CharmName[] {
  return charms.filter((charm, index) => !rules.some((rule) => HOST_RULES[rule].blocksCharm?.(charm, index)));
}
