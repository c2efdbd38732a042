/** A player's statistics, in Italian. */
import type { Messages } from '../messages.ts';
import { dayOf, days, formatNumber, percent, rounds } from './grammar.ts';

export const statistics: Messages['statistics'] = {
  title: (name) => `Statistiche di ${name}`,
  none: (name) => `${name} non ha ancora finito una partita. Premi Esc e scegli Gioca: i numeri compariranno qui.`,
  page: 'pagina',
  overview: 'Sintesi',
  skill: 'Abilità',
  judging: 'Analizzo le tue partite…',
  noSkill: "L'abilità non è ancora stata misurata. Fai una partita e la vedrai qui.",
  trend: ({ rounds: played, latest, earliest }) =>
    earliest === undefined
      ? `La tua abilità è ${latest}, in ${rounds(played)}.`
      : `La tua abilità è ${latest} nelle ultime ${played} partite. Prima era ${earliest}.`,
  charted: (played, date, lastDate) =>
    `${rounds(played)}, ${date === lastDate ? dayOf(date) : `${dayOf(date)} - ${dayOf(lastDate)}`}`,
  skillMeaning:
    "L'abilità dice quanto le tue mosse erano vicine alle migliori. Dopo una partita premi Tab per capire perché.",
  modes: 'Giochi',
  topics: 'Argomenti',
  records: 'Record',
  noRecords: 'Non hai ancora finito avventure o sprint. Qui vedrai i tuoi record.',
  quests: 'Avventure',
  sprints: 'Sprint',
  words: 'Parole',
  misses: 'Errori',
  topTen: 'Top 10',
  noTopTen: 'Ancora nessuna vittoria. Qui contano quelle in Gioca, Argomenti e Parola del giorno.',
  ranked: 'Per le serie e il record di punti contano solo Gioca, Argomenti e Parola del giorno.',
  played: 'Giocate',
  won: 'Vinte',
  wonShare: ({ won, played }) => `${formatNumber(won)} (${percent(won / played)})`,
  currentStreak: 'Serie attuale',
  bestStreak: 'Serie migliore',
  bestScore: 'Record di punti',
  averageScore: 'Media punti',
  averageLives: 'Media vite rimaste',
  dailyStreak: 'Serie giornaliera',
  days,
  stars: 'Stelle',
  wonWithHints: 'Vinte con aiuti',
  hints: 'Aiuti usati',
  byMisses: 'Errori per vittoria',
  lost: 'perse',
  recentScores: 'Ultimi punteggi',
  mode: 'Gioco',
  difficulty: 'Difficoltà',
  topic: 'Argomento',
  average: 'Media',
  player: 'Nome',
  score: 'Punti',
  word: 'Parola',
};
