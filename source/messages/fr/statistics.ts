/** A player's statistics, in French. */
import type { Messages } from '../messages.ts';
import { dayOf, days, formatNumber, percent, plural, rounds } from './grammar.ts';

export const statistics: Messages['statistics'] = {
  title: (name) => `Statistiques : ${name}`,
  none: (name) =>
    `${name} n’a pas encore fini de partie. Appuie sur Échap et choisis « Jouer » : les chiffres s’afficheront ici.`,
  page: 'page',
  overview: 'Résumé',
  skill: 'Flair',
  judging: 'Analyse de tes parties…',
  noSkill: 'Aucune partie n’est encore notée. Joues-en une, et ton flair s’affichera ici.',
  trend: ({ rounds: played, latest, earliest }) =>
    earliest === undefined
      ? `Ton flair est de ${latest}, sur ${rounds(played)}.`
      : `Ton flair est de ${latest} sur ${plural(played, 'ta dernière partie', `tes ${played} dernières parties`)}. Avant, il était de ${earliest}.`,
  charted: (played, date, lastDate) =>
    `${rounds(played)}, ${date === lastDate ? `le ${dayOf(date)}` : `du ${dayOf(date)} au ${dayOf(lastDate)}`}`,
  skillMeaning:
    'Le flair dit si tes coups étaient proches des meilleurs. Après une partie, appuie sur Tab pour comprendre.',
  modes: 'Jeux',
  topics: 'Thèmes',
  records: 'Records',
  noRecords: 'Tu n’as encore fini ni quête ni sprint. Tes records s’afficheront ici.',
  quests: 'Quêtes',
  sprints: 'Sprints',
  words: 'Mots',
  misses: 'Erreurs',
  topTen: 'Top 10',
  noTopTen: 'Pas encore de victoire. Celles de « Jouer », « Thèmes » et « Mot du jour » comptent ici.',
  ranked: 'Pour les séries et le meilleur score, seuls comptent « Jouer », « Thèmes » et « Mot du jour ».',
  played: 'Parties',
  won: 'Gagnées',
  wonShare: ({ won, played }) => `${formatNumber(won)} (${percent(won / played)})`,
  currentStreak: 'Série en cours',
  bestStreak: 'Meilleure série',
  bestScore: 'Meilleur score',
  averageScore: 'Score moyen',
  averageLives: 'Vies restantes (moy.)',
  dailyStreak: 'Série du mot du jour',
  days,
  stars: 'Étoiles',
  wonWithHints: 'Gagnées avec joker',
  hints: 'Jokers utilisés',
  byMisses: 'Victoires selon les erreurs',
  lost: 'perdues',
  recentScores: 'Derniers scores',
  mode: 'Jeu',
  difficulty: 'Niveau',
  topic: 'Thème',
  average: 'Moyenne',
  player: 'Nom',
  score: 'Score',
  word: 'Mot',
};
