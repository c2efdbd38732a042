/** What a mode has to say, as codes with values. */
import type { Standing } from '../../engine/match.ts';
import type { DailyResult } from '../../engine/results.ts';

/** The name of what is being played. */
export type Heading =
  | { readonly code: 'daily'; readonly number: number }
  | { readonly code: 'practice'; readonly left: number }
  | { readonly code: 'wordOf'; readonly number: number; readonly total: number }
  | { readonly code: 'chosenWord' | 'match' };

/** A sentence about how a game stands. `share` is a line for the player to pass on. */
export type News =
  | { readonly code: 'share'; readonly result: DailyResult }
  | { readonly code: 'dailyStreak'; readonly days: number }
  | { readonly code: 'practiceLeft' | 'wordsToGo'; readonly left: number }
  | { readonly code: 'toPractise'; readonly words: readonly string[] }
  | { readonly code: 'finished'; readonly won: number; readonly total: number; readonly file: string }
  | { readonly code: 'turn'; readonly name: string }
  | { readonly code: 'wordFound' | 'setterScores'; readonly name: string; readonly points: number }
  | ({ readonly code: 'standing'; readonly name: string } & Omit<Standing, 'team'>)
  | { readonly code: 'winners'; readonly winners: readonly string[] }
  | { readonly code: 'bestScore'; readonly score: number }
  | { readonly code: 'bestStreak'; readonly wins: number }
  | { readonly code: 'dailyPlayed' | 'nothingToPractise' | 'finishedElsewhere' | 'nobodyFound' };

/** An answer to a mode's question. */
export type Option = { readonly code: 'leave' | 'playAgain' | 'endMatch' };
