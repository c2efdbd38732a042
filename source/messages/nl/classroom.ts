/** The Classroom, in Dutch. */
import type { Messages } from '../messages.ts';
import { count, formatNumber, hints, languageName, misses, plural, quoted, words } from './grammar.ts';
import { homeworkFault } from './problems.ts';

export const classroom: Messages['classroom'] = {
  title: 'Klaslokaal',
  doHomework: { label: 'Huiswerk maken', about: 'Voor leerlingen: open het bestand van je juf of meester.' },
  setHomework: { label: 'Huiswerk opgeven', about: 'Voor leerkrachten: maak van een lijst één bestand voor de klas.' },
  results: {
    label: 'Huiswerk nakijken',
    about: 'Voor leerkrachten: zie in de ingeleverde bestanden wie de woorden kent.',
  },
  pickList: 'Welke woorden?',
  listHelp: 'Een eigen lijst maak je bij Woorden in het menu.',
  words,
};

export const setHomework: Messages['setHomework'] = {
  title: 'Huiswerk opgeven',
  make: 'Bestand maken',
  makeAbout: (total, language) =>
    `${words(total)} in het ${languageName(language)}. Iedereen speelt elk woord één keer, op volgorde.`,
  name: { label: 'Titel', about: 'Dit zien de leerlingen boven elk woord.' },
  lives: { label: 'Levens', about: 'Na zoveel fouten is een woord verloren.' },
  accents: { label: 'Accenten', about: 'Soepel: e vindt ook ë. Precies: elk accent raad je apart.' },
  hints: 'Hints',
  hintLevels: {
    none: { label: 'Geen', about: 'Geen raadsel en geen hint: de leerlingen zien alleen streepjes.' },
    clue: { label: 'Raadsel', about: 'Het raadsel staat er meteen bij. Andere hints zijn er niet.' },
    all: {
      label: 'Alle',
      about: 'Het raadsel, en op verzoek een letter of de beste gok. Je ziet hoe vaak ze daarom vroegen.',
    },
  },
  fileAbout: (file) => `Wordt opgeslagen als ${file}`,
  fileIntro: 'Waar moet het bestand komen? Typ een map of een heel pad.',
  madeTitle: 'Het huiswerk staat klaar',
  madeAt: 'Stuur dit bestand naar je leerlingen:',
  tellTitle: 'Zeg erbij',
  tellPupils: (name) =>
    `Zet ${name} in Downloads. Start hangman, kies Klaslokaal en dan Huiswerk maken. Lever daarna het bestand in dat het spel noemt.`,
  afterwards: 'Zet de ingeleverde bestanden in één map en kies Huiswerk nakijken.',
  done: 'klaar',
};

export const doHomework: Messages['doHomework'] = {
  title: 'Mijn huiswerk',
  none: 'Geen huiswerk gevonden. Zet het bestand van school in Downloads.',
  another: 'Ander bestand openen…',
  lookedIn: 'Als het niet in deze map, in Downloads of op het bureaublad staat.',
  goOn: 'Ga verder waar je was gebleven.',
  isFinished: 'Kijk hoe het ging en maak je inleverbestand opnieuw.',
  fileIntro: 'Typ het pad van je huiswerkbestand, of sleep het hierheen.',
  cannotOpen: 'gaat niet open',
  progress: (played, total) => (played === 0 ? words(total) : played < total ? `${played} van ${total} af` : 'klaar'),
  who: 'Wie ben jij?',
  someoneElse: 'Iemand anders',
  nameHasBegun: 'Iemand met deze naam is al begonnen. Ben jij dat niet? Vul dan je naam aan.',
  nameIntro: (title) => `Huiswerk: ${title}`,
  name: 'Je naam',
  nameHelp: 'Typ je voor- en achternaam. Dan weet je juf of meester wie je bent.',
  start: 'start',
  handInSoFar: 'bestand maken van wat af is',
  verdict: (won, total) =>
    won === total
      ? `Goed gedaan! Je hebt ${total > 1 ? `alle ${total} woorden` : 'het woord'} geraden.`
      : `Klaar! Je hebt ${won} van ${words(total)} geraden.`,
  handInFile: (file) => `Lever dit bestand in: ${file}`,
  handIn: 'Lever dit bestand in:',
  inFolder: (folder) => `Het staat in ${folder}`,
  wordsTitle: 'Jouw woorden',
  toPractise: 'komt terug bij Oefenen',
  folderIntro: 'In welke map moet je bestand komen?',
  done: 'klaar',
  practise: 'oefenen',
  writeAgain: 'ergens anders opslaan',
};

export const classResults: Messages['classResults'] = {
  more: (files) => `en nog ${formatNumber(files)}`,
  title: 'Huiswerk nakijken',
  where: 'Waar staat het ingeleverde werk?',
  another: 'Andere map…',
  lookedIn: 'Als het niet in deze map, in Downloads of op het bureaublad staat.',
  folderIntro: 'Typ de map met het ingeleverde werk, of sleep die hierheen.',
  files: (files) => count(files, 'bestand', 'bestanden'),
  which: 'Welk huiswerk?',
  assignmentIntro: 'Dit huiswerk is op een andere computer opgegeven. Typ het pad van het .hangman-bestand.',
  handedIn: (pupils) => `${formatNumber(pupils)} ingeleverd`,
  grid: 'Klas',
  words: 'Woorden',
  missing: (pupils) => (pupils > 0 ? `Ontbreekt: ${formatNumber(pupils)}` : 'Ontbreekt'),
  skipped: (files) => `Telt niet: ${formatNumber(files)}`,
  toCheck: 'Nakijken',
  doubts: {
    misfit: 'Sommige zetten passen niet bij dit huiswerk. Misschien is een bewerkte kopie gespeeld.',
    sameName: 'Een ander resultaat heeft dezelfde naam: twee leerlingen, of een tweede poging.',
  },
  pupil: 'Leerling',
  word: 'Woord',
  status: 'Status',
  won: 'Goed',
  misses: 'Fouten',
  hints: 'Hints',
  averageMisses: 'Gem. fouten',
  outOf: (some, all) => `${formatNumber(some)}/${formatNumber(all)}`,
  statuses: { finished: 'af', unfinished: 'niet af', missing: 'ontbreekt' },
  outcomes: { won: 'geraden', hard: 'met moeite geraden', lost: 'niet geraden' },
  marks: { won: 'goed', hard: 'goed met 3+ fouten of hint', lost: 'fout', unplayed: 'niet gespeeld' },
  hardestFirst: 'Moeilijkste eerst:',
  spokenRow: (name, won, total, items) =>
    `${name}: ${won} van ${total} goed${items.length > 0 ? `; niet geraden: ${items.join(', ')}` : ''}`,
  nobody: 'Geen enkel bestand hier telt voor dit huiswerk.',
  missingNames: (names) => `Niet ingeleverd: ${names.join(', ')}`,
  unlisted: (names) => `Wel ingeleverd, maar niet duidelijk op de klassenlijst: ${names.join(', ')}`,
  noClass: 'Zien wie ontbreekt? Druk op c en vul de namen van je klas in.',
  nobodyMissing: (pupils) => `Niemand ontbreekt in je klas van ${formatNumber(pupils)}.`,
  missingOf: (missing, pupils) =>
    `In je klas van ${formatNumber(pupils)} ${plural(missing, 'leverde', 'leverden')} er ${formatNumber(missing)} niets in:`,
  classTitle: 'Je klas',
  classIntro: 'Typ de namen met komma’s ertussen, plak een lijst of typ het pad van een bestand.',
  names: 'Namen',
  rejected: (name, fault) => `${name} ${homeworkFault(fault)}.`,
  pupilSummary: (pupil, total) =>
    `${pupil.won} van ${words(total)} goed, met ${misses(pupil.misses)} en ${hints(pupil.hints)}. Een gok met ✗ was fout.`,
  wholeWord: quoted,
  hint: '(hint)',
  gaveUp: '(gaf op)',
  guesses: 'details',
  page: 'pagina',
  moreWords: 'meer woorden',
  saveCsv: 'CSV opslaan',
  newList: 'lijst van foute woorden',
  setClass: 'klassenlijst',
  saved: (file) => `Opgeslagen als ${file}`,
  missedEnding: 'herhalen',
  listMade: (name, total) =>
    `De lijst ${quoted(name)} bevat ${count(total, 'woord dat fout ging', 'woorden die fout gingen')}. Je vindt hem bij Woorden.`,
};
