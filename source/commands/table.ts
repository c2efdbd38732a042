/** The table of all commands, with their flags and examples. It drives both parsing and `--help`. */
import type { Command, Flag } from './command.ts';

// The flags that several commands share.
const json: Flag = { help: 'print JSON' };
const plainRoundFlag: Flag = { help: 'play one round line by line, without the full screen' };
const plainGameFlag: Flag = { help: 'play line by line, without the full screen' };
const difficulty: Flag = { value: 'NAME', help: 'easy, medium or hard' };
const language: Flag = { value: 'TAG', help: "the words' language, such as fr or French" };
const interfaceFlag: Flag = { value: 'TAG', help: 'the language of the menus and messages, for this run' };
const player: Flag = { value: 'NAME', help: 'this player instead of the current one, for this run' };
const yes: Flag = { help: 'do not ask' };
const overwriteFlag: Flag = { help: 'replace the output file without asking' };
const listFlag = (help: string): Flag => ({ value: 'NAME', help });

/** The flags of the commands that report a class's marks. */
const reportFlags: Readonly<Record<string, Flag>> = {
  class: { value: 'FILE', help: 'a list of names, to show who is missing' },
  format: { value: 'txt|csv|xlsx', help: 'txt by default, unless the output ends in .csv or .xlsx' },
  output: { value: 'FILE', help: 'write to this file instead of printing' },
  yes: overwriteFlag,
  json,
};

/** The flags that override what the list reader would detect in a file. */
const readerFlags: Readonly<Record<string, Flag>> = {
  layout: {
    value: 'NAME',
    help: 'pairs, lines, alternate, questions, words, tab, quizlet, cards, comma, semicolon or pipe',
  },
  separator: { value: 'TEXT', help: 'what stands between word and clue, such as ::' },
  header: { value: 'yes|no', help: 'whether the first line is a title or header' },
  columns: { value: 'W[,C]', help: 'the columns of the word and the clue, such as 2,1 or B,A' },
  encoding: { value: 'NAME', help: 'such as utf-8, windows-1251 or shift_jis' },
  sheet: { value: 'NAME|N', help: 'the sheet of a workbook, by its name or counted from 1' },
  'cut-clues': { help: 'shorten clues of over 300 characters' },
};

/** The flags that choose which part of each entry is played. */
const answerFlags: Readonly<Record<string, Flag>> = {
  whole: { help: 'play entries as written, with their notes and alternatives' },
  commas: { help: 'a comma parts alternatives, of which the first is played' },
  'without-notes': { help: 'the usual way, for a list that has one of those two' },
};

// The modules that have the handlers of several commands.
const importPlay = () => import('./play.ts');
const importHomework = () => import('./homework.ts');
const importWordsBrowse = () => import('./words-browse.ts');
const importWordsEdit = () => import('./words-edit.ts');
const importPlayers = () => import('./players.ts');
const importSettings = () => import('./settings.ts');

/** The commands by name. The name of a subcommand has two words, such as `words add`. */
export const COMMANDS: Readonly<Record<string, Command>> = {
  play: {
    summary: 'Start a round; flags hold for this run only',
    flags: {
      word: { value: 'WORD', help: 'play this word; the round does not count' },
      list: { value: 'NAME|FILE', help: 'a list, or a file to play without importing it' },
      rules: { value: 'NAME', help: 'classic, budget or evil' },
      difficulty,
      lives: { value: 'N', help: 'auto, or 1 to 100' },
      language,
      seed: { value: 'TEXT', help: 'deal the same words in the same order on every computer' },
      continue: { help: 'go on with the latest waiting round or game' },
      player,
      plain: plainRoundFlag,
      interface: interfaceFlag,
      ...answerFlags,
      ...readerFlags,
    },
    examples: ['play --list animals --difficulty easy', 'play --list animals --seed friday', 'play --word fig --plain'],
    load: async () => (await importPlay()).runPlay,
  },
  quest: {
    summary: 'Start a quest: ten words on one pool of hearts',
    flags: {
      seed: { value: 'TEXT', help: 'get the same quest on every computer' },
      difficulty,
      language,
      stake: { value: 'N', help: 'add hardships, from 1 to 5; a win opens the next stake' },
      daily: { help: "play today's quest, the same for everyone" },
      continue: { help: 'go on with the waiting quest' },
      player,
      plain: plainGameFlag,
      interface: interfaceFlag,
    },
    examples: ['quest', 'quest --daily', 'quest --seed friday --difficulty easy'],
    load: async () => (await import('./quest.ts')).runQuest,
  },
  daily: {
    summary: 'Play the daily word',
    flags: {
      date: { value: 'YYYY-MM-DD', help: 'play that day; a past day does not count' },
      language,
      player,
      plain: plainRoundFlag,
      interface: interfaceFlag,
    },
    examples: ['daily', 'daily --date 2026-03-14 --language fr'],
    load: async () => (await importPlay()).runDaily,
  },
  practice: {
    summary: 'Play the words you lost',
    flags: { player, plain: plainRoundFlag, interface: interfaceFlag },
    examples: ['practice'],
    load: async () => (await importPlay()).runPractice,
  },
  homework: {
    summary: 'List the homework that was set on this computer',
    flags: { json },
    examples: ['homework', 'homework --json'],
    load: async () => (await importHomework()).runHomework,
  },
  'homework create': {
    summary: 'Make the file of an assignment from a list',
    flags: {
      list: { value: 'NAME|FILE', help: 'a list, or a file of words; needed' },
      output: { value: 'FILE', help: 'the file to write, such as week3.hangman; needed' },
      title: { value: 'TEXT', help: "the list's name by default" },
      language,
      activity: {
        value: 'hangman|spell|test',
        help: 'guess each word, look at it and type it, or type it from its clue; hangman by default',
      },
      picture: { value: 'NAME', help: 'balloons, snowman, gallows or none; balloons by default' },
      lives: { value: 'N', help: '1 to 100; 6 by default' },
      accents: { value: 'NAME', help: 'forgiving or exact; forgiving by default' },
      hints: { value: 'none|clue|all', help: 'clue, the default, shows each clue for free; all adds the paid hints' },
      yes: overwriteFlag,
      ...answerFlags,
      ...readerFlags,
    },
    examples: [
      'homework create --list week3.csv --title "Week 3" --output week3.hangman',
      'homework create --list spellings.txt --activity spell --output week4.hangman',
    ],
    load: async () => (await importHomework()).runHomeworkCreate,
  },
  'homework export': {
    operands: 'FILE',
    summary: 'Write an assignment as a web page or SCORM package',
    flags: {
      output: { value: 'OUT', help: 'a name that ends in .html for a page, or in .zip for a package; needed' },
      yes: overwriteFlag,
    },
    examples: ['homework export week3.hangman --output week3.html', 'homework export week3.hangman --output week3.zip'],
    load: async () => (await import('./homework-export.ts')).runHomeworkExport,
  },
  'homework play': {
    operands: 'FILE',
    summary: 'Do an assignment, and write the file to hand in',
    flags: {
      player: { value: 'NAME', help: 'the pupil; asked for on a terminal' },
      output: { value: 'FILE', help: 'the result file; beside the assignment by default' },
      yes: overwriteFlag,
      plain: plainGameFlag,
      interface: interfaceFlag,
    },
    examples: [
      'homework play week3.hangman',
      'homework play week3.hangman --player Robin --output robin.hangman-result',
    ],
    load: async () => (await import('./homework-play.ts')).runHomeworkPlay,
  },
  'homework results': {
    operands: 'FILE RESULT|FOLDER…',
    summary: "Show the class's results of an assignment",
    flags: reportFlags,
    examples: [
      'homework results week3.hangman handed-in --class 4b.txt',
      'homework results week3.hangman . --output week3.csv',
    ],
    load: async () => (await import('./homework-results.ts')).runHomeworkResults,
  },
  'homework markbook': {
    operands: 'RESULT|FOLDER…',
    summary: "Show a term's marks, by pupil and week",
    flags: reportFlags,
    examples: ['homework markbook autumn', 'homework markbook autumn --class 4b.txt --output autumn.xlsx'],
    load: async () => (await import('./homework-markbook.ts')).runHomeworkMarkbook,
  },
  words: {
    summary: 'Show the lists and their sizes',
    flags: { language, json },
    examples: ['words', 'words --language de'],
    load: async () => (await importWordsBrowse()).runWords,
  },
  'words show': {
    summary: "Show a list's entries at every level",
    flags: { list: listFlag('the list; all by default'), language, json },
    examples: ['words show --list space', 'words show --language es --json'],
    load: async () => (await importWordsBrowse()).runWordsShow,
  },
  'words add': {
    operands: 'WORD…',
    summary: 'Add words to a list',
    flags: {
      list: listFlag('the list, made if it is new; custom by default'),
      clue: { value: 'TEXT', help: 'the clue' },
      language,
    },
    examples: ['words add delta fjord', 'words add "ice age" --list geography --clue "A very long winter"'],
    load: async () => (await importWordsEdit()).runWordsAdd,
  },
  'words remove': {
    operands: 'WORD…',
    summary: 'Remove words, or hide built-in ones',
    flags: { list: listFlag('the list; all by default'), language },
    examples: ['words remove spider'],
    load: async () => (await importWordsEdit()).runWordsRemove,
  },
  'words restore': {
    operands: '[WORD…]',
    summary: 'Bring back hidden words, by default all of them',
    flags: { list: listFlag('only in this list'), language },
    examples: ['words restore spider', 'words restore'],
    load: async () => (await importWordsEdit()).runWordsRestore,
  },
  'words create': {
    operands: 'NAME',
    summary: 'Make an empty list',
    flags: { language },
    examples: ['words create "unit 4" --language es'],
    load: async () => (await importWordsEdit()).runWordsCreate,
  },
  'words rename': {
    operands: 'NAME [NEW-NAME]',
    summary: 'Rename a list, or change its language',
    flags: { language },
    examples: ['words rename "unit 4" "unit 5"', 'words rename "unit 5" --language fr'],
    load: async () => (await importWordsEdit()).runWordsRename,
  },
  'words delete': {
    operands: 'NAME',
    summary: 'Delete a list, after asking',
    flags: { yes },
    examples: ['words delete "unit 5" --yes'],
    load: async () => (await importWordsEdit()).runWordsDelete,
  },
  'words undo': {
    summary: 'Put back a list that was replaced or deleted',
    flags: { list: listFlag('the list; by default the one that was replaced or deleted last') },
    examples: ['words undo', 'words undo --list "unit 5"'],
    load: async () => (await importWordsEdit()).runWordsUndo,
  },
  'words import': {
    operands: 'FILE|-',
    summary: "Add a file's entries to a list",
    flags: {
      list: listFlag('the list, made if it is new; custom by default'),
      replace: { help: 'make the list equal to the file' },
      language,
      json,
      ...answerFlags,
      ...readerFlags,
    },
    examples: [
      'words import week12.xlsx --list week12',
      'words import vocab.csv --columns 2,1',
      'words import week12.xlsx --list week12 --replace',
    ],
    load: async () => (await import('./words-import.ts')).runWordsImport,
  },
  'words export': {
    summary: 'Print or write a list in a form that import reads back',
    flags: {
      list: listFlag('the list; custom by default'),
      format: { value: 'txt|csv', help: 'txt by default, unless the output ends in .csv' },
      output: { value: 'FILE', help: 'write to this file instead of printing' },
      yes: overwriteFlag,
      language,
      json,
    },
    examples: ['words export --list animals --output animals.csv'],
    load: async () => (await import('./words-export.ts')).runWordsExport,
  },
  'words sort': {
    operands: 'FILE|-',
    summary: 'Sort a list file and drop its duplicates',
    flags: { write: { help: 'replace the file instead of printing' }, language, json, ...readerFlags },
    examples: ['words sort week12.txt --write'],
    load: async () => (await import('./words-sort.ts')).runWordsSort,
  },
  'words stats': {
    operands: '[FILE|-]',
    summary: 'Describe a list file, or a list',
    flags: { list: listFlag('the list, if no file is named; all by default'), language, json, ...readerFlags },
    examples: ['words stats week12.txt', 'words stats --list phrases --json'],
    load: async () => (await importWordsBrowse()).runWordsStats,
  },
  stats: {
    summary: "Show the current player's statistics",
    flags: { player, json },
    examples: ['stats', 'stats --player Robin --json'],
    load: async () => (await import('./stats.ts')).runStats,
  },
  players: {
    summary: 'Show the players',
    flags: { json },
    examples: ['players', 'players --json'],
    load: async () => (await importPlayers()).runPlayers,
  },
  'players rename': {
    operands: 'OLD NEW',
    summary: 'Rename a player, who keeps their figures',
    examples: ['players rename Player Robin'],
    load: async () => (await importPlayers()).runPlayersRename,
  },
  'players delete': {
    operands: 'NAME',
    summary: 'Delete a player, after asking',
    flags: { yes },
    examples: ['players delete Robin --yes'],
    load: async () => (await importPlayers()).runPlayersDelete,
  },
  settings: {
    summary: "Show the current player's settings",
    flags: { json },
    examples: ['settings'],
    load: async () => (await importSettings()).runSettings,
  },
  'settings get': {
    operands: 'KEY',
    summary: 'Print the value of one setting',
    flags: { json },
    examples: ['settings get difficulty'],
    load: async () => (await importSettings()).runSettingsGet,
  },
  'settings set': {
    operands: 'KEY VALUE',
    summary: 'Change one setting; name switches to that player',
    examples: ['settings set picture snowman', 'settings set lives 10'],
    load: async () => (await importSettings()).runSettingsSet,
  },
  'settings reset': {
    summary: 'Put every setting back to its default',
    examples: ['settings reset'],
    load: async () => (await importSettings()).runSettingsReset,
  },
  'settings import': {
    operands: 'FILE',
    summary: "Take over the Python hangman's settings.ini",
    examples: ['settings import old/settings.ini'],
    load: async () => (await importSettings()).runSettingsImport,
  },
  solve: {
    operands: 'PATTERN|-',
    summary: 'Name the best next letter; - reads PATTERN [MISSED] lines',
    flags: {
      missed: { value: 'LETTERS', help: 'the letters that missed' },
      lives: { value: 'N', help: "the round's total; 6 by default" },
      dictionary: { value: 'FILE', help: 'solve with these words only' },
      language,
      json,
    },
    examples: ['solve _a__ --missed est', 'solve "_e_ _____" --json'],
    load: async () => (await import('./solve.ts')).runSolve,
  },
};
