/** The first page of a week's results: a row for each pupil, and a column for each word. */
import { type ComponentProps, type ReactElement, useMemo } from 'react';
import type { Line } from '../../../../art/line.ts';
import type { Marks } from '../../../../homework/marking.ts';
import { isNameInDoubt, type Pupil } from '../../../../homework/pupils.ts';
import type { RollCall } from '../../../../homework/roll-call.ts';
import { MARKS } from '../../../../homework/word-mark.ts';
import { describeWarnings } from '../../../../messages/class-tables.ts';
import type { Translate } from '../../../../messages/translate-type.ts';
import { MARK_SYMBOLS } from '../../../components/marks.tsx';
import { Label, Paragraph, Spans } from '../../../components/text.tsx';
import { useLayout } from '../../../layout.ts';
import { useTranslate } from '../../../services.ts';
import { type GridRow, GridScreen } from '../grid.tsx';

type OwnGridProps = 'headings' | 'rows' | 'cellWidth' | 'emptyText' | 'scrollLabel' | 'below';

interface ResultsGridProps extends Omit<ComponentProps<typeof GridScreen>, OwnGridProps> {
  readonly marks: Marks;
  readonly rollCall: RollCall;
}

/** Returns a pupil's row as sentences, for a screen reader. */
function describePupil(t: Translate, { assignment, words }: Marks, pupil: Pupil): string {
  const { name, won, attempts } = pupil;
  const listWords = (mark: 'lost' | 'misspelt'): string[] =>
    words.filter(({ place }) => attempts[place]?.mark === mark).map(({ word }) => word);
  const misspelt = listWords('misspelt');
  return [
    t('classResults-spokenRow', { name, won, total: assignment.entries.length, lost: listWords('lost') }),
    ...(misspelt.length > 0 ? [t('classResults-spokenMisspelt', { words: misspelt })] : []),
    ...(pupil.finished ? [] : [t('classResults-statuses-unfinished')]),
    ...describeWarnings(t, pupil),
  ].join('. ');
}

/** Returns the line that explains the symbols that the grid has. */
function buildSymbolLegend(t: Translate, { pupils, words }: Marks): Line {
  const used = new Set(pupils.flatMap(({ attempts }) => words.map(({ place }) => attempts[place]?.mark ?? 'unplayed')));
  return ([...MARKS, 'unplayed'] as const)
    .filter((mark) => used.has(mark))
    .flatMap((mark): Line => [MARK_SYMBOLS[mark], [` ${t(`classResults-marks-${mark}`)}  `, 'faint']]);
}

/** Returns each word's heading: its answer, or the entry as it is written if another has the same answer. */
function listHeadings({ words }: Marks): string[] {
  const answers = words.map(({ word, answer = word }) => answer);
  return words.map(({ word, answer = word }) =>
    answers.indexOf(answer) === answers.lastIndexOf(answer) ? answer : word,
  );
}

/** Renders the grid, with the hardest word on the left, and below it what to check about the selected pupil. */
export function ResultsGrid({ marks, rollCall: { missing, unlisted }, ...gridProps }: ResultsGridProps): ReactElement {
  const t = useTranslate();
  const { isShort, isScreenReader } = useLayout();
  const { assignment, pupils, words } = marks;
  const headings = useMemo(() => listHeadings(marks), [marks]);
  const legend = useMemo(() => buildSymbolLegend(t, marks), [t, marks]);
  // A name that is not on the class list matters only while it could be a missing pupil's.
  const isUnlisted = ({ name }: Pupil): boolean => missing.length > 0 && unlisted.includes(name);
  const rows = pupils.map(
    (pupil): GridRow => ({
      name: pupil.name,
      score: t('classResults-outOf', { won: pupil.won, played: assignment.entries.length }),
      isFlagged: pupil.warnings.length > 0 || isUnlisted(pupil),
      getCell: (column) => MARK_SYMBOLS[pupil.attempts[words[column]?.place ?? -1]?.mark ?? 'unplayed'],
      describe: () => describePupil(t, marks, pupil),
    }),
  );
  const selected = pupils[gridProps.selection.index];
  const needsDecision = selected && (isNameInDoubt(selected) || isUnlisted(selected));
  const notes = [
    ...(needsDecision ? [t('classes-whoHint')] : []),
    ...(selected && isUnlisted(selected) ? [t('classes-notListed')] : []),
    ...(selected && !isScreenReader ? describeWarnings(t, selected) : []),
  ];
  const below = (
    <>
      {notes.length > 0 && <Paragraph tone="warm" maxRows={isShort ? 1 : 2}>{`! ${notes.join(' ')}`}</Paragraph>}
      {!isShort && missing.length > 0 && (
        <Label tone="warm">{t('classResults-missingNames', { names: missing })}</Label>
      )}
      {!isShort && !isScreenReader && <Spans line={legend} />}
    </>
  );
  return (
    <GridScreen
      {...gridProps}
      headings={headings}
      rows={rows}
      cellWidth={1}
      emptyText={t('classResults-nobody')}
      scrollLabel={t('classResults-moreWords')}
      below={below}
    />
  );
}
