/** A player's statistics. */
import type { Totals } from '../../engine/statistics.ts';
import { count, formatNumber, percent } from './grammar.ts';

export const statistics = {
  title: (name: string): string => `Statistics for ${name}`,
  none: (name: string): string =>
    `${name} has not finished a round yet. Press Esc and choose Play, and the figures will appear here.`,
  page: 'page',
  overview: 'Overview',
  modes: 'Modes',
  topics: 'Topics',
  topTen: 'Top ten',
  noTopTen: 'No win yet. Wins in Play, Topics and the daily word count here.',
  ranked: 'Streaks and the best score count only Play, Topics and the daily word.',
  played: 'Played',
  won: 'Won',
  wonShare: ({ won, played }: Totals): string => `${formatNumber(won)} (${percent(won / played)})`,
  currentStreak: 'Current streak',
  bestStreak: 'Best streak',
  bestScore: 'Best score',
  averageScore: 'Average score',
  averageLives: 'Average lives left',
  dailyStreak: 'Daily streak',
  days: (days: number): string => count(days, 'day'),
  stars: 'Stars',
  wonWithHints: 'Won with hints',
  hints: 'Hints taken',
  byMisses: 'Wins by misses',
  lost: 'lost',
  recentScores: 'Recent scores',
  mode: 'Mode',
  difficulty: 'Difficulty',
  topic: 'Topic',
  average: 'Average',
  player: 'Player',
  score: 'Score',
  word: 'Word',
};
