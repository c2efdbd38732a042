/** The screen with one pupil's guesses for each word. */

import { Box } from 'ink';
import { memo, type ReactElement } from 'react';
import { type Line, type Span, spanText } from '../../../../art/line.ts';
import { stringWidth } from '../../../../art/text-width.ts';
import type { Turn } from '../../../../engine/round.ts';
import type { WordAttempt } from '../../../../homework/mark-result.ts';
import type { Marks } from '../../../../homework/marking.ts';
import type { Pupil } from '../../../../homework/pupils.ts';
import { describeWarnings } from '../../../../messages/class-tables.ts';
import type { Translate } from '../../../../messages/translate-type.ts';
import { bindKey } from '../../../bindings.ts';
import { Column } from '../../../components/column.tsx';
import { MARK_SYMBOLS } from '../../../components/marks.tsx';
import { Pager } from '../../../components/pager.tsx';
import { Paragraph, Spans } from '../../../components/text.tsx';
import { useAvailableSize } from '../../../layout.ts';
import { useTranslate } from '../../../services.ts';
import { packIntoRows, truncate } from '../../../text.ts';

interface GuessListProps {
  readonly marks: Marks;
  readonly pupil: Pupil;
}

interface PupilGuessesProps extends GuessListProps {
  readonly onClose: () => void;
}

/** The width of the mark's symbol and its space before a word, plus the gap after the word. */
const WORD_PADDING = 4;

/** Returns a turn in short form: the letter or word that was guessed, a hint, or giving up. */
function formatTurn(t: Translate, { move, result, letters }: Turn): Span {
  const isGuess = 'text' in move;
  if (!isGuess) return [t(result === 'resigned' ? 'classResults-gaveUp' : 'classResults-hint'), 'warm'];
  const guess = move.kind === 'word' ? t('classResults-wholeWord', { word: move.text }) : (letters[0]?.letter ?? '');
  return result === 'miss' ? [`✗${guess}`, 'bad'] : guess;
}

/** Returns all that a pupil did with a word. In a test, a word that was not asked by its clue says so first. */
function formatGoes(t: Translate, { assignment }: Marks, { prompt, goes }: WordAttempt): Span[] {
  const isRemarkable = assignment.activity === 'test' && prompt !== undefined && prompt !== 'clue';
  const tries = goes().flatMap(({ round, refusedWords = [] }) => [
    ...refusedWords.map((word): Span => [`✗${t('classResults-wholeWord', { word })}`, 'bad']),
    ...round.turns.map((turn) => formatTurn(t, turn)),
  ]);
  return isRemarkable ? [[t(`classResults-prompts-${prompt}`), 'faint'], ...tries] : tries;
}

function joinWithSpaces(spans: readonly Span[]): Line {
  return spans.flatMap((span, index) => (index === 0 ? [span] : [' ', span]));
}

/**
 * Renders each word with its guesses. It is memoized, because replaying the rounds on every scroll would be too slow.
 */
const GuessList = memo(({ marks, pupil }: GuessListProps): ReactElement => {
  const t = useTranslate();
  const { width } = useAvailableSize();
  const words = marks.assignment.entries.map(({ word }) => truncate(word, Math.floor(width / 3)));
  const wordWidth = Math.max(...words.map((word) => stringWidth(word))) + WORD_PADDING;
  const guessesWidth = width - wordWidth;
  return (
    <Column>
      {pupil.attempts.map((attempt, wordIndex) => {
        const guesses = formatGoes(t, marks, attempt);
        return (
          <Box key={wordIndex} flexShrink={0}>
            <Box width={wordWidth} flexShrink={0}>
              <Spans line={[MARK_SYMBOLS[attempt.mark], ' ', [words[wordIndex] ?? '', 'strong']]} />
            </Box>
            <Column maxWidth={guessesWidth}>
              {packIntoRows(guesses, spanText, guessesWidth, 1).map((row, rowIndex) => (
                <Spans key={rowIndex} line={joinWithSpaces(row)} />
              ))}
            </Column>
          </Box>
        );
      })}
    </Column>
  );
});

/** Shows a pupil's totals and warnings, and each word that the pupil played, in the assignment's order. */
export function PupilGuesses({ marks, pupil, onClose }: PupilGuessesProps): ReactElement {
  const t = useTranslate();
  const { won, misses, hints, handIns } = pupil;
  const { activity, entries } = marks.assignment;
  return (
    <Pager
      title={pupil.name}
      bindings={[{ keys: ['enter'], run: onClose }]}
      escape={bindKey('escape', t('frame-back'), onClose)}
    >
      <Paragraph>
        {t(`classResults-${activity === 'hangman' ? 'pupil' : 'spelling'}Summary`, {
          won,
          misses,
          hints,
          total: entries.length,
        })}
      </Paragraph>
      {handIns.length > 1 && <Paragraph>{t('classResults-joined', { attempts: handIns.length })}</Paragraph>}
      {describeWarnings(t, pupil).map((warning) => (
        <Paragraph key={warning} tone="warm">
          {warning}
        </Paragraph>
      ))}
      <GuessList marks={marks} pupil={pupil} />
    </Pager>
  );
}
