/** The pages of a week's results that follow the grid. */
import path from 'node:path';
import { memo, type ReactElement } from 'react';
import { listShownWords, type Marks } from '../../../../homework/marking.ts';
import type { RollCall } from '../../../../homework/roll-call.ts';
import { describeMisspellings, describeWarnings } from '../../../../messages/class-tables.ts';
import { printable } from '../../../../words/entry.ts';
import { Section } from '../../../components/pager.tsx';
import { Table } from '../../../components/table.tsx';
import { Paragraph } from '../../../components/text.tsx';
import { useTranslate } from '../../../services.ts';
import { MAX_FILES_SHOWN, MoreFilesNote } from '../skipped-files.tsx';
import { WordNotes } from '../word-notes.tsx';

const NO_BREAK_SPACE = '\u00a0';

/** Lists the words, the hardest first, each with how many won it and how it was misspelt. */
export const WordsPage = memo(({ marks }: { readonly marks: Marks }): ReactElement => {
  const t = useTranslate();
  const isHangman = marks.assignment.activity === 'hangman';
  const rows = marks.words.map((word) => ({
    cells: [word.word, t('classResults-outOf', word), ...(isHangman ? [t.decimal(word.averageMisses)] : [])],
    // A count stays on the line of its misspelling.
    note: describeMisspellings(t, word).replaceAll(' (', `${NO_BREAK_SPACE}(`),
  }));
  const hasMisspellings = rows.some(({ note }) => note !== '');
  const headings = {
    cells: [t('classResults-word'), t('classResults-won'), ...(isHangman ? [t('classResults-averageMisses')] : [])],
    note: hasMisspellings ? t('classResults-writtenAs') : '',
  };
  const shownWords = listShownWords(marks);
  return (
    <>
      <WordNotes headings={headings} rows={rows} numericColumns={[1, 2]} />
      {shownWords.length > 0 && <Paragraph>{t('classResults-shownFirst', { words: shownWords })}</Paragraph>}
    </>
  );
});

interface MissingPageProps extends RollCall {
  /** How many names the class list has. It is 0 if there is no class list. */
  readonly classSize: number;
}

/** Lists the pupils on the class list who have not handed in a result. */
export function MissingPage({ classSize, missing, unlisted }: MissingPageProps): ReactElement {
  const t = useTranslate();
  if (missing.length === 0) {
    const text = classSize > 0 ? t('classResults-nobodyMissing', { pupils: classSize }) : t('classResults-noClass');
    return <Paragraph>{text}</Paragraph>;
  }
  return (
    <>
      <Paragraph>{t('classResults-missingOf', { missing: missing.length, pupils: classSize })}</Paragraph>
      <Table rows={missing.map((name) => [[name, 'warm']])} />
      {unlisted.length > 0 && <Paragraph>{t('classResults-unlisted', { names: unlisted })}</Paragraph>}
    </>
  );
}

/** Lists the results that count but have a warning. File paths are shown relative to `folder`. */
export function ToCheckPage({ marks, folder }: { readonly marks: Marks; readonly folder: string }): ReactElement {
  const t = useTranslate();
  const flaggedPupils = marks.pupils.filter(({ warnings }) => warnings.length > 0);
  return (
    <>
      {flaggedPupils.slice(0, MAX_FILES_SHOWN).map((pupil, index) => {
        const score = t('classResults-outOf', { won: pupil.won, played: marks.assignment.entries.length });
        return (
          <Section key={index} title={`${pupil.name} ${score}`}>
            <Paragraph tone="faint">{printable(path.relative(folder, pupil.file))}</Paragraph>
            <Paragraph>{describeWarnings(t, pupil).join(' ')}</Paragraph>
          </Section>
        );
      })}
      <MoreFilesNote fileCount={flaggedPupils.length} />
    </>
  );
}
