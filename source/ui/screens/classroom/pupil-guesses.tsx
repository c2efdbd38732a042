/** One pupil's guesses, word by word. */

import { Box } from 'ink';
import { memo, type ReactElement } from 'react';
import stringWidth from 'string-width';
import { type Line, type Span, spanText } from '../../../art/line.ts';
import type { Turn } from '../../../engine/round.ts';
import type { Marks, Pupil } from '../../../homework/marking.ts';
import type { Translate } from '../../../messages/translate-type.ts';
import { bindKey } from '../../bindings.ts';
import { Column } from '../../components/column.tsx';
import { Pager } from '../../components/pager.tsx';
import { Paragraph, Spans } from '../../components/text.tsx';
import { useAvailableSize } from '../../layout.ts';
import { useTranslate } from '../../services.ts';
import { packIntoRows, truncate } from '../../text.ts';
import { SIGNS } from './grid.tsx';

interface GuessesProps {
  readonly marks: Marks;
  readonly pupil: Pupil;
}

/** The columns of a word's sign and of the gap after the word. */
const AROUND_WORD = 4;

function describe(t: Translate, { move, result, letters }: Turn): Span {
  if (!('text' in move)) return [result === 'resigned' ? t('classResults-gaveUp') : t('classResults-hint'), 'warm'];
  const guess = move.kind === 'word' ? t('classResults-wholeWord', { word: move.text }) : (letters[0]?.letter ?? '');
  return result === 'miss' ? [`✗${guess}`, 'bad'] : guess;
}

/** Playing the rounds back is too slow to do for each key that scrolls. */
const Guesses = memo(({ marks, pupil }: GuessesProps): ReactElement => {
  const t = useTranslate();
  const { width } = useAvailableSize();
  const words = marks.assignment.entries.map(({ word }) => truncate(word, Math.floor(width / 3)));
  const wordWidth = Math.max(...words.map((word) => stringWidth(word))) + AROUND_WORD;
  return (
    <Column>
      {pupil.attempts.map(({ mark, round }, place) => {
        const guesses = round().turns.map((turn) => describe(t, turn));
        return (
          <Box key={place} flexShrink={0}>
            <Box width={wordWidth} flexShrink={0}>
              <Spans line={[SIGNS[mark], ' ', [words[place] ?? '', 'strong']]} />
            </Box>
            <Column maxWidth={width - wordWidth}>
              {packIntoRows(guesses, spanText, width - wordWidth, 1).map((row, at) => (
                <Spans key={at} line={row.flatMap((guess): Line => [' ', guess]).slice(1)} />
              ))}
            </Column>
          </Box>
        );
      })}
    </Column>
  );
});

/** Shows each word that they played, in the order of the assignment. */
export function PupilGuesses({ marks, pupil, onClose }: GuessesProps & { readonly onClose: () => void }): ReactElement {
  const t = useTranslate();
  return (
    <Pager
      title={pupil.name}
      bindings={[{ keys: ['enter'], run: onClose }]}
      escape={bindKey('escape', t('frame-back'), onClose)}
    >
      <Paragraph>{t('classResults-pupilSummary', { ...pupil, total: marks.assignment.entries.length })}</Paragraph>
      {pupil.doubts.map((doubt) => (
        <Paragraph key={doubt} tone="warm">
          {t(`classResults-doubts-${doubt}`)}
        </Paragraph>
      ))}
      <Guesses marks={marks} pupil={pupil} />
    </Pager>
  );
}
