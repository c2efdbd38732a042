/** Plays a quest as a simulated person would, with guesses that suit their charms. */
import { CHARMS, type CharmName } from '../../source/engine/quest/charms.ts';
import { applyQuestGifts, COINS_PER_STAR } from '../../source/engine/quest/gifts.ts';
import type { QuestSetup } from '../../source/engine/quest/plan.ts';
import {
  computeQuestState,
  HEART_PRICE,
  nextQuestPhase,
  type QuestChoice,
  type QuestMove,
  type QuestState,
} from '../../source/engine/quest/quest.ts';
import { seededPick, seededRandom } from '../../source/engine/random.ts';
import {
  allowanceOf,
  answerOf,
  type Move,
  outcomeOf,
  play,
  type Round,
  startRound,
} from '../../source/engine/round.ts';
import { starsOf } from '../../source/engine/stars.ts';
import { viewOf } from '../../source/engine/view.ts';
import type { SimulatedPerson } from './simulated-person.ts';

/** A buying strategy: returns one of a shop's choices, or `undefined` to leave the shop. */
export type Buyer = (choices: readonly QuestChoice[], state: QuestState) => QuestChoice | undefined;

/** A simulated person on one quest. */
export interface QuestPlayer {
  readonly person: SimulatedPerson;
  readonly setup: QuestSetup;
  /** The seed of all this player's random choices. */
  readonly personSeed: string;
}

/** The chance, on each turn, that a player risks guessing a whole word that they are not sure of. */
const WORD_GUESS_CHANCE = 0.15;
/** The share of a word that must be revealed before a word guess that a charm makes free. */
const MIN_REVEALED_FOR_FREE_GUESS = 0.15;
/** The factor by which a player prefers a letter that a charm rewards. */
const CHARM_PREFERENCE = 1.6;
/** A charm that rewards early guesses is played for during this many turns. */
const EARLY_TURNS = 2;

/** Returns a round's net gain in hearts, with coins counted at the price of a heart. */
export function netGain(round: Round): number {
  const coins = round.gifts.reduce((sum, gift) => sum + (gift.coins ?? 0), COINS_PER_STAR * starsOf(round));
  return allowanceOf(round).left - round.setup.lives + coins / HEART_PRICE;
}

/** Plays a move and applies the charms. Returns the same round if the move is refused. */
function applyMove({ setup }: QuestPlayer, charms: readonly CharmName[], round: Round, move: Move): Round {
  const next = play(round, move);
  return typeof next === 'string' ? round : applyQuestGifts(next, setup, charms);
}

/** Finishes a round whose answer the player knows. They first guess the letters that gain most from their charms. */
function finishKnownWord(player: QuestPlayer, charms: readonly CharmName[], round: Round): Round {
  const { rare, vowel } = player.setup.letters;
  const hidden = round.hidden.toSorted((a, b) => b.found - a.found).map(({ letter }) => letter);
  const rareLetters = hidden.filter((letter) => rare.includes(letter));
  const consonants = hidden.filter((letter) => !vowel.includes(letter));
  const orders = charms.length === 0 ? [] : [rareLetters, consonants, hidden];
  const prefixes = orders.flatMap((order) => order.map((_, index) => order.slice(0, index + 1)));

  function finishAfter(letters: readonly string[]): Round {
    let current = round;
    for (const text of letters) current = applyMove(player, charms, current, { kind: 'letter', text });
    return applyMove(player, charms, current, { kind: 'word', text: answerOf(round) });
  }

  const endings = [[], ...prefixes].map(finishAfter);
  return endings.reduce((best, ending) => (netGain(ending) > netGain(best) ? ending : best));
}

/** Plays one turn of a round whose answer the player does not know: sometimes a word, and otherwise a letter. */
function guessOnce(player: QuestPlayer, charms: readonly CharmName[], round: Round, seed: string): Round {
  const { person, setup } = player;
  const view = viewOf(round);
  const unusedCharms = charms.filter((name) => !round.gifts.some(({ charm }) => charm === name));
  const triggers = unusedCharms.map((name) => CHARMS[name].when);

  const isWordGuessFree = triggers.some(({ guess, on }) => guess === 'word' && on === 'miss');
  let word: string | undefined;
  if (isWordGuessFree) word = person.guessWord(view, seed, MIN_REVEALED_FOR_FREE_GUESS);
  else if (seededRandom(`dare ${seed}`) < WORD_GUESS_CHANCE) word = person.guessWord(view, seed);
  const afterWord = word ? applyMove(player, charms, round, { kind: 'word', text: word }) : round;
  if (afterWord !== round) return afterWord;

  const { vowel, consonant } = setup.letters;
  const rewardedKinds = triggers
    .filter(({ guess, before }) => guess === 'vowel' || (before && round.turns.length < EARLY_TURNS))
    .map(({ guess }) => guess);
  function preference(letter: string): number {
    const kind = vowel.includes(letter) ? 'vowel' : 'consonant';
    return rewardedKinds.includes(kind) ? CHARM_PREFERENCE : 1;
  }
  const untried = [...vowel, ...consonant].filter(
    (letter) => !view.hits.includes(letter) && !view.missed.includes(letter),
  );
  const text = person.guessLetter(view, untried, seed, preference);
  return applyMove(player, charms, round, { kind: 'letter', text });
}

/** Plays one word to its end. Against the evil host, the player can recall the answer only when one candidate is left. */
export function playWord(player: QuestPlayer, charms: readonly CharmName[], initial: Round): Round {
  const { person, setup, personSeed } = player;
  let round = applyQuestGifts(initial, setup, charms);
  while (outcomeOf(round) === 'playing') {
    const view = viewOf(round);
    if (view.possible === 1 && person.recallsAnswer(view, answerOf(round), personSeed)) {
      return finishKnownWord(player, charms, round);
    }
    round = guessOnce(player, charms, round, `${personSeed} ${answerOf(initial)} ${round.turns.length}`);
  }
  return round;
}

/** Plays a whole quest, and picks a path at each fork at random. Returns the final state. */
export function playQuest(player: QuestPlayer, buyer: Buyer): QuestState {
  const { setup, personSeed } = player;
  const moves: QuestMove[] = [];
  for (;;) {
    const phase = nextQuestPhase(setup, moves);
    const state = computeQuestState(setup, moves);
    switch (phase.kind) {
      case 'word':
        moves.push({ code: 'round', round: playWord(player, state.charms, startRound(phase.setup)) });
        break;
      case 'fork':
        moves.push(seededPick(phase.choices, `${personSeed} fork ${state.words}`) as QuestChoice);
        break;
      case 'shop':
        moves.push(buyer(phase.choices, state) ?? { code: 'goOn' });
        break;
      default:
        return state;
    }
  }
}
