/** The text that modes produce, as codes with values. `messages/` turns them into sentences. */
import type { Standing } from '../../engine/match.ts';
import type { QuestChoice } from '../../engine/quest/choices.ts';
import type { HostRuleName } from '../../engine/quest/host-rules.ts';
import type { QuestRun } from '../../engine/quest/run.ts';
import type { Hardship } from '../../engine/quest/stakes.ts';
import type { PlayedWord, QuestState } from '../../engine/quest/state.ts';
import type { Tally } from '../../engine/quest/tally.ts';
import type { Placing } from '../../engine/records.ts';
import type { DailyResult } from '../../engine/results.ts';

/** The title of a game or of one of its rounds. */
export type Heading =
  | { readonly code: 'daily'; readonly number: number }
  | { readonly code: 'practice'; readonly left: number; readonly due: number }
  | { readonly code: 'wordOf'; readonly number: number; readonly total: number; readonly isRepeat?: boolean }
  | { readonly code: 'modeTitle'; readonly mode: string }
  | { readonly code: 'chosenWord' };

/** The news of a quest. `stars` in `shareQuest` has the stars of each word. */
type QuestNews =
  | { readonly code: 'questSeed'; readonly seed: string }
  | { readonly code: 'purse'; readonly state: QuestState }
  | { readonly code: 'rareLetters'; readonly rare: readonly string[] }
  | { readonly code: 'earned'; readonly coins: number }
  | { readonly code: 'questPath'; readonly legs: readonly PlayedWord[] }
  | ({ readonly code: 'questBest' } & Placing<QuestRun>)
  | { readonly code: 'shareQuest'; readonly run: QuestRun; readonly stars: readonly number[] }
  | { readonly code: 'questEnd'; readonly words: number }
  | { readonly code: 'fork'; readonly number: number }
  | { readonly code: 'hostRule'; readonly rule: HostRuleName }
  | { readonly code: 'hardship'; readonly hardship: Hardship }
  | ({ readonly code: 'tally' } & Tally)
  | { readonly code: 'nextHeart'; readonly score: number; readonly nextAt: number }
  | { readonly code: 'coinPoints'; readonly coins: number; readonly points: number }
  | { readonly code: 'cluePoints'; readonly clues: number; readonly points: number }
  | { readonly code: 'finalScore'; readonly score: number }
  | { readonly code: 'stakeOpened'; readonly stake: number }
  | { readonly code: 'questGoal' | 'questScoring' | 'replayedSeed' | 'shop' };

/** A sentence about the state of a game. `share` is a line that the player can copy and send to others. */
export type News =
  | QuestNews
  | { readonly code: 'nextDaily'; readonly minutes: number }
  | { readonly code: 'restsFor'; readonly days: number }
  | { readonly code: 'share'; readonly result: DailyResult }
  | { readonly code: 'dailyStreak'; readonly days: number }
  | { readonly code: 'practiceLeft' | 'wordsToGo'; readonly left: number }
  | { readonly code: 'toPractise'; readonly answers: readonly string[] }
  | { readonly code: 'finished'; readonly won: number; readonly total: number; readonly file: string }
  | {
      readonly code: 'stopped';
      readonly played: number;
      readonly unplayed: number;
      readonly total: number;
      readonly file: string;
    }
  | { readonly code: 'speltRight'; readonly won: number; readonly total: number }
  | { readonly code: 'comesAgain' }
  | { readonly code: 'turn'; readonly name: string }
  | { readonly code: 'wordFound' | 'setterScores'; readonly name: string; readonly points: number }
  | ({ readonly code: 'standing'; readonly name: string } & Omit<Standing, 'team'>)
  | { readonly code: 'winners'; readonly winners: readonly string[] }
  | { readonly code: 'bestScore'; readonly score: number }
  | { readonly code: 'bestStreak'; readonly wins: number }
  | {
      readonly code: 'nothingToPractise' | 'learnt' | 'noneDue' | 'sameWordNext' | 'finishedElsewhere' | 'nobodyFound';
    };

/** News that the player can copy and send to others. */
export type Share = News & { readonly code: 'share' | 'shareQuest' };

/** One of the options of a `ChoiceStep`. */
export type Option = QuestChoice | { readonly code: 'playOn' | 'playAgain' | 'practiseOn' | 'endMatch' };
