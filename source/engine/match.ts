/** The rules of a match: whose turn it is on a shared word, and the points. Teams are counted from 0. */
import { outcomeOf, type Round } from './round.ts';

export const TEAMS = { min: 2, max: 6 } as const;
/** For the team that completes a word, or that set one which nobody found. */
export const WORD_BONUS = 3;
const MIN_LIVES = 6;
const MIN_LIVES_EACH = 2;

/** Who plays one word. */
export interface LineUp {
  /** The team that typed it, if one did. */
  readonly setter?: number;
  /** The teams that guess, in the order of their turns. */
  readonly guessers: readonly number[];
}

export interface SharedWord extends LineUp {
  readonly round: Round;
}

export interface Standing {
  readonly team: number;
  readonly points: number;
  /** How many word bonuses it has won. */
  readonly words: number;
  /** From 1. Teams that are level share a place. */
  readonly place: number;
}

/** The line-up for a word that `first` begins, by setting it or else by guessing first. */
export function createLineUp(teams: number, first: number, isTyped: boolean): LineUp {
  const order = Array.from({ length: teams }, (_, at) => (first + at) % teams);
  return isTyped ? { setter: order[0], guessers: order.slice(1) } : { guessers: order };
}

/** The lives of a shared word: as many misses for each team as for any other. */
export function sharedLives({ guessers }: LineUp): number {
  return guessers.length * Math.max(MIN_LIVES_EACH, Math.ceil(MIN_LIVES / guessers.length));
}

/** The team to play after some turns, by default all so far. A hit keeps the turn, and a miss passes it. */
export function teamToPlay({ round, guessers }: SharedWord, turns = round.turns.length): number {
  const misses = round.turns.slice(0, turns).filter(({ result }) => result === 'miss').length;
  return guessers[misses % guessers.length] ?? 0;
}

/** The points of one turn: one for each place that it fills. */
export function pointsForTurn({ turns }: Round, at: number): number {
  return turns[at]?.result === 'hit' ? turns[at].letters.reduce((sum, { found }) => sum + found, 0) : 0;
}

/** The team that has won a word's bonus, if one has. */
export function findBonusWinner(word: SharedWord): number | undefined {
  const outcome = outcomeOf(word.round);
  return outcome === 'won' ? teamToPlay(word) : outcome === 'lost' ? word.setter : undefined;
}

/** Each team's standing, in the order of the teams. Of two with the same points, more words is ahead. */
export function computeStandings(teams: number, words: readonly SharedWord[]): Standing[] {
  const totals = Array.from({ length: teams }, (_, team) => {
    const turns = words.flatMap((word) =>
      word.round.turns.map((_turn, at) => (teamToPlay(word, at) === team ? pointsForTurn(word.round, at) : 0)),
    );
    const taken = words.filter((word) => findBonusWinner(word) === team).length;
    return { team, words: taken, points: turns.reduce((sum, points) => sum + points, taken * WORD_BONUS) };
  });
  return totals.map((own) => {
    const ahead = totals.filter((other) => (other.points - own.points || other.words - own.words) > 0);
    return { ...own, place: ahead.length + 1 };
  });
}
