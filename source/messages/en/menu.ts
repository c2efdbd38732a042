/** The menu, and the screens for choosing what to play and who plays. */
import type { ModeName } from '../../engine/results.ts';
import type { Titled, Topic } from '../../game/lists/topics.ts';
import { count, formatNumber, quoted } from './grammar.ts';

const OWN_TITLES = new Map(Object.entries({ all: 'All words', dictionary: 'Dictionary', custom: 'Custom words' }));

/** The title of a list. */
export function listTitle({ id, title }: Titled): string {
  return OWN_TITLES.get(id) ?? title;
}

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
  } as Partial<Record<ModeName, string>>,
  play: { label: 'Play', about: 'Guess a new word' },
  topics: { label: 'Topics', about: 'Pick a topic, and collect its stars' },
  quest: { label: 'Quest', about: 'Ten words, charms and an evil host' },
  daily: { label: 'Daily word', about: 'One word a day, the same for all' },
  dailyState: (isWon: boolean | undefined, streak: number): string =>
    `${isWon === undefined ? 'new' : isWon ? '✓ done' : '✗ done'}${streak > 0 ? `, streak ${streak}` : ''}`,
  due: (words: number, orMore = false): string => (orMore ? `${words}+ words due` : `${count(words, 'word')} due`),
  moreGames: { label: 'More games', about: 'Practice, a sprint, a match and more' },
  classroom: { label: 'Classroom', about: 'Homework, and a match of teams' },
  words: { label: 'Words', about: 'Edit or import your own lists' },
  statistics: { label: 'Statistics', about: 'Wins, streaks and the top ten' },
  settings: { label: 'Settings', about: 'Difficulty, language, picture' },
  quit: { label: 'Quit', about: 'See you next time' },
  playing: (name: string): string => `Playing: ${name}`,
  changePlayer: 'player',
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
