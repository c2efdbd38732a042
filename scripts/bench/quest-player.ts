/** Plays a quest as a simulated person would, who guesses to suit their charms. */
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
import type { Mind } from './player.ts';

/** Picks one of a shop's choices. The first is to go on. */
export type Buyer = (choices: readonly QuestChoice[], state: QuestState) => QuestChoice | undefined;

export interface Player {
  readonly mind: Mind;
  readonly setup: QuestSetup;
  /** Stands for one person, and so for all their luck. */
  readonly who: string;
}

/** How often someone acts on a hunch, and how much more they like a guess that a charm rewards. */
const DARING = 0.15;
const LIKING = 1.6;

/** What a round has brought, in hearts. */
export function gainOf(round: Round): number {
  const coins = round.gifts.reduce((sum, gift) => sum + (gift.coins ?? 0), COINS_PER_STAR * starsOf(round));
  return allowanceOf(round).left - round.setup.lives + coins / HEART_PRICE;
}

function afterMove({ setup }: Player, charms: readonly CharmName[], round: Round, move: Move): Round {
  const next = play(round, move);
  return typeof next === 'string' ? round : applyQuestGifts(next, setup, charms);
}

/** Someone who knows the word names it at once, or first spells as much of it as their charms make worth while. */
function finished(player: Player, charms: readonly CharmName[], round: Round): Round {
  const { rare, vowel } = player.setup.letters;
  const hidden = round.hidden.toSorted((a, b) => b.found - a.found).map(({ letter }) => letter);
  const consonants = hidden.filter((letter) => !vowel.includes(letter));
  const orders = [hidden.filter((letter) => rare.includes(letter)), consonants, hidden];
  const plans = charms.length === 0 ? [] : orders.flatMap((order) => order.map((_, at) => order.slice(0, at + 1)));
  const endings = [[], ...plans].map((letters) =>
    [
      ...letters.map((text): Move => ({ kind: 'letter', text })),
      { kind: 'word', text: answerOf(round) } as const,
    ].reduce((soFar, move) => afterMove(player, charms, soFar, move), round),
  );
  return endings.reduce((best, ending) => (gainOf(ending) > gainOf(best) ? ending : best));
}

/** Plays one word to its end. Against the host, only its last word can come to mind. */
export function playWord(player: Player, charms: readonly CharmName[], first: Round): Round {
  const { mind, setup, who } = player;
  const { vowel, consonant } = setup.letters;
  let round = applyQuestGifts(first, setup, charms);
  while (outcomeOf(round) === 'playing') {
    const view = viewOf(round);
    const seed = `${who} ${answerOf(first)} ${round.turns.length}`;
    if (view.possible === 1 && mind.seesAnswer(view, answerOf(round), who)) return finished(player, charms, round);
    const unused = charms.filter((name) => !round.gifts.some(({ charm }) => charm === name));
    const wanted = unused.flatMap((name) => {
      const { guess, before } = CHARMS[name].when;
      return guess === 'vowel' || (before && round.turns.length < 2) ? [guess] : [];
    });
    const isFree = unused.some((name) => CHARMS[name].when.guess === 'word' && CHARMS[name].when.on === 'miss');
    const word = isFree
      ? mind.hunch(view, seed, 0.15)
      : seededRandom(`dare ${seed}`) < DARING && mind.hunch(view, seed);
    const untried = [...vowel, ...consonant].filter((each) => !view.hits.includes(each) && !view.missed.includes(each));
    const liking = (letter: string): number =>
      wanted.includes(vowel.includes(letter) ? 'vowel' : 'consonant') ? LIKING : 1;
    const dared = word ? afterMove(player, charms, round, { kind: 'word', text: word }) : round;
    const guess = (): Move => ({ kind: 'letter', text: mind.letter(view, untried, seed, liking) });
    round = dared === round ? afterMove(player, charms, round, guess()) : dared;
  }
  return round;
}

/** Plays a whole quest, and takes either path at each fork by chance. */
export function playQuest(player: Player, buyer: Buyer): QuestState {
  const { setup, who } = player;
  const moves: QuestMove[] = [];
  for (;;) {
    const place = nextQuestPhase(setup, moves);
    const state = computeQuestState(setup, moves);
    if (place.kind === 'word')
      moves.push({ code: 'round', round: playWord(player, state.charms, startRound(place.setup)) });
    else if (place.kind === 'fork') moves.push(seededPick(place.choices, `${who} fork ${state.words}`) as QuestChoice);
    else if (place.kind === 'shop') moves.push(buyer(place.choices, state) ?? { code: 'goOn' });
    else return state;
  }
}
