/** A player's statistics, in Russian. */
import type { Messages } from '../messages.ts';
import { dayOf, days, formatNumber, percent, plural, rounds } from './grammar.ts';

export const statistics: Messages['statistics'] = {
  title: (name) => `Статистика: ${name}`,
  none: (name) => `${name}, у тебя пока нет сыгранных раундов. Нажми Esc, выбери «Играть», и здесь появятся цифры.`,
  page: 'вкладка',
  overview: 'Обзор',
  skill: 'Навык',
  judging: 'Разбираю твои раунды…',
  noSkill: 'Навык ещё не оценён. Сыграй раунд, и он появится здесь.',
  trend: (trend) =>
    trend.earliest === undefined
      ? `Твой навык за ${rounds(trend.rounds)} — ${trend.latest}.`
      : `Твой навык за ${plural(trend.rounds, 'последний', 'последние', 'последние')} ${rounds(trend.rounds)} — ${trend.latest}. Раньше был ${trend.earliest}.`,
  charted: (played, date, lastDate) =>
    `${rounds(played)}, ${date === lastDate ? dayOf(date) : `${dayOf(date)} — ${dayOf(lastDate)}`}`,
  skillMeaning: 'Навык — это насколько твои ходы близки к лучшим. После раунда нажми Tab и посмотри разбор.',
  modes: 'Игры',
  topics: 'Темы',
  records: 'Рекорды',
  noRecords: 'Сыграй квест или спринт до конца, и здесь появятся твои рекорды.',
  quests: 'Квесты',
  sprints: 'Спринты',
  words: 'Слова',
  misses: 'Промахи',
  topTen: 'Топ-10',
  noTopTen: 'Побед пока нет. В зачёт идут «Играть», «Темы» и «Слово дня».',
  ranked: 'Для серий и рекорда очков в зачёт идут только «Играть», «Темы» и «Слово дня».',
  played: 'Раунды',
  won: 'Победы',
  wonShare: ({ won, played }) => `${formatNumber(won)} (${percent(won / played)})`,
  currentStreak: 'Серия сейчас',
  bestStreak: 'Лучшая серия',
  bestScore: 'Рекорд очков',
  averageScore: 'Очков в среднем',
  averageLives: 'Ср. остаток жизней',
  dailyStreak: 'Серия слов дня',
  days,
  stars: 'Звёзды',
  wonWithHints: 'Побед с подсказкой',
  hints: 'Взято подсказок',
  byMisses: 'Победы по промахам',
  lost: 'мимо',
  recentScores: 'Очки последних раундов',
  mode: 'Игра',
  difficulty: 'Уровень',
  topic: 'Тема',
  average: 'Ср. очки',
  player: 'Игрок',
  score: 'Очки',
  word: 'Слово',
};
