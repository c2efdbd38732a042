/** A match: its set-up, its board and its end. */
import { WORD_BONUS } from '../../engine/match.ts';
import { count } from './grammar.ts';

export const match = {
  label: 'Match',
  about: 'Two to six teams or players take turns, on words from a list or typed in secret.',
  rules: `Teams take turns on one word, and share its lives. A hit scores a point for each place that it fills, and keeps the turn. A miss passes the turn on. Completing the word adds ${WORD_BONUS} points. If nobody finds a typed word, those go to the team that set it. Of two teams with the same points, the one with more words wins.`,
  // The set-up.
  start: { label: 'Start the match', about: 'A hit scores and keeps the turn. A miss passes it on.' },
  teams: { label: 'Teams', about: 'How many teams or players take part.' },
  team: (number: number): string => `Team ${number}`,
  /** Their colours. */
  teamNames: ['Red', 'Blue', 'Green', 'Gold', 'Pink', 'Cyan'],
  teamHelp: 'Press Enter to type a name.',
  nameHelp: (name: string): string => `A short name stands larger on the board. Leave it empty to keep ${name}.`,
  longName: (maxLength: number): string => `A name may have ${maxLength} characters.`,
  nameTaken: 'Another team has that name.',
  source: { label: 'Words from', about: 'A list, or words that the teams type for each other by turns.' },
  typed: {
    label: 'Secret words',
    detail: 'typed by turns',
    about: 'Each team in turn types a word, and the others guess it. Such a match is not saved.',
  },
  words: { label: 'Words', about: 'With a multiple of the number of teams, each begins equally often.' },
  clues: { label: 'Clues', about: "Whether each word's clue shows from the start." },
  shown: 'Shown',
  hidden: 'Hidden',
  waitingQuestion: (teams: readonly string[]): string =>
    `A match is waiting: ${teams.join(', ')}. A new one from a list takes its place.`,
  resume: 'Go on with it',
  another: 'Set up a new match',
  // A secret.
  secret: 'Secret',
  secretHelp: (setter: string): string => `${setter}, type a word or phrase. Everyone else, look away!`,
  clue: 'Clue',
  clueHelp: 'Optional. Everyone sees it from the start.',
  // The board.
  points: (name: string, points: number): string => `${name}: ${count(points, 'point')}`,
  takenBack: 'That guess was taken back.',
  // Leaving, and the end.
  leaveTitle: 'Stop the match?',
  notSaved: 'A match of secret words is not saved, so it cannot wait.',
  keepPlaying: 'Keep playing',
  pause: 'Leave it waiting under Continue',
  place: (place: number): string => `${place}.`,
  wordsWon: (words: number): string => count(words, 'word'),
  pointsWon: (points: number): string => count(points, 'point'),
  // What keys do.
  begin: 'start',
  undo: 'take back',
  stop: 'stop',
  rematch: 'rematch',
};
