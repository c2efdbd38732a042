/** What every screen has: the header, the names of the keys, and the help. */
import { PAR } from '../../engine/rules.ts';

export const frame = {
  name: 'HANGMAN',
  notSaving: 'Not saving',
  notAllSaved: 'Not all saved',
  changeLost: 'A change to the settings or the words could not be saved; check it next time.',
  tooSmall: (columns: number, rows: number): string =>
    `The window is too small. Make it at least ${columns}x${rows} to go on.`,
  labelled: (name: string, text: string): string => `${name}: ${text}`,
  more: '↓ more',
  file: 'File',
  folder: 'Folder',
  fileExists: (name: string): string => `There is already a file called ${name}.`,
  keepBoth: 'Keep both',
  replace: 'Replace it',
  // What keys do, in the footer.
  back: 'back',
  cancel: 'cancel',
  change: 'change',
  choose: 'choose',
  complete: 'complete',
  open: 'open',
  type: 'type',
  help: 'help',
  level: 'level',
  move: 'move',
  scroll: 'scroll',
  save: 'save',
  nextField: 'next',
  otherField: 'field',
};

export const keys = {
  enter: 'Enter',
  escape: 'Esc',
  tab: 'Tab',
  space: 'Space',
  backspace: 'Backspace',
  right: '→',
  pages: 'PgUp PgDn',
  quit: 'Ctrl+C',
  suspend: 'Ctrl+Z',
  // The letters that answer a question.
  yes: 'y',
  no: 'n',
};

export const help = {
  title: 'Help',
  keysTitle: 'Keys here',
  quit: 'quit',
  suspend: 'suspend',
  rulesTitle: 'Rules',
  rules:
    'Find the word one letter at a time. Each miss costs a life. A repeat costs nothing. Press Enter to type the whole word into the blanks; if it is wrong, that is one miss.',
  starsTitle: 'Stars',
  stars: [
    'A win.',
    'At most two misses, and no paid hint.',
    'Also no miss, or the whole word named with three or more letters hidden.',
  ],
  scoringTitle: 'Scoring',
  scoring: `Hits in a row build a combo. A hit scores the combo, plus the boost, for each place where the letter stands. A hint (Tab) costs the points of a miss, but no life. A win earns the bonus for each miss or hint fewer than ${PAR}. On easy, the clue is free.`,
  lives: 'Lives',
  boost: 'Boost',
  miss: 'Miss',
  bonus: 'Bonus',
  otherTitle: 'Other rules, in Settings',
  budget: 'Budget: you get two guesses for each hidden letter, 26 at most, and hits use them up too.',
  evil: 'Evil: the host has not chosen a word. It dodges your guesses for as long as it can, but it never lies.',
};
