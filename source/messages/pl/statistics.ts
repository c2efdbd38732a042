/** A player's statistics, in Polish. */
import type { Messages } from '../messages.ts';
import { count, dayOf, days, formatNumber, percent, rounds } from './grammar.ts';

export const statistics: Messages['statistics'] = {
  title: (name) => `Statystyki: ${name}`,
  none: (name) => `${name} nie ma jeszcze ukończonej rundy. Naciśnij Esc i wybierz Graj, a pojawią się tu wyniki.`,
  page: 'strona',
  overview: 'Ogólne',
  skill: 'Spryt',
  judging: 'Przeglądam twoje rundy…',
  noSkill: 'Żadna runda nie ma jeszcze oceny sprytu. Zagraj, a pojawi się tutaj.',
  trend: ({ rounds: played, latest, earliest }) =>
    earliest === undefined
      ? `Twój spryt po ${count(played, 'rundzie', 'rundach', 'rundach')}: ${latest}.`
      : `Twój spryt w ${count(played, 'ostatniej rundzie', 'ostatnich rundach', 'ostatnich rundach')}: ${latest}. Wcześniej: ${earliest}.`,
  charted: (played, date, lastDate) =>
    `${rounds(played)}, ${date === lastDate ? dayOf(date) : `od ${dayOf(date)} do ${dayOf(lastDate)}`}`,
  skillMeaning: 'Spryt mówi, jak blisko najlepszych były twoje ruchy. Po rundzie naciśnij Tab, by zobaczyć analizę.',
  modes: 'Tryby',
  topics: 'Tematy',
  records: 'Rekordy',
  noRecords: 'Nie masz jeszcze ukończonej wyprawy ani sprintu. Najlepsze pojawią się tutaj.',
  quests: 'Wyprawy',
  sprints: 'Sprinty',
  words: 'Słowa',
  misses: 'Pudła',
  topTen: 'Top 10',
  noTopTen: 'Nie ma jeszcze wygranej. Liczą się tu tryby Graj, Tematy i Słowo dnia.',
  ranked: 'Do serii i najlepszego wyniku liczą się tylko Graj, Tematy i Słowo dnia.',
  played: 'Rundy',
  won: 'Wygrane',
  wonShare: ({ won, played }) => `${formatNumber(won)} (${percent(won / played)})`,
  currentStreak: 'Obecna seria',
  bestStreak: 'Najdłuższa seria',
  bestScore: 'Najlepszy wynik',
  averageScore: 'Średni wynik',
  averageLives: 'Średni zapas żyć',
  dailyStreak: 'Seria słów dnia',
  days,
  stars: 'Gwiazdki',
  wonWithHints: 'Wygrane z pomocą',
  hints: 'Podpowiedzi',
  byMisses: 'Wygrane według pudeł',
  lost: 'przegr.',
  recentScores: 'Ostatnie wyniki',
  mode: 'Tryb',
  difficulty: 'Poziom',
  topic: 'Temat',
  average: 'Średnia',
  player: 'Gracz',
  score: 'Wynik',
  word: 'Słowo',
};
