/** The menu, the topics and the players, in Dutch. */
import type { Messages } from '../messages.ts';
import { titled } from '../wording.ts';
import { formatNumber, quoted, rounds, stars, words } from './grammar.ts';

export const listTitle = titled({ all: 'Alle woorden', dictionary: 'Woordenboek', custom: 'Eigen woorden' });

export const menu: Messages['menu'] = {
  continue: { label: 'Verder', about: 'Ga verder met je ronde' },
  continueIn: {
    daily: 'Ga verder met het dagwoord',
    practice: 'Ga verder met het oefenwoord',
    evil: 'Ga verder met gemeen galgje',
    homework: 'Ga verder met het huiswerk',
    match: 'Ga verder met de wedstrijd',
    quest: 'Ga verder met het avontuur',
    sprint: 'Ga verder met de sprint',
  },
  play: { label: 'Spelen', about: 'Raad een nieuw woord' },
  ownWords: { label: 'In het Nederlands', about: 'Speel met Nederlandse woorden' },
  topics: { label: 'Thema’s', about: 'Kies een thema en verzamel sterren' },
  quest: { label: 'Avontuur', about: 'Tien woorden, amuletten en een schurk' },
  daily: { label: 'Dagwoord', about: 'Elke dag één woord voor iedereen' },
  dailyNew: 'nieuw',
  dailyDone: 'klaar',
  streak: (days) => `reeks ${days}`,
  due: (total) => `${formatNumber(total)} te oefenen`,
  manyDue: (total) => `${total}+ te oefenen`,
  moreGames: { label: 'Meer spellen', about: 'Oefenen, sprint, wedstrijd en meer' },
  classroom: { label: 'Klaslokaal', about: 'Huiswerk en een wedstrijd in teams' },
  words: { label: 'Woorden', about: 'Maak of importeer je eigen lijsten' },
  statistics: { label: 'Statistieken', about: 'Scores, reeksen en de top tien' },
  settings: { label: 'Instellingen', about: 'Niveau, regels, plaatje' },
  languages: { label: 'Taal', about: 'Voor de menu’s en voor de woorden' },
  quit: { label: 'Afsluiten', about: 'Tot de volgende keer' },
  playing: (name) => `Nu speelt: ${name}`,
  changePlayer: 'speler',
};

export const languages: Messages['languages'] = {
  title: 'Taal',
  menus: 'Welke taal voor de menu’s?',
  words: 'Welke taal voor de woorden?',
  auto: 'Net als de computer',
};

export const moreGames: Messages['moreGames'] = {
  title: 'Meer spellen',
  practice: {
    label: 'Oefenen',
    about: 'Een woord dat je niet raadt, komt meteen terug, en na 1, 3 en 7 dagen weer.',
  },
  noneDue: 'nu niets',
  reverse: { label: 'Ik raad jouw woord', about: 'Jij bedenkt een woord en de computer moet raden.' },
  evil: {
    label: 'Gemeen galgje',
    about: 'De spelleider wisselt steeds van woord, maar liegt nooit. Zet hem klem!',
  },
};

export const topics: Messages['topics'] = {
  title: 'Thema’s',
  play: 'spelen',
  progress: ({ won, total }) => `${formatNumber(won)}/${formatNumber(total)}`,
  stars,
  about: (topic) =>
    `Je hebt ${formatNumber(topic.won)} van ${words(topic.total)} geraden en ${stars(topic.stars)} verdiend.`,
};

export const players: Messages['players'] = {
  title: 'Wie speelt er?',
  unnamed: 'Speler',
  rounds,
  current: 'speelt nu',
  newPlayer: 'Nieuwe speler',
  add: 'nieuw',
  rename: 'naam',
  delete: 'wissen',
  name: 'Naam',
  addHelp: 'Elke speler heeft eigen sterren, statistieken en instellingen.',
  renameTitle: 'Naam wijzigen',
  renameHelp: 'De sterren en statistieken blijven.',
  badName: (maxLength) => `Typ een naam van 1 tot ${maxLength} tekens.`,
  deleteTitle: 'Speler wissen',
  deleteQuestion: (name, played) => `Wil je ${quoted(name)} met ${rounds(played)} wissen? Dat is voor altijd.`,
  keep: 'Nee, laten staan',
  confirmDelete: 'Ja, wissen',
};
