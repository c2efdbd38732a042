/** A player's statistics, in Dutch. */
import type { Messages } from '../messages.ts';
import { dayOf, days, formatNumber, percent, rounds } from './grammar.ts';

export const statistics: Messages['statistics'] = {
  title: (name) => `Statistieken van ${name}`,
  none: (name) => `${name} heeft nog geen ronde afgemaakt. Druk op Esc en kies Spelen, dan komen hier de cijfers.`,
  page: 'pagina',
  overview: 'Overzicht',
  skill: 'Inzicht',
  judging: 'Even je rondes bekijken…',
  noSkill: 'Je inzicht is nog niet gemeten. Speel een ronde, dan zie je het hier.',
  trend: (trend) =>
    trend.earliest === undefined
      ? `Je inzicht is ${trend.latest}, over ${rounds(trend.rounds)}.`
      : `Je inzicht is ${trend.latest} in je laatste ${rounds(trend.rounds)}. Eerder was het ${trend.earliest}.`,
  charted: (played, date, lastDate) =>
    `${rounds(played)}, ${date === lastDate ? dayOf(date) : `${dayOf(date)} t/m ${dayOf(lastDate)}`}`,
  skillMeaning: 'Inzicht is hoe dicht je bij de beste gok zat. Druk na een ronde op Tab voor uitleg.',
  modes: 'Spellen',
  topics: 'Thema’s',
  records: 'Records',
  noRecords: 'Nog geen avontuur of sprint afgemaakt. Je records komen hier te staan.',
  quests: 'Avonturen',
  sprints: 'Sprints',
  words: 'Woorden',
  misses: 'Fouten',
  topTen: 'Top 10',
  noTopTen: 'Nog niets gewonnen. Spelen, Thema’s en Dagwoord tellen hier mee.',
  ranked: 'Voor reeksen en de beste score tellen alleen Spelen, Thema’s en Dagwoord.',
  played: 'Rondes',
  won: 'Winst',
  wonShare: ({ won, played }) => `${formatNumber(won)} (${percent(won / played)})`,
  currentStreak: 'Huidige reeks',
  bestStreak: 'Langste reeks',
  bestScore: 'Beste score',
  averageScore: 'Gemiddelde score',
  averageLives: 'Gem. levens over',
  dailyStreak: 'Dagreeks',
  days,
  stars: 'Sterren',
  wonWithHints: 'Winst met hints',
  hints: 'Hints gebruikt',
  byMisses: 'Winst per aantal fouten',
  lost: 'af',
  recentScores: 'Laatste scores',
  mode: 'Spel',
  difficulty: 'Niveau',
  topic: 'Thema',
  average: 'Gem.',
  player: 'Speler',
  score: 'Score',
  word: 'Woord',
};
