/** The numbers from the game's rules that any message may use, such as `{ $QUEST_WORDS }`. */
import { WORD_BONUS } from '../engine/match.ts';
import { CHARMS } from '../engine/quest/charms.ts';
import { QUEST_WORDS } from '../engine/quest/plan.ts';
import { PAR } from '../engine/rules.ts';
import { SOLVER_LIVES } from '../engine/solver/reverse.ts';
import { MAX_STARS } from '../engine/stars.ts';
import { MAX_CLUE_LENGTH, MAX_WORD_LENGTH } from '../words/entry.ts';

/** Each number by the name that messages use. */
export const CONSTANTS = {
  MAX_CLUE_LENGTH,
  MAX_STARS,
  MAX_WORD_LENGTH,
  PAR,
  QUEST_WORDS,
  SOLVER_LIVES,
  WORD_BONUS,
  BROOM_LETTERS: CHARMS.broom.gives.strikes?.[0],
  CHERRIES_HEARTS: CHARMS.cherries.gives.hearts,
  CROWN_BLANKS: CHARMS.crown.when.places,
  MAGNET_HITS: CHARMS.magnet.when.run,
  PIGGY_COINS: CHARMS.piggy.gives.coins,
  PIGGY_TIMES: CHARMS.piggy.times,
};
