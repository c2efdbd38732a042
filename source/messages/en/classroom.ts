/** The Classroom: setting homework, doing it, and its results. */
import { type Pupil } from '../../homework/marking.ts';
import type { HomeworkFault } from '../../problems.ts';
import { count, formatNumber, languageName, quoted } from './grammar.ts';
import { homeworkFault } from './problems.ts';

export const classroom = {
  title: 'Classroom',
  doHomework: { label: 'Do my homework', about: 'For pupils: open the file that your teacher gave you.' },
  setHomework: { label: 'Set homework', about: 'For teachers: turn a word list into one file for the class.' },
  results: {
    label: 'Homework results',
    about: 'For teachers: see who learned the words, from the files that came back.',
  },
  pickList: 'Which words?',
  listHelp: 'To bring a list of your own, go to Words on the menu.',
  words: (words: number): string => count(words, 'word'),
};

export const setHomework = {
  title: 'Set homework',
  make: 'Make the file',
  makeAbout: (words: number, language: string): string =>
    `${count(words, 'word')} in ${languageName(language)}. Each pupil plays each once, in the list's order.`,
  name: { label: 'Title', about: 'What the pupils see above each word.' },
  lives: { label: 'Lives', about: 'How many misses lose a word.' },
  accents: { label: 'Accents', about: 'Forgiving: e also finds é. Exact: each accent must be guessed.' },
  hints: 'Hints',
  hintLevels: {
    none: { label: 'None', about: 'No clue and no hint: the pupils see only the blanks.' },
    clue: { label: 'Clue', about: "Each word's clue shows from the start. There are no other hints." },
    all: {
      label: 'All',
      about: 'The clue shows, and pupils may ask for a letter or the best guess. You see how often they did.',
    },
  },
  fileAbout: (file: string): string => `It is saved as ${file}`,
  fileIntro: 'Where shall the file go? Type a folder, or a whole path.',
  madeTitle: 'The homework is ready',
  madeAt: 'Send this file to your pupils:',
  tellTitle: 'Tell them',
  tellPupils: (name: string): string =>
    `Save ${name} in Downloads. Start hangman, and choose Classroom, then Do my homework. At the end, hand in the file that the game names.`,
  afterwards: 'Put the files that come back into one folder, and choose Homework results.',
  done: 'done',
};

export const doHomework = {
  title: 'My homework',
  none: "No homework was found. Save your teacher's file in Downloads.",
  another: 'Open another file…',
  lookedIn: 'For a file that is not in this folder, in Downloads or on the Desktop.',
  goOn: 'Go on where you stopped.',
  isFinished: 'See how you did, and get the file to hand in again.',
  fileIntro: "Type the path of your teacher's file, or drag it here.",
  cannotOpen: 'cannot be opened',
  progress: (played: number, total: number): string =>
    played === 0 ? count(total, 'word') : played < total ? `${played} of ${total} played` : 'finished',
  who: 'Who are you?',
  someoneElse: 'Someone else',
  nameHasBegun: 'Someone of this name has begun this homework. If that is not you, add to your name.',
  nameIntro: (title: string): string => `Homework: ${title}`,
  name: 'Your name',
  nameHelp: 'Type your first and last name, so that your teacher knows who you are.',
  start: 'start',
  handInSoFar: 'save a file of the words so far',
  // The ending.
  verdict: (won: number, total: number): string =>
    won === total
      ? `Well done! You found ${total > 1 ? `all ${total} words` : 'the word'}.`
      : `Finished! You found ${won} of ${count(total, 'word')}.`,
  handInFile: (file: string): string => `Hand in this file: ${file}`,
  handIn: 'Hand in this file:',
  inFolder: (folder: string): string => `It is in ${folder}`,
  wordsTitle: 'Your words',
  toPractise: 'try it again in Practice',
  folderIntro: 'Into which folder shall your file go?',
  // What keys do.
  done: 'done',
  practise: 'practise',
  writeAgain: 'save the file elsewhere',
};

export const classResults = {
  more: (files: number): string => `and ${formatNumber(files)} more`,
  title: 'Homework results',
  where: "Where are the pupils' files?",
  another: 'Another folder…',
  lookedIn: 'For files that are not in this folder, in Downloads or on the Desktop.',
  folderIntro: "Type the folder that holds the pupils' files, or drag it here.",
  files: (files: number): string => count(files, 'file'),
  which: 'Which homework?',
  assignmentIntro:
    'These results are of homework that was set on another computer. Type the path of its .hangman file.',
  handedIn: (pupils: number): string => `${count(pupils, 'pupil')} handed in`,
  // The pages.
  grid: 'Pupils',
  words: 'Words',
  missing: (pupils: number): string => (pupils > 0 ? `Missing: ${formatNumber(pupils)}` : 'Missing'),
  skipped: (files: number): string => `Skipped: ${formatNumber(files)}`,
  toCheck: 'To check',
  doubts: {
    misfit: 'Some moves do not fit this homework. It may have been played on an edited copy.',
    sameName: 'Another result has the same name: two pupils, or a second go.',
  },
  // The tables.
  pupil: 'Pupil',
  word: 'Word',
  status: 'Status',
  won: 'Won',
  misses: 'Misses',
  hints: 'Hints',
  averageMisses: 'Average misses',
  outOf: (some: number, all: number): string => `${formatNumber(some)}/${formatNumber(all)}`,
  statuses: { finished: 'finished', unfinished: 'unfinished', missing: 'missing' },
  outcomes: { won: 'won', hard: 'won with trouble', lost: 'lost' },
  marks: { won: 'won', hard: 'won with 3+ misses or a hint', lost: 'lost', unplayed: 'not played' },
  /** The words follow. */
  hardestFirst: 'Hardest first:',
  spokenRow: (name: string, won: number, total: number, items: readonly string[]): string =>
    `${name}: ${won} of ${total} won${items.length > 0 ? `; lost ${items.join(', ')}` : ''}`,
  nobody: 'No file here counts for this homework.',
  // Who is missing.
  missingNames: (names: readonly string[]): string => `Missing: ${names.join(', ')}`,
  unlisted: (names: readonly string[]): string =>
    `These names handed in, but are not clearly on the class list: ${names.join(', ')}`,
  noClass: 'To see who is missing, press c and give the names of your class.',
  nobodyMissing: (pupils: number): string => `Nobody is missing from your class of ${formatNumber(pupils)}.`,
  missingOf: (missing: number, pupils: number): string =>
    `${formatNumber(missing)} of your class of ${formatNumber(pupils)} handed nothing in:`,
  classTitle: 'Your class',
  classIntro: 'Type the names with commas between them, paste a list, or type the path of a file.',
  names: 'Names',
  rejected: (name: string, fault: HomeworkFault): string => `${name} ${homeworkFault(fault)}.`,
  // One pupil.
  pupilSummary: ({ won, misses, hints }: Pupil, total: number): string =>
    `${won} of ${count(total, 'word')} won, with ${count(misses, 'miss', 'misses')} and ${count(hints, 'hint')}. A guess with ✗ missed.`,
  wholeWord: quoted,
  hint: '(hint)',
  gaveUp: '(gave up)',
  // What keys do, and what came of it.
  guesses: 'guesses',
  page: 'page',
  moreWords: 'more words',
  saveCsv: 'save CSV',
  newList: 'list of missed words',
  setClass: 'class list',
  saved: (file: string): string => `Saved as ${file}`,
  /** Ends the name of the new list, after the homework's title. */
  missedEnding: 'missed',
  listMade: (name: string, words: number): string =>
    `The list ${quoted(name)} has the ${count(words, 'word')} that pupils lost. Find it under Words.`,
};
