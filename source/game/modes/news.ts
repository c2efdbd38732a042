/** What a mode has to say, as codes with values. */
import type { DailyResult } from '../../engine/results.ts';

/** The name of what is being played. */
export type Heading =
  | { readonly code: 'daily'; readonly number: number }
  | { readonly code: 'practice'; readonly left: number }
  | { readonly code: 'guesser'; readonly player: number }
  | { readonly code: 'chosenWord' | 'twoPlayers' };

/** A sentence about how a game stands. `share` is a line for the player to pass on. */
export type News =
  | { readonly code: 'share'; readonly result: DailyResult }
  | { readonly code: 'dailyStreak'; readonly days: number }
  | { readonly code: 'practiceLeft'; readonly left: number }
  | { readonly code: 'standing'; readonly player: number; readonly wins: number; readonly points: number }
  | { readonly code: 'bestScore'; readonly score: number }
  | { readonly code: 'bestStreak'; readonly wins: number }
  | { readonly code: 'dailyPlayed' | 'nothingToPractise' | 'finishedElsewhere' };

/** An answer to a mode's question. */
export type Option = { readonly code: 'leave' | 'playAgain' };
