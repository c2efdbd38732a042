/** The numbers from the game's rules that any message may use, such as `{ $QUEST_WORDS }`. */
import { WORD_BONUS } from '../engine/match.ts';
import { CHARMS } from '../engine/quest/charms.ts';
import { BLANKS_PER_COIN } from '../engine/quest/gifts.ts';
import { TOLL } from '../engine/quest/host-rules.ts';
import { QUEST_WORDS } from '../engine/quest/setup.ts';
import { MAX_STAKE } from '../engine/quest/stakes.ts';
import { COIN_PERCENT } from '../engine/quest/state.ts';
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
  BLANKS_PER_COIN,
  MAX_STAKE,
  COIN_PERCENT,
  TOLL_COINS: TOLL.coins,
  TOLL_HEARTS: TOLL.hearts,
  BOOMERANG_TIMES: CHARMS.boomerang.times,
  BROOM_LETTERS: CHARMS.broom.gives.strikes?.[0],
  CHERRIES_MULTIPLIER: CHARMS.cherries.gives.multiplier,
  CLOVER_MULTIPLIER: CHARMS.clover.gives.multiplier,
  COMET_COMBO: CHARMS.comet.when.combo,
  COMET_LETTERS: CHARMS.comet.gives.strikes?.[0],
  CROWN_MULTIPLIER: CHARMS.crown.gives.multiplier,
  DOMINO_COMBO: CHARMS.domino.when.combo,
  GEM_COMBO: CHARMS.gem.when.combo,
  GEM_FACTOR: CHARMS.gem.gives.factor,
  PIGGY_COINS: CHARMS.piggy.gives.coins,
  PIGGY_TIMES: CHARMS.piggy.times,
};
