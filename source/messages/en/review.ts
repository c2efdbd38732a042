/** The review of a finished round. */
import type { Dodge } from '../../engine/review/dodges.ts';
import type { Lesson } from '../../engine/review/lesson.ts';
import type { Tip, Verdict } from '../../engine/review/steps.ts';
import type { TurningPoint } from '../../engine/review/turning-point.ts';
import { compactPattern } from '../../engine/view.ts';
import { allOf, count, formatNumber, languageName, quoted } from './grammar.ts';

function timesInTen({ chance }: Tip): string {
  return chance >= 0.95 ? 'almost every time' : `${count(Math.max(1, Math.round(10 * chance)), 'time')} in 10`;
}

/** `topic` is missing where it had no part in the judging. */
function lesson(taught: Lesson, answer: string, topic?: string): string {
  const board = 'pattern' in taught ? compactPattern(taught.pattern) : '';
  const where = topic ? `With ${board} in ${topic}` : `With ${board}`;
  switch (taught.kind) {
    case 'spelling':
      return `So close! It is spelled ${answer}, not ${taught.guess}.`;
    case 'word':
      return `${where}, ${answer} was the likeliest.`;
    case 'letter':
      return taught.guess
        ? `With ${board}, ${taught.tip.letter} was a better guess than ${taught.guess}: ${taught.tip.letter} hits ${timesInTen(taught.tip)}.`
        : `With ${board}, ${taught.tip.letter} was worth a try: it hits ${timesInTen(taught.tip)}.`;
    case 'crowd':
      return `You guessed well, but ${allOf(taught.others)} fitted ${board} too.`;
    case 'sooner':
      return `${where}, you could already have named ${answer}.`;
    case 'sensible':
      return 'Even a good guess can miss, so keep choosing letters the way you did.';
    case 'wild':
      return 'Look at the letters that show, and think which could stand beside them.';
    case 'clue':
      return 'When you are stuck, press Tab and ask for the clue.';
    case 'name':
      return 'You knew it from the clue! Next time, press Enter and type the whole word.';
    case 'flawless':
      return 'Well played: not one miss!';
  }
}

function turningPoint(point: TurningPoint): string {
  if (point.kind === 'clue') return 'Turning point: the clue. You never missed after it.';
  if (point.kind === 'slump')
    return `Turning point: ${point.misses} misses in a row at ${compactPattern(point.pattern)}.`;
  const { step } = point;
  const move = step.judgement ? step.text : `the hint ${step.text}`;
  if (point.kind === 'opened')
    return `Turning point: ${move}, which ${step.turn.result === 'miss' ? 'ruled out the most' : `made it ${compactPattern(step.after.pattern)}`}.`;
  const { from, words } = point;
  return words.length <= 3
    ? `Turning point: ${move} left only ${allOf(words)}.`
    : `Turning point: ${move} cut ${formatNumber(from)} words down to ${formatNumber(words.length)}.`;
}

const verdicts: Readonly<Record<Verdict, string>> = {
  great: 'Great guess',
  good: 'Good guess',
  fair: 'Not bad',
  lucky: 'Lucky!',
  unlucky: 'Smart, but unlucky',
  goodTry: 'Good try',
  worthATry: 'Worth a try',
  longShot: 'A long shot',
  named: 'You named it!',
  misspelt: 'Almost!',
  known: 'You knew it',
  fromClue: 'From the clue',
  fromHint: 'After the hint',
};

export const review = {
  title: (word: string): string => `Review: ${word}`,
  lesson,
  turningPoint,
  unjudged: (language: string): string =>
    `The game knows no words like this one in ${languageName(language)}, so it shows your moves and judges none.`,
  skill: 'Skill',
  luck: 'Luck',
  noSkill: 'no guess to judge',
  noLuck: 'nothing was left to chance',
  noLuckWithClue: 'not counted with a clue',
  solver: ({ won, misses }: { readonly won: boolean; readonly misses: number }, yours: number): string =>
    won
      ? `The computer would have won ${misses === 0 ? 'without a miss' : `with ${count(misses, 'miss', 'misses')}`}. You had ${yours}.`
      : 'The computer would have lost this word.',
  columns: { move: 'Move', board: 'Board', chance: 'Chance', words: 'Words left', verdict: 'Verdict' },
  wordsLeft: (words: number, hasMore: boolean): string =>
    hasMore ? `${formatNumber(words)}+ words left` : `${count(words, 'word')} left`,
  verdicts,
  dodged: 'Smart, but it dodged',
  withBetter: (verdict: string, letter: string): string => `${verdict} · better: ${letter}`,
  spelledOut: 'Spelled it out',
  onlyOne: 'Only one word fitted',
  hint: 'Hint',
  hintsTaken: {
    clue: (): string => 'Showed the clue',
    reveal: (letter: string): string => `Showed ${letter}`,
    best: (): string => 'Told the best guess',
  },
  dodgesTitle: 'How the host dodged',
  dodge: ({ guess, word, more }: Dodge): string =>
    `${guess}: it dropped ${quoted(word)}${more > 0 ? ` and ${formatNumber(more)} more` : ''}`,
  hits: 'Hits',
  misses: (misses: number): string => count(misses, 'miss', 'misses'),
  hints: (hints: number): string => count(hints, 'hint'),
  bonus: 'Win bonus',
  score: 'Score',
  meaning:
    'A verdict, and your skill, say how close you came to the best guess for each board. Luck is 50 when guesses hit as often as they should.',
  withClue: 'Once the clue shows, a hit counts as knowing, and nothing counts as luck.',
  withHints: 'Each paid hint lowers your skill.',
  phrase: 'A phrase is judged word by word.',
  fewWords: (language: string): string => `The game knows few ${languageName(language)} words, so more may fit.`,
  evil: 'An evil host picks its answers against you, so expect little luck.',
};
