/** The menu, and the screens for choosing what to play and who plays. */
import type { Topic } from '../../game/lists/topics.ts';
import { titled } from '../wording.ts';
import { count, formatNumber, quoted } from './grammar.ts';

export const listTitle = titled({ all: 'All words', dictionary: 'Dictionary', custom: 'Custom words' });

export const menu = {
  continue: { label: 'Continue', about: 'Go on with the waiting round' },
  continueIn: {
    daily: 'Go on with the daily word',
    practice: 'Go on with the practice word',
    evil: 'Go on with the evil round',
    homework: 'Go on with the homework',
    match: 'Go on with the match',
    quest: 'Go on with the quest',
    sprint: 'Go on with the sprint',
  },
  play: { label: 'Play', about: 'Guess a new word' },
  ownWords: { label: 'Play in English', about: 'Words and clues in English' },
  topics: { label: 'Topics', about: 'Pick a topic, and collect its stars' },
  quest: { label: 'Quest', about: 'Ten words, charms and an evil host' },
  daily: { label: 'Daily word', about: 'One word a day, the same for all' },
  // Beside the daily word, and beside More games.
  dailyNew: 'new',
  dailyDone: 'done',
  streak: (days: number): string => `streak ${days}`,
  due: (words: number): string => `${count(words, 'word')} due`,
  manyDue: (words: number): string => `${words}+ words due`,
  moreGames: { label: 'More games', about: 'Practice, a sprint, a match and more' },
  classroom: { label: 'Classroom', about: 'Homework, and a match of teams' },
  words: { label: 'Words', about: 'Edit or import your own lists' },
  statistics: { label: 'Statistics', about: 'Wins, streaks and the top ten' },
  settings: { label: 'Settings', about: 'Difficulty, rules, picture' },
  languages: { label: 'Language', about: 'For the menus, and for the words' },
  quit: { label: 'Quit', about: 'See you next time' },
  playing: (name: string): string => `Playing: ${name}`,
  // What its key does.
  changePlayer: 'player',
};

export const languages = {
  title: 'Language',
  menus: 'Which language for the menus?',
  words: 'Which language for the words?',
  auto: 'Like the computer',
};

export const moreGames = {
  title: 'More games',
  practice: {
    label: 'Practice',
    about: 'A word that you lost comes back at once, and again after 1, 3 and 7 days.',
  },
  noneDue: 'none due',
  reverse: { label: 'I guess your word', about: 'You think of a word, and the computer does the guessing.' },
  evil: {
    label: 'Evil hangman',
    about: 'The host keeps changing its word to dodge your guesses, but it never lies. Corner it!',
  },
};

export const topics = {
  title: 'Topics',
  play: 'play',
  progress: ({ won, total }: Topic): string => `${formatNumber(won)}/${formatNumber(total)}`,
  stars: (stars: number): string => count(stars, 'star'),
  about: ({ won, total, stars }: Topic): string =>
    `You have won ${formatNumber(won)} of ${count(total, 'word')}, and ${count(stars, 'star')}.`,
};

export const players = {
  title: 'Who is playing?',
  /** What a player is called until they give a name. */
  unnamed: 'Player',
  rounds: (played: number): string => count(played, 'round'),
  current: 'playing now',
  newPlayer: 'New player',
  add: 'add',
  rename: 'rename',
  delete: 'delete',
  name: 'Name',
  addHelp: 'Each player has their own stars, statistics and settings.',
  renameTitle: 'Rename player',
  renameHelp: 'Their stars and statistics stay theirs.',
  badName: (maxLength: number): string => `Type a name of 1 to ${maxLength} characters.`,
  deleteTitle: 'Delete player',
  deleteQuestion: (name: string, played: number): string =>
    `Delete ${quoted(name)} and their ${count(played, 'round')}? This cannot be undone.`,
  keep: 'No, keep them',
  confirmDelete: 'Yes, delete them',
};
