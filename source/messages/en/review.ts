/** The review of a finished round. */
import type { Review, ReviewedGuess } from '../../engine/solver/review.ts';
import { count, formatNumber, percent, quoted } from './grammar.ts';

export const review = {
  title: (word: string): string => `Review: ${word}`,
  skill: 'Skill',
  luck: 'Luck',
  noGuess: 'You made no guess, so there is none to judge.',
  solver: ({ solverWon, solverMisses }: Review, misses: number): string =>
    `The solver would have ${solverWon ? 'won' : 'lost'} this word with ${count(solverMisses, 'miss', 'misses')}. You had ${misses}.`,
  columns: ['Guess', 'Words that fit', 'Chance', 'Best', 'Verdict'],
  fits: ({ before, after }: ReviewedGuess): string =>
    before + after === 0 ? 'none known' : `${formatNumber(before)} → ${formatNumber(after)}`,
  details: ({ before, after, chance, best }: ReviewedGuess): string =>
    `${formatNumber(before)} → ${formatNumber(after)}, ${percent(chance)} chance, best ${best}`,
  verdicts: {
    perfect: 'Perfect!',
    great: 'Great guess',
    dodged: 'Smart, but it dodged',
    unlucky: 'Smart, but unlucky',
    goodGuess: 'Good guess',
    goodTry: 'Good try',
    notBad: 'Not bad',
    lucky: 'Lucky!',
    impossible: 'No word fitted that',
    worthATry: 'Worth a try',
    longShot: 'A long shot',
  },
  dodgesTitle: 'How the host dodged',
  dodge: ({ guess, dodged, before, after }: ReviewedGuess): string =>
    `${guess}: it dropped ${quoted(dodged ?? '')}${before - after > 1 ? ` and ${formatNumber(before - after - 1)} more` : ''}`,
  hits: 'Hits',
  misses: (misses: number): string => count(misses, 'miss', 'misses'),
  hints: (hints: number): string => count(hints, 'hint'),
  bonus: 'Win bonus',
  score: 'Score',
  byPatterns: 'Where no known word fitted, the chances come from letter patterns.',
  revealed: 'A revealed letter has no row, but it rules out words too.',
  evil: 'An evil host picks its answers against you, so expect little luck.',
  meaning: 'Skill is how close your guesses came to the best ones. Luck is 50 when they hit as often as they should.',
};
