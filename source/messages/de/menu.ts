/** The menu, and the screens for choosing what to play and who plays, in German. */
import type { Messages } from '../messages.ts';
import { titled } from '../wording.ts';
import { formatNumber, quoted, rounds, stars, wordsDative } from './grammar.ts';

export const listTitle = titled({ all: 'Alle Wörter', dictionary: 'Wörterbuch', custom: 'Eigene Wörter' });

export const menu: Messages['menu'] = {
  continue: { label: 'Fortsetzen', about: 'Weiter mit der wartenden Runde' },
  continueIn: {
    daily: 'Weiter mit dem Tageswort',
    practice: 'Weiter mit dem Training',
    evil: 'Weiter mit dem fiesen Gegner',
    homework: 'Weiter mit der Hausaufgabe',
    match: 'Weiter mit dem Wettkampf',
    quest: 'Weiter mit dem Abenteuer',
    sprint: 'Weiter mit dem Sprint',
  },
  play: { label: 'Spielen', about: 'Errate ein neues Wort' },
  ownWords: { label: 'Auf Deutsch raten', about: 'Wörter und Hinweise auf Deutsch' },
  topics: { label: 'Themen', about: 'Wähle ein Thema und sammle Sterne' },
  quest: { label: 'Abenteuer', about: 'Zehn Wörter und ein fieser Gegner' },
  daily: { label: 'Tageswort', about: 'Jeden Tag ein Wort, für alle gleich' },
  dailyNew: 'neu',
  dailyDone: 'fertig',
  streak: (days) => `Serie ${days}`,
  due: (total) => `${formatNumber(total)} zu üben`,
  manyDue: (total) => `${total}+ zu üben`,
  moreGames: { label: 'Mehr Spiele', about: 'Training, Sprint, Wettkampf und mehr' },
  classroom: { label: 'Schule', about: 'Hausaufgaben und Wettkampf in Teams' },
  words: { label: 'Wörter', about: 'Eigene Listen ändern und importieren' },
  statistics: { label: 'Statistik', about: 'Siege, Serien und die Top 10' },
  settings: { label: 'Einstellungen', about: 'Stufe, Regeln, Bild' },
  languages: { label: 'Sprache', about: 'Für die Menüs und für die Wörter' },
  quit: { label: 'Beenden', about: 'Bis zum nächsten Mal!' },
  playing: (name) => `Es spielt: ${name}`,
  changePlayer: 'Spieler',
};

export const languages: Messages['languages'] = {
  title: 'Sprache',
  menus: 'Welche Sprache für die Menüs?',
  words: 'Welche Sprache für die Wörter?',
  auto: 'Wie der Computer',
};

export const moreGames: Messages['moreGames'] = {
  title: 'Mehr Spiele',
  practice: { label: 'Training', about: 'Ein verlorenes Wort kommt gleich wieder, dann nach 1, 3 und 7 Tagen.' },
  noneDue: 'nichts zu üben',
  reverse: { label: 'Ich rate dein Wort', about: 'Du denkst dir ein Wort aus, und der Computer rät.' },
  evil: { label: 'Fieser Gegner', about: 'Er wechselt ständig sein Wort, aber er lügt nie. Treib ihn in die Enge!' },
};

export const topics: Messages['topics'] = {
  title: 'Themen',
  play: 'spielen',
  progress: ({ won, total }) => `${formatNumber(won)}/${formatNumber(total)}`,
  stars,
  about: (topic) =>
    `Du hast ${formatNumber(topic.won)} von ${wordsDative(topic.total)} gelöst und ${stars(topic.stars)} gesammelt.`,
};

export const players: Messages['players'] = {
  title: 'Wer spielt?',
  unnamed: 'Spieler',
  rounds,
  current: 'spielt gerade',
  newPlayer: 'Jemand Neues',
  add: 'neu',
  rename: 'umbenennen',
  delete: 'löschen',
  name: 'Name',
  addHelp: 'Alle haben ihre eigenen Sterne, Statistiken und Einstellungen.',
  renameTitle: 'Namen ändern',
  renameHelp: 'Sterne und Statistik bleiben erhalten.',
  badName: (maxLength) => `Gib einen Namen mit 1 bis ${maxLength} Zeichen ein.`,
  deleteTitle: 'Spieler löschen',
  deleteQuestion: (name, played) =>
    `${quoted(name)} mit ${rounds(played)} löschen? Das lässt sich nicht rückgängig machen.`,
  keep: 'Nein, behalten',
  confirmDelete: 'Ja, löschen',
};
