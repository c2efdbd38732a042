/** The Classroom, in Swedish. */
import type { Messages } from '../messages.ts';
import { count, formatNumber, hints, languageName, misses, quoted, words } from './grammar.ts';
import { homeworkFault } from './problems.ts';

const pupils = (value: number): string => count(value, 'elev', 'elever');

export const classroom: Messages['classroom'] = {
  title: 'Klassrum',
  doHomework: { label: 'Gör min läxa', about: 'För elever: öppna filen som du fick av din lärare.' },
  setHomework: { label: 'Ge en läxa', about: 'För lärare: gör en ordlista till en fil för hela klassen.' },
  results: { label: 'Läxresultat', about: 'För lärare: se i de inlämnade filerna vilka som kan orden.' },
  pickList: 'Vilka ord?',
  listHelp: 'Egna listor lägger du till under Ord i menyn.',
  words,
};

export const setHomework: Messages['setHomework'] = {
  title: 'Ge en läxa',
  make: 'Skapa filen',
  makeAbout: (total, language) =>
    `${words(total)} på ${languageName(language)}. Eleverna spelar varje ord en gång, i listans ordning.`,
  name: { label: 'Titel', about: 'Det eleverna ser ovanför varje ord.' },
  lives: { label: 'Liv', about: 'Efter så här många missar är ordet förlorat.' },
  accents: { label: 'Accenter', about: 'Snällt: e hittar också é. Noga: varje accent måste gissas.' },
  hints: 'Tips',
  hintLevels: {
    none: { label: 'Inga', about: 'Ingen ledtråd och inga tips: eleverna ser bara luckorna.' },
    clue: { label: 'Ledtråd', about: 'Ledtråden syns från början. Andra tips finns inte.' },
    all: {
      label: 'Alla',
      about: 'Ledtråden syns, och eleverna kan be om en bokstav eller bästa gissningen. Du ser hur ofta.',
    },
  },
  fileAbout: (file) => `Den sparas som ${file}`,
  fileIntro: 'Var ska filen sparas? Skriv en mapp eller en hel sökväg.',
  madeTitle: 'Läxan är färdig',
  madeAt: 'Skicka den här filen till eleverna:',
  tellTitle: 'Säg så här',
  tellPupils: (name) =>
    `Spara ${name} i Hämtade filer. Starta hangman, välj Klassrum och sedan Gör min läxa. Lämna till sist in filen som spelet visar.`,
  afterwards: 'Lägg de inlämnade filerna i samma mapp och välj Läxresultat.',
  done: 'klar',
};

export const doHomework: Messages['doHomework'] = {
  title: 'Min läxa',
  none: 'Ingen läxa hittades. Spara filen från din lärare i Hämtade filer.',
  another: 'Öppna en annan fil…',
  lookedIn: 'Om filen inte är i den här mappen, i Hämtade filer eller på skrivbordet.',
  goOn: 'Fortsätt där du slutade.',
  isFinished: 'Se hur det gick och få filen att lämna in en gång till.',
  fileIntro: 'Skriv sökvägen till lärarens fil, eller dra hit filen.',
  cannotOpen: 'kan inte öppnas',
  progress: (played, total) => (played === 0 ? words(total) : played < total ? `${played} av ${words(total)}` : 'klar'),
  who: 'Vem är du?',
  someoneElse: 'Någon annan',
  nameHasBegun: 'Någon med det här namnet har redan börjat. Är det inte du, lägg till något i ditt namn.',
  nameIntro: (title) => `Läxa: ${title}`,
  name: 'Ditt namn',
  nameHelp: 'Skriv ditt för- och efternamn, så att läraren vet vem du är.',
  start: 'starta',
  handInSoFar: 'spara en fil med orden hittills',
  verdict: (won, total) =>
    won === total
      ? `Bra jobbat! Du klarade ${total > 1 ? `alla ${total} orden` : 'ordet'}.`
      : `Färdigt! Du klarade ${won} av ${words(total)}.`,
  handInFile: (file) => `Lämna in den här filen: ${file}`,
  handIn: 'Lämna in den här filen:',
  inFolder: (folder) => `Den ligger i ${folder}`,
  wordsTitle: 'Dina ord',
  toPractise: 'försök igen i Träning',
  folderIntro: 'I vilken mapp ska din fil sparas?',
  done: 'klar',
  practise: 'träna',
  writeAgain: 'spara filen på annan plats',
};

export const classResults: Messages['classResults'] = {
  more: (files) => `och ${formatNumber(files)} till`,
  title: 'Läxresultat',
  where: 'Var finns elevernas filer?',
  another: 'En annan mapp…',
  lookedIn: 'Om filerna inte är i den här mappen, i Hämtade filer eller på skrivbordet.',
  folderIntro: 'Skriv sökvägen till mappen med elevernas filer, eller dra hit mappen.',
  files: (files) => count(files, 'fil', 'filer'),
  which: 'Vilken läxa?',
  assignmentIntro: 'Läxan skapades på en annan dator. Skriv sökvägen till dess .hangman-fil.',
  handedIn: (total) => `${pupils(total)} har lämnat in`,
  grid: 'Elever',
  words: 'Ord',
  missing: (total) => (total > 0 ? `Saknas: ${formatNumber(total)}` : 'Saknas'),
  skipped: (files) => `Räknas inte: ${formatNumber(files)}`,
  toCheck: 'Kontrollera',
  doubts: {
    misfit: 'Några drag passar inte den här läxan. Den kan ha spelats på en ändrad kopia.',
    sameName: 'Ett annat resultat har samma namn: två elever, eller ett andra försök.',
  },
  pupil: 'Elev',
  word: 'Ord',
  status: 'Status',
  won: 'Rätt',
  misses: 'Missar',
  hints: 'Tips',
  averageMisses: 'Missar i snitt',
  outOf: (some, all) => `${formatNumber(some)}/${formatNumber(all)}`,
  statuses: { finished: 'klar', unfinished: 'inte klar', missing: 'saknas' },
  outcomes: { won: 'rätt', hard: 'rätt med besvär', lost: 'fel' },
  marks: { won: 'rätt', hard: 'rätt med tips eller 3+ missar', lost: 'fel', unplayed: 'inte spelat' },
  hardestFirst: 'Svårast först:',
  spokenRow: (name, won, total, items) =>
    `${name}: ${won} av ${total} rätt${items.length > 0 ? `; klarade inte ${items.join(', ')}` : ''}`,
  nobody: 'Ingen fil här räknas till den här läxan.',
  missingNames: (names) => `Saknas: ${names.join(', ')}`,
  unlisted: (names) => `Har lämnat in, men går inte att hitta säkert på klasslistan: ${names.join(', ')}`,
  noClass: 'Tryck på c och skriv in klassens namn, så ser du vilka som saknas.',
  nobodyMissing: (total) => `Ingen saknas i din klass med ${pupils(total)}.`,
  missingOf: (missing, total) => `${formatNumber(missing)} av ${pupils(total)} har inte lämnat in:`,
  classTitle: 'Din klass',
  classIntro: 'Skriv namnen med komma emellan, klistra in en lista eller skriv sökvägen till en fil.',
  names: 'Namn',
  rejected: (name, fault) => `${name} ${homeworkFault(fault)}.`,
  pupilSummary: (pupil, total) =>
    `${pupil.won} av ${words(total)} rätt, med ${misses(pupil.misses)} och ${hints(pupil.hints)}. ✗ betyder miss.`,
  wholeWord: quoted,
  hint: '(tips)',
  gaveUp: '(gav upp)',
  guesses: 'gissningar',
  page: 'sida',
  moreWords: 'fler ord',
  saveCsv: 'spara CSV',
  newList: 'lista med svåra ord',
  setClass: 'klasslista',
  saved: (file) => `Sparades som ${file}`,
  missedEnding: 'svåra ord',
  listMade: (name, total) =>
    `Listan ${quoted(name)} har ${words(total)} som någon elev inte klarade. Du hittar den under Ord.`,
};
