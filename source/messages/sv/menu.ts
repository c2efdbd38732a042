/** The menu, and the screens for choosing what to play and who plays, in Swedish. */
import type { Messages } from '../messages.ts';
import { titled } from '../wording.ts';
import { formatNumber, quoted, rounds, stars, words } from './grammar.ts';

/** A list's title. */
export const listTitle = titled({ all: 'Alla ord', dictionary: 'Ordbok', custom: 'Egna ord' });

export const menu: Messages['menu'] = {
  continue: { label: 'Fortsätt', about: 'Fortsätt med omgången som väntar' },
  continueIn: {
    daily: 'Fortsätt med dagens ord',
    practice: 'Fortsätt med träningen',
    evil: 'Fortsätt mot Luringen',
    homework: 'Fortsätt med läxan',
    match: 'Fortsätt med matchen',
    quest: 'Fortsätt med äventyret',
    sprint: 'Fortsätt med sprinten',
  },
  play: { label: 'Spela', about: 'Gissa ett nytt ord' },
  ownWords: { label: 'Spela på svenska', about: 'Ord och ledtrådar på svenska' },
  topics: { label: 'Ämnen', about: 'Välj ett ämne och samla stjärnor' },
  quest: { label: 'Äventyr', about: 'Tio ord, amuletter och Luringen' },
  daily: { label: 'Dagens ord', about: 'Ett ord om dagen, samma för alla' },
  dailyNew: 'nytt',
  dailyDone: 'klart',
  streak: (days) => `svit ${days}`,
  due: (total) => `${words(total)} väntar`,
  manyDue: (total) => `${total}+ ord väntar`,
  moreGames: { label: 'Fler spel', about: 'Träning, sprint, match och mer' },
  classroom: { label: 'Klassrum', about: 'Läxor och matcher mellan lag' },
  words: { label: 'Ord', about: 'Ändra eller importera egna listor' },
  statistics: { label: 'Statistik', about: 'Vinster, sviter och tio i topp' },
  settings: { label: 'Inställningar', about: 'Nivå, regler, bild' },
  languages: { label: 'Språk', about: 'För menyerna och för orden' },
  quit: { label: 'Avsluta', about: 'Vi ses nästa gång!' },
  playing: (name) => `Nu spelar: ${name}`,
  changePlayer: 'spelare',
};

export const languages: Messages['languages'] = {
  title: 'Språk',
  menus: 'Vilket språk ska menyerna ha?',
  words: 'Vilket språk ska orden ha?',
  auto: 'Samma som datorn',
};

export const moreGames: Messages['moreGames'] = {
  title: 'Fler spel',
  practice: { label: 'Träning', about: 'Ord du inte klarade kommer igen direkt, och efter 1, 3 och 7 dagar.' },
  noneDue: 'inget väntar',
  reverse: { label: 'Jag gissar ordet', about: 'Du tänker på ett ord, och datorn får gissa.' },
  evil: { label: 'Luringen', about: 'Luringen byter ord för att smita undan, men ljuger aldrig. Fånga den!' },
};

export const topics: Messages['topics'] = {
  title: 'Ämnen',
  play: 'spela',
  progress: ({ won, total }) => `${formatNumber(won)}/${formatNumber(total)}`,
  stars,
  about: (topic) => `Du har klarat ${formatNumber(topic.won)} av ${words(topic.total)} och fått ${stars(topic.stars)}.`,
};

export const players: Messages['players'] = {
  title: 'Vem spelar?',
  unnamed: 'Spelare',
  rounds,
  current: 'spelar nu',
  newPlayer: 'Ny spelare',
  add: 'ny',
  rename: 'byt namn',
  delete: 'radera',
  name: 'Namn',
  addHelp: 'Varje spelare har egna stjärnor, egen statistik och egna inställningar.',
  renameTitle: 'Byt namn',
  renameHelp: 'Stjärnor och statistik finns kvar.',
  badName: (maxLength) => `Skriv ett namn med 1 till ${maxLength} tecken.`,
  deleteTitle: 'Radera spelare',
  deleteQuestion: (name, played) => `Vill du radera ${quoted(name)} med ${rounds(played)}? Det går inte att ångra.`,
  keep: 'Nej, behåll',
  confirmDelete: 'Ja, radera',
};
