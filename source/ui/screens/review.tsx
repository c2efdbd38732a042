/** The review of a finished round, guess by guess. */
import { useIsScreenReaderEnabled } from 'ink';
import { type ReactElement, useState } from 'react';
import { type Review, type ReviewedGuess, reviewOf } from '../../engine/solver/review.ts';
import { type View, viewOf } from '../../engine/view.ts';
import { vocabularyNote, vocabularyOf } from '../../game/rounds/coach.ts';
import type { DealtRound } from '../../game/rounds/progress.ts';
import { count, formatNumber, percent } from '../../messages/en/grammar.ts';
import { useApp } from '../context.ts';
import { type Line, stack, table, wrap } from '../text.ts';
import type { Tone } from '../theme.ts';
import { Pager } from './pager.tsx';

const METER_WIDTH = 20;
const WIDE = 70;

function verdictOf({ quality, hit, chance, guess, best, dodged }: ReviewedGuess): readonly [string, Tone] {
  if (hit && quality >= 0.95) return [guess === best ? 'Perfect!' : 'Great guess', 'good'];
  if (quality >= 0.95) return [dodged ? 'Smart, but it dodged' : 'Smart, but unlucky', 'good'];
  if (quality >= 0.7) return [hit ? 'Good guess' : 'Good try', 'good'];
  if (hit) return [quality >= 0.4 ? 'Not bad' : 'Lucky!', 'plain'];
  if (chance === 0) return ['No word fitted that', 'bad'];
  return quality >= 0.4 ? ['Worth a try', 'plain'] : ['A long shot', 'bad'];
}

function meter(label: string, value: number, tone: Tone, isRead: boolean): Line {
  if (isRead) return [`${label} ${value} of 99`];
  const full = Math.round((METER_WIDTH * value) / 99);
  return [
    [`${label.padEnd(6)}${String(value).padStart(2)}  `, 'strong'],
    ['■'.repeat(full), tone],
    ['·'.repeat(METER_WIDTH - full), 'faint'],
  ];
}

/** A table where there is room for one, and otherwise a few lines to each guess. */
function guessLines(guesses: Review['guesses'], width: number): Line[] {
  const mark = ({ guess, hit }: ReviewedGuess): string => `${guess} ${hit ? '✓' : '✗'}`;
  const words = ({ before, after }: ReviewedGuess): string =>
    before + after === 0 ? 'none known' : `${formatNumber(before)} → ${formatNumber(after)}`;
  if (width < WIDE) {
    return guesses.flatMap((each): Line[] => [
      [[`${mark(each)}  `, 'strong'], verdictOf(each)],
      [[` ${words(each)}, ${percent(each.chance)} chance, best ${each.best}`, 'faint']],
    ]);
  }
  const rows = guesses.map((each) => [mark(each), words(each), percent(each.chance), each.best, verdictOf(each)[0]]);
  const toneOf = (row: number, column: number): Tone => {
    const guess = guesses[row - 1];
    return !guess ? 'accent' : column === 4 ? verdictOf(guess)[1] : 'plain';
  };
  return table([['Guess', 'Words that fit', 'Chance', 'Best', 'Verdict'], ...rows], toneOf, 18);
}

function linesOf(
  { guesses, skill, luck, solverMisses, solverWon }: Review,
  view: View,
  width: number,
  isRead: boolean,
): Line[] {
  const solver = `The solver would have ${solverWon ? 'won' : 'lost'} this word with ${count(solverMisses, 'miss', 'misses')}. You had ${view.score.misses}.`;
  const dodges = guesses.flatMap(({ guess, dodged, before, after }) =>
    dodged
      ? wrap(
          `${guess}: it dropped "${dodged}"${before - after > 1 ? ` and ${formatNumber(before - after - 1)} more` : ''}`,
          width,
        )
      : [],
  );
  const notes = [
    vocabularyNote(view.language),
    guesses.some(({ before }) => before === 0) && 'Where no known word fitted, the chances come from letter patterns.',
    view.turns.some(({ move }) => move.kind === 'reveal') &&
      'A revealed letter has no row, but it rules out words too.',
    view.rules === 'evil' && 'An evil host picks its answers against you, so expect little luck.',
    'Skill is how close your guesses came to the best ones. Luck is 50 when they hit as often as they should.',
  ];
  return stack([
    skill === null || luck === null
      ? wrap('You made no guess, so there is none to judge.', width)
      : [meter('Skill', skill, 'good', isRead), meter('Luck', luck, 'warm', isRead)],
    wrap(solver, width),
    guesses.length > 0 ? guessLines(guesses, width) : [],
    dodges.length > 0 ? [[['How the host dodged', 'accent']], ...dodges] : [],
    view.clue === null ? [] : wrap(`Clue: ${view.clue}`, width),
    notes.flatMap((note) => (note ? wrap(note, width, 'faint') : [])),
  ]);
}

/** Shows how well a game was played. */
export function ReviewScreen({ game }: { readonly game: DealtRound }): ReactElement {
  const { store, go } = useApp();
  const [review] = useState(() => reviewOf(vocabularyOf(store, game), game.round));
  const view = viewOf(game.round);
  const isRead = useIsScreenReaderEnabled();
  return (
    <Pager
      title={`Review: ${view.answer}`}
      lines={(width) => linesOf(review, view, width, isRead)}
      bindings={[{ keys: ['enter', 'tab'], run: go.back }]}
    />
  );
}
