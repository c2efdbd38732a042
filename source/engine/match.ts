/** The turn order and the scoring of a match, in which teams take turns on one word. Teams are numbered from 0. */
import { outcomeOf, type Round } from './round.ts';

export const TEAMS = { min: 2, max: 6 } as const;
/** The points for completing a word, or for setting a word that no other team completes. */
export const WORD_BONUS = 3;
const MIN_LIVES = 6;
const MIN_LIVES_PER_TEAM = 2;

/** The teams' roles for one word. */
export interface LineUp {
  /** The team that typed in the word. It is missing if the word came from a list. */
  readonly setter?: number;
  /** The teams that guess, in turn order. */
  readonly guessers: readonly number[];
}

/** One word of a match: its round, and the teams that play it. */
export interface SharedWord extends LineUp {
  readonly round: Round;
}

/** One team's row on the scoreboard. */
export interface Standing {
  readonly team: number;
  readonly points: number;
  /** How many word bonuses the team has won. */
  readonly words: number;
  /** Its rank, starting at 1. Tied teams have the same rank. */
  readonly place: number;
}

/** Returns the roles for a word. `firstTeam` sets the word if it is typed in, and otherwise guesses first. */
export function createLineUp(teamCount: number, firstTeam: number, isTyped: boolean): LineUp {
  const order = Array.from({ length: teamCount }, (_, offset) => (firstTeam + offset) % teamCount);
  return isTyped ? { setter: order[0], guessers: order.slice(1) } : { guessers: order };
}

/** Returns the lives for a word. They are a multiple of the number of guessers, so every team gets as many misses. */
export function sharedLives({ guessers }: LineUp): number {
  return guessers.length * Math.max(MIN_LIVES_PER_TEAM, Math.ceil(MIN_LIVES / guessers.length));
}

/** Returns the team that plays a turn, by default the next one. A team plays until it misses. */
export function teamToPlay({ round, guessers }: SharedWord, turnIndex = round.turns.length): number {
  const misses = round.turns.slice(0, turnIndex).filter(({ result }) => result === 'miss').length;
  return guessers[misses % guessers.length] ?? 0;
}

/** Returns the points for a turn: one for each cell that a hit fills. */
export function pointsForTurn({ turns }: Round, turnIndex: number): number {
  const turn = turns[turnIndex];
  return turn?.result === 'hit' ? turn.letters.reduce((sum, { found }) => sum + found, 0) : 0;
}

/** Returns the team that won a word's bonus, or `undefined` if none has. */
export function findBonusWinner(word: SharedWord): number | undefined {
  const outcome = outcomeOf(word.round);
  if (outcome === 'won') return teamToPlay(word);
  return outcome === 'lost' ? word.setter : undefined;
}

/** Computes each team's standing, in team order. Teams are ranked by points, and then by word bonuses. */
export function computeStandings(teamCount: number, words: readonly SharedWord[]): Standing[] {
  const totals = Array.from({ length: teamCount }, (_, team) => {
    const bonuses = words.filter((word) => findBonusWinner(word) === team).length;
    let points = bonuses * WORD_BONUS;
    for (const word of words) {
      for (const turnIndex of word.round.turns.keys()) {
        if (teamToPlay(word, turnIndex) === team) points += pointsForTurn(word.round, turnIndex);
      }
    }
    return { team, words: bonuses, points };
  });
  return totals.map((total) => {
    const teamsAhead = totals.filter(
      (other) => other.points > total.points || (other.points === total.points && other.words > total.words),
    );
    return { ...total, place: teamsAhead.length + 1 };
  });
}
