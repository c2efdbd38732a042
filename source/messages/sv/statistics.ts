/** A player's statistics, in Swedish. */
import type { Messages } from '../messages.ts';
import { dayOf, days, formatNumber, percent, plural, rounds } from './grammar.ts';

export const statistics: Messages['statistics'] = {
  title: (name) => `Statistik för ${name}`,
  none: (name) =>
    `${name} har inte spelat klart någon omgång än. Tryck på Esc och välj Spela, så kommer det siffror här.`,
  page: 'sida',
  overview: 'Översikt',
  skill: 'Skicklighet',
  judging: 'Går igenom dina omgångar…',
  noSkill: 'Ingen omgång är bedömd än. Spela en, så ser du din skicklighet här.',
  trend: (trend) =>
    trend.earliest === undefined
      ? `Din skicklighet är ${trend.latest} efter ${rounds(trend.rounds)}.`
      : `Din skicklighet är ${trend.latest} i ${plural(trend.rounds, 'den senaste omgången', `de ${trend.rounds} senaste omgångarna`)}. Förut var den ${trend.earliest}.`,
  charted: (played, date, lastDate) =>
    `${rounds(played)}, ${date === lastDate ? dayOf(date) : `${dayOf(date)}–${dayOf(lastDate)}`}`,
  skillMeaning: 'Skicklighet visar hur nära dina gissningar var de bästa. Tryck på Tab efter en omgång och se varför.',
  modes: 'Spelsätt',
  topics: 'Ämnen',
  records: 'Rekord',
  noRecords: 'Du har inte spelat klart något äventyr eller någon sprint än. Dina rekord hamnar här.',
  quests: 'Bästa äventyren',
  sprints: 'Bästa sprintarna',
  words: 'Ord',
  misses: 'Missar',
  topTen: 'Tio i topp',
  noTopTen: 'Ingen vinst än. Här räknas vinster i Spela, Ämnen och Dagens ord.',
  ranked: 'Sviter och bästa poäng räknas bara i Spela, Ämnen och Dagens ord.',
  played: 'Spelade',
  won: 'Vunna',
  wonShare: ({ won, played }) => `${formatNumber(won)} (${percent(won / played)})`,
  currentStreak: 'Svit just nu',
  bestStreak: 'Längsta svit',
  bestScore: 'Bästa poäng',
  averageScore: 'Poäng i snitt',
  averageLives: 'Liv kvar i snitt',
  dailyStreak: 'Svit i Dagens ord',
  days,
  stars: 'Stjärnor',
  wonWithHints: 'Vunna med tips',
  hints: 'Använda tips',
  byMisses: 'Vinster efter antal missar',
  lost: 'förlust',
  recentScores: 'Senaste poängen',
  mode: 'Spelsätt',
  difficulty: 'Nivå',
  topic: 'Ämne',
  average: 'Snitt',
  player: 'Spelare',
  score: 'Poäng',
  word: 'Ord',
};
