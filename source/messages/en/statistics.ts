/** A player's statistics. */
import type { Trend } from '../../engine/review/meters.ts';
import type { Totals } from '../../engine/statistics.ts';
import { count, dayOf, formatNumber, percent } from './grammar.ts';

export const statistics = {
  title: (name: string): string => `Statistics for ${name}`,
  none: (name: string): string =>
    `${name} has not finished a round yet. Press Esc and choose Play, and the figures will appear here.`,
  page: 'page',
  overview: 'Overview',
  skill: 'Skill',
  judging: 'Looking back at your rounds…',
  noSkill: 'No round has a skill yet. Play one, and it will stand here.',
  trend: ({ rounds, latest, earliest }: Trend): string =>
    earliest === undefined
      ? `Your skill is ${latest}, over ${count(rounds, 'round')}.`
      : `Your skill is ${latest} in your last ${rounds} rounds. Earlier it was ${earliest}.`,
  charted: (rounds: number, date: string, lastDate: string): string =>
    `${count(rounds, 'round')}, ${date === lastDate ? dayOf(date) : `${dayOf(date)} to ${dayOf(lastDate)}`}`,
  skillMeaning: 'Skill is how close your guesses came to the best ones. After a round, press Tab to see why.',
  modes: 'Modes',
  topics: 'Topics',
  records: 'Records',
  noRecords: 'No quest or sprint is finished yet. Your best ones will stand here.',
  quests: 'Best quests',
  sprints: 'Best sprints',
  words: 'Words',
  misses: 'Misses',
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
