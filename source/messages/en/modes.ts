/** What the game modes say. */

import { QUEST_WORDS } from '../../engine/quest/plan.ts';
import { SOLVER_LIVES } from '../../engine/solver/reverse.ts';
import type { ModeName } from '../../game/modes/all.ts';
import type { Heading, SimpleNews } from '../../game/modes/news.ts';
import { signed, worded } from '../wording.ts';
import { allOf, count, quoted } from './grammar.ts';
import { quest } from './quest.ts';
import { sprint } from './sprint.ts';

export const modes: Readonly<Record<ModeName, string>> = {
  play: 'Play and Topics',
  evil: 'Evil hangman',
  daily: 'Daily word',
  archive: 'Past daily word',
  practice: 'Practice',
  word: 'Chosen word',
  homework: 'Homework',
  match: 'Match',
  quest: quest.title,
  sprint: sprint.title,
};

/** The name of what is being played. */
export const heading = worded<Heading>({
  daily: ({ number }) => `Daily #${number}`,
  practice: ({ due }) => (due > 0 ? `Practice: ${count(due, 'word')} due` : modes.practice),
  wordOf: ({ number, total }) => `Word ${number} of ${total}`,
  chosenWord: modes.word,
  match: modes.match,
  quest: modes.quest,
  sprint: modes.sprint,
});

/** How a game stands. */
export const news = worded<SimpleNews>({
  dailyStreak: ({ days }) => `Daily streak: ${count(days, 'day')}.`,
  practiceLeft: ({ left }) => `${count(left, 'word')} left to practise.`,
  restsFor: ({ days }) => `This word comes back ${days > 1 ? `in ${days} days` : 'tomorrow'}.`,
  learnt: 'You have learnt this word!',
  noneDue: 'No more words are due today. Well done!',
  sameWordNext: 'The only word to practise is the one that you have just seen. It sticks better after a break.',
  nothingToPractise: 'No words to practise. Play some rounds: each word that you lose comes back here.',
  wordsToGo: ({ left }) => (left > 0 ? `${count(left, 'word')} to go.` : 'That was the last word!'),
  toPractise: ({ answers }) => `These words wait in Practice: ${answers.join(', ')}.`,
  finished: ({ won, total, file }) => `Finished: ${won} of ${count(total, 'word')} won. Hand in this file: ${file}`,
  turn: ({ name }) => `${name}, your turn!`,
  wordFound: ({ name, points }) => `${name} got it! Bonus ${signed(points)}`,
  setterScores: ({ name, points }) => `Nobody got it. ${name} ${signed(points)}`,
  nobodyFound: 'Nobody got it.',
  standing: ({ place, name, points, words }) => `${place}. ${name}: ${count(points, 'point')}, ${count(words, 'word')}`,
  winners: ({ winners }) =>
    winners.length > 1 ? `A draw between ${allOf(winners)}!` : `The winner: ${winners.join('')}!`,
  bestScore: ({ score }) => `New record: best score, ${score}!`,
  bestStreak: ({ wins }) => `New record: ${wins} wins in a row!`,
  finishedElsewhere: 'This word was finished in another window, so this go does not count.',
  // The quest's.
  questSeed: ({ seed }) => `Quest ${seed}`,
  questGoal: 'Win ten words before your hearts run out: they are your lives. Type /word GUESS to name a whole word.',
  fork: ({ number }) => `Which way to word ${number}?`,
  shop: 'Buy one charm, and as many hearts as you like.',
  rareLetters: ({ rare }) => `Rare letters: ${rare.join(' ')}`,
  earned: ({ coins }) => `This word paid ${count(coins, 'coin')} in all.`,
  questEnd: ({ words }) => `Quest ${words === QUEST_WORDS ? 'complete' : 'over'}: ${words} of ${QUEST_WORDS} words`,
});

/** Answers to a mode's questions. */
export const options = {
  playOn: 'Play a new word',
  practiseOn: 'Go on practising',
  playAgain: 'Play it again (does not count)',
  endMatch: 'End it now, and see who won',
};

export const waiting = {
  title: 'A round is waiting',
  question: 'If you start another word, the waiting round will count as given up.',
  resume: 'Continue the waiting round',
  giveUp: 'Give it up and start another',
  // After a game has ended.
  playOn: 'Play a round',
  back: 'Back',
};

function whereIs(places: readonly string[]): string {
  return places.length === 0 ? 'is not there' : `is letter ${places.join(' and ')}`;
}

export const reverse = {
  title: 'I guess your word',
  rules: `You think of a word, and I guess its letters. If your word has my letter, mark every place where it stands, then press Enter. If not, just press Enter. You win if I miss ${SOLVER_LIVES} times.`,
  askLength: 'Think of a word, and keep it secret. How many letters does it have?',
  length: 'Letters',
  lengthHelp: 'Type a number. Short words are the hardest for me!',
  badLength: (min: number, max: number): string => `Type only the number of letters, from ${min} to ${max}.`,
  question: (letter: string): string => `Does your word have the letter ${letter}?`,
  yesOrNo: 'Yes: ← → and Space mark each place. No: just press Enter.',
  where: 'Where? ← → move, and Space marks a place. Or n for no.',
  anyMore: 'Mark any more, then press Enter.',
  place: (place: number): string => `Place ${place}`,
  known: (words: number): string =>
    words > 0 ? `I know ${count(words, 'word that fits', 'words that fit')}.` : 'No word I know fits. Let me guess!',
  solved: (word: string): string => `Got it! Your word is: ${word}`,
  beaten: 'You win! I am out of lives. Press Enter and tell me your word.',
  askWord: 'You win! What was your word?',
  word: 'Word',
  wordHelp: 'I will check it against your answers.',
  wrongLength: (word: string, length: number, told: number): string =>
    `${quoted(word)} has ${count(length, 'letter')}, and you told me ${told}. Check the spelling.`,
  /** `said` and `truth` are the letter's places. */
  wrongReply: (word: string, letter: string, said: readonly string[], truth: readonly string[]): string =>
    `Hmm! You said ${letter} ${whereIs(said)}, but in ${quoted(word)} it ${whereIs(truth)}.`,
  allFits: (word: string): string => `${quoted(word)} fits every answer you gave. Well played!`,
  isNew: 'That word is new to me.',
  learnt: 'Added. I will know it next time.',
  learn: 'Add it to the custom words',
  playAgain: 'Play again',
  // What keys do.
  start: 'start',
  mark: 'mark',
  markPlace: 'mark that place',
  done: 'done',
  no: 'no',
  undo: 'undo',
  again: 'again',
  tell: 'tell me',
};
