/** A player's statistics, in German. */
import type { Messages } from '../messages.ts';
import { count, dayOf, formatNumber, percent, rounds } from './grammar.ts';

export const statistics: Messages['statistics'] = {
  title: (name) => `Statistik für ${name}`,
  none: (name) => `${name} hat noch keine Runde beendet. Drück Esc und wähle „Spielen“, dann stehen hier bald Zahlen.`,
  page: 'Seite',
  overview: 'Übersicht',
  skill: 'Können',
  judging: 'Deine Runden werden bewertet…',
  noSkill: 'Noch ist keine Runde bewertet. Spiel eine, dann steht hier dein Können.',
  trend: ({ rounds: played, latest, earliest }) =>
    earliest === undefined
      ? `Dein Können liegt nach ${rounds(played)} bei ${latest}.`
      : `Dein Können in den letzten ${played} Runden: ${latest}. Früher: ${earliest}.`,
  charted: (played, date, lastDate) =>
    `${rounds(played)}, ${date === lastDate ? dayOf(date) : `${dayOf(date)} bis ${dayOf(lastDate)}`}`,
  skillMeaning:
    'Können zeigt, wie nah deine Züge an den besten waren. Drück nach einer Runde Tab, dann siehst du, warum.',
  modes: 'Spiele',
  topics: 'Themen',
  records: 'Rekorde',
  noRecords: 'Du hast noch kein Abenteuer und keinen Sprint beendet. Deine besten stehen dann hier.',
  quests: 'Abenteuer',
  sprints: 'Sprints',
  words: 'Wörter',
  misses: 'Fehler',
  topTen: 'Top 10',
  noTopTen: 'Noch kein Sieg. Hier zählen Siege in „Spielen“, „Themen“ und „Tageswort“.',
  ranked: 'Für Serien und Punkterekord zählen nur „Spielen“, „Themen“ und „Tageswort“.',
  played: 'Runden',
  won: 'Siege',
  wonShare: ({ won, played }) => `${formatNumber(won)} (${percent(won / played)})`,
  currentStreak: 'Aktuelle Serie',
  bestStreak: 'Beste Serie',
  bestScore: 'Punkterekord',
  averageScore: 'Punkte im Schnitt',
  averageLives: 'Restleben im Schnitt',
  dailyStreak: 'Tagesserie',
  days: (days) => count(days, 'Tag', 'Tage'),
  stars: 'Sterne',
  wonWithHints: 'Siege mit Joker',
  hints: 'Genutzte Joker',
  byMisses: 'Siege nach Fehlern',
  lost: 'verloren',
  recentScores: 'Letzte Punkte',
  mode: 'Spiel',
  difficulty: 'Stufe',
  topic: 'Thema',
  average: 'Schnitt',
  player: 'Name',
  score: 'Punkte',
  word: 'Wort',
};
