/** A player's statistics, in Ukrainian. */
import type { Messages } from '../messages.ts';
import { count, dayOf, days, formatNumber, percent, rounds } from './grammar.ts';

export const statistics: Messages['statistics'] = {
  title: (name) => `Статистика: ${name}`,
  none: (name) => `${name} ще не має зіграних раундів. Натисни Esc, обери «Грати» — і тут з’явиться статистика.`,
  page: 'вкладка',
  overview: 'Огляд',
  skill: 'Вправність',
  judging: 'Переглядаю твої раунди…',
  noSkill: 'Вправність іще не оцінено. Зіграй раунд, і вона з’явиться тут.',
  trend: (trend) =>
    trend.earliest === undefined
      ? `Твоя вправність за ${rounds(trend.rounds)} — ${trend.latest}.`
      : `Твоя вправність за ${count(trend.rounds, 'останній раунд', 'останні раунди', 'останніх раундів')} — ${trend.latest}. Раніше була ${trend.earliest}.`,
  charted: (played, date, lastDate) =>
    `${rounds(played)}, ${date === lastDate ? dayOf(date) : `${dayOf(date)} — ${dayOf(lastDate)}`}`,
  skillMeaning:
    'Вправність показує, наскільки твої ходи близькі до найкращих. Після раунду натисни Tab і переглянь розбір.',
  modes: 'Ігри',
  topics: 'Теми',
  records: 'Рекорди',
  noRecords: 'Дограй квест або спринт, і тут з’являться твої рекорди.',
  quests: 'Квести',
  sprints: 'Спринти',
  words: 'Слова',
  misses: 'Промахи',
  topTen: 'Топ-10',
  noTopTen: 'Перемог ще немає. Зараховуються «Грати», «Теми» і «Слово дня».',
  ranked: 'Серії та рекорд балів ураховують лише «Грати», «Теми» і «Слово дня».',
  played: 'Раунди',
  won: 'Перемоги',
  wonShare: ({ won, played }) => `${formatNumber(won)} (${percent(won / played)})`,
  currentStreak: 'Поточна серія',
  bestStreak: 'Найдовша серія',
  bestScore: 'Рекорд балів',
  averageScore: 'Середній бал',
  averageLives: 'Сер. залишок життів',
  dailyStreak: 'Серія слів дня',
  days,
  stars: 'Зірки',
  wonWithHints: 'З підказками',
  hints: 'Узято підказок',
  byMisses: 'Перемоги за промахами',
  lost: 'поразки',
  recentScores: 'Бали останніх раундів',
  mode: 'Гра',
  difficulty: 'Рівень',
  topic: 'Тема',
  average: 'Сер. бал',
  player: 'Гравець',
  score: 'Бали',
  word: 'Слово',
};
