/** The word editor, with its forms and its import. */
import type { Cause } from '../../problems.ts';
import { allOf, capitalised, count, formatNumber, languageName, percent, quoted } from './grammar.ts';
import { because } from './problems.ts';
import { few } from './reader.ts';

function difference(added: number, changed: number, removed: number): string {
  return `${formatNumber(added)} added, ${formatNumber(changed)} changed, ${formatNumber(removed)} removed`;
}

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
  renamed: (name: string, language: string): string => `The list is now ${name}, in ${languageName(language)}.`,
  deleted: (name: string): string => `Deleted ${name}.`,
  imported: (name: string, added: number, had: number): string =>
    `Added ${count(added, 'word')} to ${name}${had > 0 ? `; it already had ${formatNumber(had)}` : ''}.`,
  replaced: (name: string, added: number, changed: number, removed: number): string =>
    `Replaced the words of ${name}: ${difference(added, changed, removed)}.`,
  notSaved: (change: string): string => `Only until you quit: ${change}`,
  undoHint: 'u undoes it.',
  undone: (change: string): string => `Undone: ${change}`,
  // What keys do.
  list: 'list',
  play: 'play this list',
  add: 'add',
  import: 'import',
  export: 'export',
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
  languageHelp: (language: string): string =>
    `Leave it empty for ${languageName(language)}, or type another, such as French or sv.`,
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
  title: 'Import',
  intro:
    'Paste your words, type the path of a file, or drag one here. Text, CSV, Excel, Word, Markdown, JSON, Quizlet, Anki and KVTML all work.',
  shortIntro: 'Paste words, or type a file path.',
  reading: (share: number): string => `Reading… ${percent(share)}`,
  // The preview.
  previewTitle: 'Check the words',
  ticked: (words: number): string => count(words, 'word'),
  /** `format` is one of the reader's. */
  readAs: (format: string): string => `Read as ${format}.`,
  oneSheet: 'Only the sheet in view is taken.',
  emptySheet: 'This sheet is empty. ← → show the others.',
  word: 'Word',
  clue: 'Clue',
  column: (number: number, name = ''): string => (name ? `${number}: ${name}` : `column ${number}`),
  takenFrom: (heading: string, name: string): string => `${heading} (${name})`,
  leftOut: (name: string): string => `Left out (${name})`,
  // Its questions.
  questions: {
    word: 'Which column has the words?',
    clue: 'Which column has the clues?',
    layout: 'Read it as',
    separator: 'Separator',
    encoding: 'Which letters does it have?',
  },
  allColumns: 'all of them',
  noClues: 'no clues',
  ownSeparator: 'with a separator that I type…',
  separator: 'Separator',
  separatorHelp: 'Type what stands between each word and its clue, such as ::',
  encodings: {
    'UTF-8': 'Any, from a newer program',
    'Windows-1252': 'Western, from Windows',
    Macintosh: 'Western, from an old Mac',
    'Windows-1250': 'Central European',
    'Windows-1257': 'Baltic',
    'Windows-1254': 'Turkish',
    'Windows-1251': 'Cyrillic',
    'Windows-1253': 'Greek',
    'Windows-1255': 'Hebrew',
    'Windows-1256': 'Arabic',
    Shift_JIS: 'Japanese',
    GB18030: 'Chinese',
    'EUC-KR': 'Korean',
  },
  // Where the words go.
  saveTitle: (words: number): string => `Save ${count(words, 'word')}`,
  addTo: (list: string): string => `Add to ${list}`,
  addAbout: (added: number, had: number): string =>
    `Adds ${count(added, 'word')}.${had > 0 ? ` The list has ${formatNumber(had)} of them already; their clues stay as they are.` : ''}`,
  makeNew: 'Make a new list',
  makeNewAbout: 'It gets a name and a language of its own.',
  replace: (list: string): string => `Replace ${list}`,
  /** `items` are the words that would go. */
  replaceAbout: (added: number, changed: number, items: readonly string[]): string =>
    `You can undo this. ${difference(added, changed, items.length)}${items.length > 0 ? `: ${allOf(few(items.map(quoted)))}` : ''}.`,
  // What keys do.
  read: 'read',
  goOn: 'next',
  tick: 'tick',
  untick: 'untick',
  sheet: 'sheet',
  wordColumn: 'word column',
  clueColumn: 'clue column',
  swap: 'swap them',
  layout: 'other layout',
  encoding: 'fix odd letters',
};

export const exporting = {
  title: (list: string): string => `Export ${list}`,
  intro: 'Type a name for the file. End it in .csv for a spreadsheet, or in .txt for plain text.',
  done: (words: number, file: string): string => `Wrote ${count(words, 'word')} to ${file}.`,
};
