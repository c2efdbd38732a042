/** A player's statistics, in Spanish. */
import type { Messages } from '../messages.ts';
import { count, dayOf, formatNumber, percent } from './grammar.ts';

export const statistics: Messages['statistics'] = {
  title: (name) => `Estadísticas: ${name}`,
  none: (name) =>
    `El perfil ${name} aún no tiene rondas terminadas. Pulsa Esc y elige Jugar: tus datos aparecerán aquí.`,
  page: 'página',
  overview: 'Resumen',
  skill: 'Destreza',
  judging: 'Analizando tus rondas…',
  noSkill: 'Aún no hay rondas valoradas. Juega una y verás aquí tu destreza.',
  trend: ({ rounds, latest, earliest }) =>
    earliest === undefined
      ? `Tu destreza es de ${latest} en ${count(rounds, 'ronda')}.`
      : `Tu destreza es de ${latest} en las últimas ${rounds} rondas. Antes era de ${earliest}.`,
  charted: (rounds, date, lastDate) =>
    `${count(rounds, 'ronda')}, ${date === lastDate ? `el ${dayOf(date)}` : `del ${dayOf(date)} al ${dayOf(lastDate)}`}`,
  skillMeaning:
    'La destreza dice cuánto te acercaste a las mejores jugadas. Tras una ronda, pulsa Tab para ver por qué.',
  modes: 'Modos',
  topics: 'Temas',
  records: 'Récords',
  noRecords: 'Aún no hay misiones ni carreras terminadas. Las mejores aparecerán aquí.',
  quests: 'Misiones',
  sprints: 'Carreras',
  words: 'Palabras',
  misses: 'Errores',
  topTen: 'Top 10',
  noTopTen: 'Aún no hay victorias. Aquí cuentan las de Jugar, Temas y Palabra del día.',
  ranked: 'Para las rachas y el récord de puntos solo cuentan Jugar, Temas y Palabra del día.',
  played: 'Rondas',
  won: 'Ganadas',
  wonShare: ({ won, played }) => `${formatNumber(won)} (${percent(won / played)})`,
  currentStreak: 'Racha actual',
  bestStreak: 'Mejor racha',
  bestScore: 'Récord de puntos',
  averageScore: 'Media de puntos',
  averageLives: 'Media de vidas al final',
  dailyStreak: 'Racha diaria',
  days: (days) => count(days, 'día'),
  stars: 'Estrellas',
  wonWithHints: 'Ganadas con comodín',
  hints: 'Comodines usados',
  byMisses: 'Victorias según errores',
  lost: 'perdidas',
  recentScores: 'Puntos recientes',
  mode: 'Modo',
  difficulty: 'Nivel',
  topic: 'Tema',
  average: 'Media',
  player: 'Nombre',
  score: 'Puntos',
  word: 'Palabra',
};
