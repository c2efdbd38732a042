/** The word editor, with its forms and its import. */
import type { Cause } from '../../problems.ts';
import { capitalised, count, formatNumber, percent, quoted } from './grammar.ts';
import { because } from './problems.ts';

export const editor = {
  title: 'Words',
  position: (at: number, words: number): string =>
    words > 0 ? `${formatNumber(at)} of ${count(words, 'word')}` : count(0, 'word'),
  hidden: 'hidden',
  searchLabel: 'Search',
  noMatch: 'No word matches. Esc clears the search.',
  empty: 'No words here yet. Press a to add one, or i to import a file. ← → show the other lists.',
  unreadable: (cause: Cause): string =>
    `${capitalised(because(cause))}. Its words are left alone. ← → show the other lists.`,
  deleteTitle: 'Delete list',
  deleteQuestion: (name: string, words: number): string => `Delete ${quoted(name)} and its ${count(words, 'word')}?`,
  keep: 'No, keep it',
  confirmDelete: 'Yes, delete it',
  // What a change did.
  added: (word: string): string => `Added ${quoted(word)}.`,
  saved: (word: string): string => `Saved ${quoted(word)}.`,
  removed: (word: string): string => `Removed ${quoted(word)}.`,
  hid: (word: string): string => `Hid ${quoted(word)}.`,
  restored: (word: string): string => `Restored ${quoted(word)}.`,
  made: (name: string): string => `Made ${name}. Press a to add a word, or i to import a file.`,
  renamed: (name: string, language: string): string => `The list is now ${name}, in ${language}.`,
  deleted: (name: string): string => `Deleted ${name}.`,
  imported: (name: string, added: number, had: number): string =>
    `Added ${count(added, 'word')} to ${name}${had > 0 ? `; it already had ${formatNumber(had)}` : ''}.`,
  notSaved: (change: string): string => `Only until you quit: ${change}`,
  undoHint: 'u undoes it.',
  undone: (change: string): string => `Undone: ${change}`,
  // What keys do.
  list: 'list',
  play: 'play this list',
  add: 'add',
  import: 'import',
  edit: 'edit',
  remove: 'remove',
  hide: 'hide',
  restore: 'restore',
  undo: 'undo',
  search: 'search',
  done: 'done',
  clear: 'clear',
  newList: 'new list',
  rename: 'rename',
  deleteList: 'delete list',
  statistics: 'statistics',
};

export const entryForm = {
  addTitle: (list: string): string => `Add to ${list}`,
  editTitle: 'Edit',
  word: 'Word',
  wordHelp: 'A word or phrase, in any language.',
  nextHelp: 'Type the next word, or press Esc when you are done.',
  clue: 'Clue',
  clueHelp: 'A clue is optional. Enter saves.',
  clueShowsWord: (masked: string): string => `This clue holds its answer. Players will see: ${masked}`,
  done: 'done',
};

export const listForm = {
  newTitle: 'New list',
  renameTitle: 'Rename list',
  name: 'Name',
  nameHelp: 'Such as "week 12".',
  language: 'Language',
  languageHelp: (language: string): string => `Leave it empty for ${language}, or type another, such as French or sv.`,
};

export const listStatistics = {
  title: (list: string): string => `Statistics of ${list}`,
  words: 'Words',
  withClue: 'With a clue',
  shortest: 'Shortest',
  longest: 'Longest',
  meanLength: 'Mean length',
  byLength: 'Words by length',
  byLetter: 'Most used letters',
};

export const importing = {
  title: (list: string): string => `Import into ${list}`,
  intro:
    'Paste your words, type the path of a file, or drag one here. Text, CSV, Excel, Word, Quizlet, Anki and KVTML all work.',
  shortIntro: 'Paste words, or type a file path.',
  reading: (share: number): string => `Reading… ${percent(share)}`,
  word: 'Word',
  clue: 'Clue',
  skipped: 'Skipped',
  more: (rows: number): string => `and ${formatNumber(rows)} more`,
  layoutTitle: 'Read it as',
  // What keys do.
  read: 'read',
  saveAsNew: 'save as new list',
  swap: 'swap word and clue',
  keepTop: 'keep top line',
  skipTop: 'skip top line',
  otherLayout: 'other layout',
  nextSheet: 'next sheet',
};
