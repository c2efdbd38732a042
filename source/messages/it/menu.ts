/** The menu and its screens, in Italian. */
import type { Messages } from '../messages.ts';
import { titled } from '../wording.ts';
import { formatNumber, quoted, rounds, stars, words } from './grammar.ts';

export const listTitle = titled({ all: 'Tutte le parole', dictionary: 'Dizionario', custom: 'Le mie parole' });

export const menu: Messages['menu'] = {
  continue: { label: 'Continua', about: 'Riprendi la partita in sospeso' },
  continueIn: {
    daily: 'Riprendi la parola del giorno',
    practice: 'Riprendi la parola da ripassare',
    evil: 'Riprendi la partita contro il mago',
    homework: 'Riprendi i compiti',
    match: 'Riprendi la sfida',
    quest: "Riprendi l'avventura",
    sprint: 'Riprendi lo sprint',
  },
  play: { label: 'Gioca', about: 'Indovina una nuova parola' },
  ownWords: { label: 'Gioca in italiano', about: 'Parole e indizi in italiano' },
  topics: { label: 'Argomenti', about: 'Scegline uno e raccogli le sue stelle' },
  quest: { label: 'Avventura', about: 'Dieci parole, amuleti e un mago' },
  daily: { label: 'Parola del giorno', about: 'Una parola al giorno, uguale per tutti' },
  dailyNew: 'nuova',
  dailyDone: 'fatta',
  streak: (days) => `serie ${days}`,
  due: (total) => `${formatNumber(total)} da rifare`,
  manyDue: (total) => `${total}+ da rifare`,
  moreGames: { label: 'Altri giochi', about: 'Ripasso, sprint, sfida e altro' },
  classroom: { label: 'In classe', about: 'Compiti e sfide a squadre' },
  words: { label: 'Parole', about: 'Modifica o importa le tue liste' },
  statistics: { label: 'Statistiche', about: 'Vittorie, serie e classifica' },
  settings: { label: 'Impostazioni', about: 'Difficoltà, regole, disegno' },
  languages: { label: 'Lingua', about: 'Per i menu e per le parole' },
  quit: { label: 'Esci', about: 'Alla prossima!' },
  playing: (name) => `Gioca: ${name}`,
  changePlayer: 'chi gioca',
};

export const languages: Messages['languages'] = {
  title: 'Lingua',
  menus: 'In che lingua vuoi i menu?',
  words: 'In che lingua vuoi le parole?',
  auto: 'Come il computer',
};

export const moreGames: Messages['moreGames'] = {
  title: 'Altri giochi',
  practice: { label: 'Ripasso', about: 'Una parola che hai perso torna subito, e poi dopo 1, 3 e 7 giorni.' },
  noneDue: 'nessuna parola',
  reverse: { label: 'Indovino io', about: 'Tu pensi una parola e il computer prova a indovinarla.' },
  evil: {
    label: 'Mago dispettoso',
    about: 'Il mago cambia parola per schivare le tue lettere, ma non dice mai bugie. Acchiappalo!',
  },
};

export const topics: Messages['topics'] = {
  title: 'Argomenti',
  play: 'gioca',
  progress: ({ won, total }) => `${formatNumber(won)}/${formatNumber(total)}`,
  stars,
  about: (topic) => `Hai trovato ${words(topic.won)} su ${formatNumber(topic.total)} e vinto ${stars(topic.stars)}.`,
};

export const players: Messages['players'] = {
  title: 'Chi gioca?',
  unnamed: 'Giocatore',
  rounds,
  current: 'sta giocando',
  newPlayer: 'Nuovo giocatore',
  add: 'aggiungi',
  rename: 'rinomina',
  delete: 'elimina',
  name: 'Nome',
  addHelp: 'Ognuno ha le sue stelle, statistiche e impostazioni.',
  renameTitle: 'Cambia nome',
  renameHelp: 'Stelle e statistiche non si perdono.',
  badName: (maxLength) => `Scrivi un nome da 1 a ${maxLength} caratteri.`,
  deleteTitle: 'Elimina giocatore',
  deleteQuestion: (name, played) => `Eliminare ${quoted(name)}, che ha ${rounds(played)}? Non si potrà annullare.`,
  keep: 'No, non eliminare',
  confirmDelete: 'Sì, elimina',
};
