/** Plays one word of a quest as a simulated person would, with guesses that suit their charms. */
import { CHARMS, type Trigger } from '../../source/engine/quest/charms.ts';
import { heartPrice } from '../../source/engine/quest/choices.ts';
import { applyQuestGifts, type Holdings } from '../../source/engine/quest/gifts.ts';
import { HOST_RULES } from '../../source/engine/quest/host-rules.ts';
import type { QuestSetup } from '../../source/engine/quest/setup.ts';
import { stakeRules } from '../../source/engine/quest/stakes.ts';
import { COINS_PER_STAR } from '../../source/engine/quest/state.ts';
import { tallyOf } from '../../source/engine/quest/tally.ts';
import { seededRandom } from '../../source/engine/random.ts';
import { allowanceOf, answerOf, type Move, outcomeOf, play, type Round } from '../../source/engine/round.ts';
import { starsOf } from '../../source/engine/stars.ts';
import { type View, viewOf } from '../../source/engine/view.ts';
import type { SimulatedPerson } from './simulated-person.ts';

/** A way to play that departs from choosing good letters. */
export interface Style {
  /** Whether the player knows every word from its clue. */
  readonly knowsClues?: boolean;
  /** Returns a move to try before an ordinary guess. It is ignored if it is refused. */
  readonly trick?: (view: View, turn: WordInPlay) => Move | undefined;
  /** How to finish a word that is known. By default, in the way that gains most. */
  readonly finish?: 'name' | 'spell';
}

/** A simulated person on one quest. */
export interface QuestPlayer {
  readonly person: SimulatedPerson;
  readonly style: Style;
  readonly setup: QuestSetup;
  /** The seed of all this player's random choices. */
  readonly personSeed: string;
}

/** A player, and what they had when the word began. */
export interface WordInPlay {
  readonly player: QuestPlayer;
  readonly holdings: Holdings;
}

/** What a word has brought, apart from the hearts that its score earns. */
export interface WordGain {
  /** Coins count as the hearts that they buy. */
  readonly hearts: number;
  readonly score: number;
}

/** The chance, on each turn, that a player risks guessing a whole word that they are not sure of. */
const WORD_GUESS_CHANCE = 0.15;
/** The factor by which a player prefers a letter that a charm rewards, and avoids one that the host punishes. */
const PREFERENCE = 1.6;
/** A charm that rewards early guesses is played for during this many turns. */
const EARLY_TURNS = 2;

/** Returns what a finished round has brought. */
export function measureGain(round: Round, stake: number): WordGain {
  const coins = round.gifts.reduce((sum, gift) => sum + (gift.coins ?? 0), COINS_PER_STAR * starsOf(round));
  const scoreHearts = round.gifts.find(({ charm, lives }) => lives && !charm)?.lives ?? 0;
  const hearts = allowanceOf(round).left - scoreHearts - round.setup.lives + coins / heartPrice(stake);
  return { hearts, score: tallyOf(round).total };
}

/** Returns the worth of a gain in hearts, for a player who has a score already. Parts of a heart count too. */
export function valueGain({ hearts, score }: WordGain, scoreBefore: number, { heartStep }: QuestSetup): number {
  const heartsAt = (total: number): number => Math.sqrt((2 * total) / heartStep + 1 / 4);
  return hearts + heartsAt(scoreBefore + score) - heartsAt(scoreBefore);
}

/** Plays a move and applies the charms. Returns the same round if the move is refused. */
function applyMove({ player, holdings }: WordInPlay, round: Round, move: Move): Round {
  const next = play(round, move);
  return typeof next === 'string' ? round : applyQuestGifts(next, player.setup, holdings);
}

/** Finishes a round whose answer the player knows: some letters, the most frequent last, and then the whole word. */
function finishKnownWord(word: WordInPlay, round: Round): Round {
  const { setup, style } = word.player;
  const name = (current: Round): Round => applyMove(word, current, { kind: 'word', text: answerOf(round) });
  const letters = round.hidden.toSorted((a, b) => a.found - b.found).map(({ letter }) => letter);
  const isVowel = (letter: string): number => Number(setup.letters.vowel.includes(letter));
  const wantsConsonantsFirst = word.holdings.charms.some((charm) => CHARMS[charm].when.before);
  const orders = wantsConsonantsFirst ? [letters, letters.toSorted((a, b) => isVowel(a) - isVowel(b))] : [letters];
  const endings = orders.flatMap((order) => {
    const steps = [round];
    for (const text of order) steps.push(applyMove(word, steps.at(-1)!, { kind: 'letter', text }));
    return steps.map(name);
  });
  if (style.finish) return endings[style.finish === 'name' ? 0 : letters.length]!;
  const values = endings.map((ending) => valueGain(measureGain(ending, setup.stake), word.holdings.score, setup));
  // Hearts are of no use after the last word.
  const scores = round.setup.rules === 'evil' ? endings.map((ending) => tallyOf(ending).total) : values;
  return endings[scores.indexOf(Math.max(...scores))]!;
}

/** Returns how much the player likes a vowel, compared with a consonant. */
function rateVowels({ player, holdings }: WordInPlay, round: Round): number {
  const unused = holdings.charms.filter((name) => !round.gifts.some(({ charm }) => charm === name));
  const hasTrigger = (test: (trigger: Trigger) => unknown): boolean => unused.some((name) => test(CHARMS[name].when));
  const isPunished =
    round.setup.rules === 'evil' && player.setup.hostRules.some((rule) => HOST_RULES[rule].missPenalty?.letter);
  if (hasTrigger(({ before }) => before) && round.turns.length < EARLY_TURNS) return 1 / PREFERENCE;
  if (hasTrigger(({ letter }) => letter === 'vowel')) return PREFERENCE;
  return isPunished ? 1 / PREFERENCE : 1;
}

/** Plays one turn of a round whose answer the player does not know: sometimes a word, and otherwise a letter. */
function guessOnce(word: WordInPlay, round: Round, view: View, seed: string): Round {
  const { person, setup, style } = word.player;
  const trick = style.trick?.(view, word);
  const afterTrick = trick ? applyMove(word, round, trick) : round;
  if (afterTrick !== round) return afterTrick;

  const wholeWord = seededRandom(`dare ${seed}`) < WORD_GUESS_CHANCE ? person.guessWord(view, seed) : undefined;
  const afterWord = wholeWord ? applyMove(word, round, { kind: 'word', text: wholeWord }) : round;
  if (afterWord !== round) return afterWord;

  const { vowel, consonant } = setup.letters;
  const vowelRating = rateVowels(word, round);
  const untried = [...vowel, ...consonant].filter(
    (letter) => !view.hits.includes(letter) && !view.missed.includes(letter),
  );
  const text = person.guessLetter(view, untried, seed, (letter) => (vowel.includes(letter) ? vowelRating : 1));
  return applyMove(word, round, { kind: 'letter', text });
}

/** Plays one word to its end. Against the evil host, the player can recall the answer only when one candidate is left. */
export function playWord(word: WordInPlay, initial: Round): Round {
  const { person, style, setup, personSeed } = word.player;
  const seesTopic = initial.setup.rules !== 'evil' && !stakeRules(setup.stake).hidesTopics;
  let round = applyQuestGifts(initial, setup, word.holdings);
  while (outcomeOf(round) === 'playing') {
    const view = viewOf(round);
    const knowsFromClue = style.knowsClues && view.clue !== null;
    if (view.possible === 1 && (knowsFromClue || person.recallsAnswer(view, answerOf(round), personSeed, seesTopic))) {
      return finishKnownWord(word, round);
    }
    round = guessOnce(word, round, view, `${personSeed} ${answerOf(initial)} ${round.turns.length}`);
  }
  return round;
}
