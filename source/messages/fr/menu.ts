/** The menu, and the screens for choosing what to play and who plays, in French. */
import type { Messages } from '../messages.ts';
import { titled } from '../wording.ts';
import { characters, formatNumber, quoted, rounds, stars, words } from './grammar.ts';

/** A list's title. */
export const listTitle = titled({ all: 'Tous les mots', dictionary: 'Dictionnaire', custom: 'Mes mots' });

export const menu: Messages['menu'] = {
  continue: { label: 'Continuer', about: 'Reprends la partie en attente' },
  continueIn: {
    daily: 'Reprends le mot du jour',
    practice: 'Reprends tes révisions',
    evil: 'Reprends la partie contre le Filou',
    homework: 'Reprends ton devoir',
    match: 'Reprends le match',
    quest: 'Reprends ta quête',
    sprint: 'Reprends ton sprint',
  },
  play: { label: 'Jouer', about: 'Devine un nouveau mot' },
  ownWords: { label: 'Jouer en français', about: 'Des mots et des indices en français' },
  topics: { label: 'Thèmes', about: 'Choisis un thème, gagne ses étoiles' },
  quest: { label: 'Quête', about: 'Dix mots, des talismans et un Filou' },
  daily: { label: 'Mot du jour', about: 'Un mot par jour, le même pour tous' },
  dailyNew: 'nouveau',
  dailyDone: 'joué',
  streak: (days) => `série ${days}`,
  due: (total) => `${formatNumber(total)} à réviser`,
  manyDue: (total) => `${total}+ à réviser`,
  moreGames: { label: 'Autres jeux', about: 'Révisions, sprint, match et plus' },
  classroom: { label: 'En classe', about: 'Des devoirs et un match par équipes' },
  words: { label: 'Mots', about: 'Modifie ou importe tes listes' },
  statistics: { label: 'Statistiques', about: 'Victoires, séries et top 10' },
  settings: { label: 'Réglages', about: 'Niveau, règles, dessin' },
  languages: { label: 'Langue', about: 'Pour les menus et pour les mots' },
  quit: { label: 'Quitter', about: 'À bientôt !' },
  playing: (name) => `Profil : ${name}`,
  changePlayer: 'profil',
};

export const languages: Messages['languages'] = {
  title: 'Langue',
  menus: 'Quelle langue pour les menus ?',
  words: 'Quelle langue pour les mots ?',
  auto: 'Comme l’ordinateur',
};

export const moreGames: Messages['moreGames'] = {
  title: 'Autres jeux',
  practice: { label: 'Révisions', about: 'Un mot raté revient tout de suite, puis après 1, 3 et 7 jours.' },
  noneDue: 'rien à réviser',
  reverse: { label: 'Je devine ton mot', about: 'Tu penses à un mot, et c’est l’ordinateur qui devine.' },
  evil: { label: 'Contre le Filou', about: 'Il change de mot pour t’échapper, mais il ne ment jamais. Coince-le !' },
};

export const topics: Messages['topics'] = {
  title: 'Thèmes',
  play: 'jouer',
  progress: ({ won, total }) => `${formatNumber(won)}/${formatNumber(total)}`,
  stars,
  about: (topic) => `Tu as trouvé ${words(topic.won)} sur ${formatNumber(topic.total)} et gagné ${stars(topic.stars)}.`,
};

export const players: Messages['players'] = {
  title: 'Qui joue ?',
  unnamed: 'Anonyme',
  rounds,
  current: 'en jeu',
  newPlayer: 'Nouveau profil',
  add: 'ajouter',
  rename: 'renommer',
  delete: 'supprimer',
  name: 'Nom',
  addHelp: 'Chaque profil a ses étoiles, ses statistiques et ses réglages.',
  renameTitle: 'Renommer le profil',
  renameHelp: 'Il garde ses étoiles et ses statistiques.',
  badName: (maxLength) => `Tape un nom de 1 à ${characters(maxLength)}.`,
  deleteTitle: 'Supprimer le profil',
  deleteQuestion: (name, played) =>
    `Supprimer le profil ${quoted(name)}, qui compte ${rounds(played)} ? C’est définitif.`,
  keep: 'Non, le garder',
  confirmDelete: 'Oui, le supprimer',
};
