/** The results grid, with a row for each pupil and a column for each word. */
import type { ReactElement, ReactNode } from 'react';
import stringWidth from 'string-width';
import type { Line, Span } from '../../../art/line.ts';
import type { WordAttempt } from '../../../homework/mark-result.ts';
import type { MarkedWord, Marks, Pupil } from '../../../homework/marking.ts';
import type { Translate } from '../../../messages/translate-type.ts';
import { type Bindings, bindKey, bindLeftRight } from '../../bindings.ts';
import { Column } from '../../components/column.tsx';
import { Screen, type ScreenProps } from '../../components/screen.tsx';
import { MARKER_WIDTH, type Selection, SelectLines } from '../../components/select.tsx';
import { Label, Paragraph, Spans } from '../../components/text.tsx';
import { useLayout } from '../../layout.ts';
import { useTranslate } from '../../services.ts';
import { padToWidth } from '../../text.ts';

/** The symbol for each mark. They differ in shape, so that the grid can be read without colour. */
export const MARK_SYMBOLS: Readonly<Record<WordAttempt['mark'] | 'unplayed', Span>> = {
  won: ['✓', 'good'],
  hard: ['~', 'warm'],
  lost: ['✗', 'bad'],
  unplayed: ['·', 'faint'],
};

/** Shown after the score of a result that the teacher should check. */
const WARNING_SYMBOL: Span = ['!', 'warm'];

const GAP = 2;
const NO_BREAK_SPACE = '\u00a0';

interface GridScreenProps extends Omit<ScreenProps, 'children'> {
  /** What to render above the grid. */
  readonly above: ReactNode;
  readonly marks: Marks;
  /** The names of the pupils who have not handed in a result. */
  readonly missing: readonly string[];
  readonly selection: Selection;
  /** The index in `marks.words` of the first visible word. */
  readonly scrollOffset: number;
  readonly onScroll: (scrollOffset: number) => void;
  readonly onOpenPupil: (pupil: Pupil) => void;
}

interface WordColumn extends MarkedWord {
  readonly heading: string;
  /** The column's width, including the space after it. */
  readonly width: number;
}

interface ColumnLayout {
  readonly wordColumns: readonly WordColumn[];
  readonly visibleCount: number;
  /** Whether the headings are numbers instead of the words. */
  readonly isNumbered: boolean;
}

/** Uses the words as headings if they all fit. Otherwise the columns are numbered, and may need scrolling. */
function layOutColumns(words: readonly MarkedWord[], availableWidth: number): ColumnLayout {
  const namedColumns = words.map((entry) => ({ ...entry, heading: entry.word, width: stringWidth(entry.word) + GAP }));
  const totalWidth = namedColumns.reduce((sum, { width }) => sum + width, 0);
  if (totalWidth <= availableWidth) return { wordColumns: namedColumns, visibleCount: words.length, isNumbered: false };
  const digits = Math.max(2, String(words.length).length);
  const width = digits + 1;
  const wordColumns = words.map((entry, index) => ({ ...entry, heading: String(index + 1).padStart(digits), width }));
  return { wordColumns, visibleCount: Math.max(1, Math.floor(availableWidth / width)), isNumbered: true };
}

/** Returns a pupil's row as sentences, for a screen reader. */
function describePupil(t: Translate, { assignment, words }: Marks, { name, won, attempts, warnings }: Pupil): string {
  const lost = words.filter(({ place }) => attempts[place]?.mark === 'lost').map(({ word }) => word);
  const summary = t('classResults-spokenRow', { name, won, total: assignment.entries.length, lost });
  const warningTexts = warnings.map((warning) => t(`classResults-warnings-${warning}`));
  return [summary, ...warningTexts].join('. ');
}

/** Returns a pupil's marks, each centred under its column's heading. */
function buildMarkCells({ attempts }: Pupil, wordColumns: readonly WordColumn[]): Line {
  return wordColumns.flatMap(({ place, heading, width }) => {
    const indent = Math.floor(stringWidth(heading) / 2);
    const symbol = MARK_SYMBOLS[attempts[place]?.mark ?? 'unplayed'];
    return [' '.repeat(indent), symbol, ' '.repeat(width - indent - 1)];
  });
}

/** Returns the line that explains the symbols. */
function buildSymbolLegend(t: Translate): Line {
  const markNames = Object.keys(MARK_SYMBOLS) as (keyof typeof MARK_SYMBOLS)[];
  return markNames.flatMap((mark): Line => {
    const meaning = t(`classResults-marks-${mark}`);
    return [MARK_SYMBOLS[mark], [` ${meaning}  `, 'faint']];
  });
}

/** Returns the text that gives the word for each numbered column. */
function formatNumberLegend(t: Translate, wordColumns: readonly WordColumn[], isAtStart: boolean): string {
  const legend = wordColumns.map(({ heading, word }) => `${heading.trim()}${NO_BREAK_SPACE}${word}`).join('  ');
  return isAtStart ? `${t('classResults-hardestFirst')} ${legend}` : legend;
}

/** Renders the grid, with the hardest word on the left. Enter opens the selected pupil's guesses. */
export function GridScreen({
  above,
  marks,
  missing,
  selection,
  scrollOffset,
  onScroll,
  onOpenPupil,
  bindings = [],
  ...screenProps
}: GridScreenProps): ReactElement {
  const t = useTranslate();
  const { columns: terminalWidth, innerWidth, gap, isShort, isScreenReader } = useLayout();
  const { pupils, words } = marks;
  const total = marks.assignment.entries.length;
  const longestName = Math.max(0, ...pupils.map(({ name }) => stringWidth(name)));
  const nameWidth = Math.min(longestName, Math.floor(terminalWidth / 4)) + GAP;
  const scoreWidth = stringWidth(t('classResults-outOf', { won: total, played: total })) + GAP;
  const marksIndent = MARKER_WIDTH + nameWidth + scoreWidth;
  const { wordColumns, visibleCount, isNumbered } = layOutColumns(words, innerWidth - marksIndent);
  const maxOffset = Math.max(0, words.length - visibleCount);
  const offset = Math.min(scrollOffset, maxOffset);
  const visibleColumns = wordColumns.slice(offset, offset + visibleCount);
  const headings = visibleColumns.map(({ heading, width }) => padToWidth(heading, width)).join('');

  const getLine = (index: number): Line => {
    const pupil = pupils[index] as Pupil;
    if (isScreenReader) return [describePupil(t, marks, pupil)];
    const score = t('classResults-outOf', { won: pupil.won, played: total });
    return [
      [padToWidth(pupil.name, nameWidth - GAP, nameWidth), index === selection.index ? 'accent' : 'plain'],
      [score.padStart(scoreWidth - GAP), 'faint'],
      pupil.warnings.length > 0 ? WARNING_SYMBOL : ' ',
      ' ',
      ...buildMarkCells(pupil, visibleColumns),
    ];
  };
  const scroll = (step: number): void => onScroll(Math.max(0, Math.min(maxOffset, offset + step * visibleCount)));
  const selectedPupil = pupils[selection.index];
  // Scrolling goes after the caller's first binding in the footer, and takes priority over its later ones for ← and →.
  const gridBindings: Bindings = [
    selectedPupil !== undefined && bindKey('enter', t('classResults-guesses'), () => onOpenPupil(selectedPupil)),
    ...bindings.slice(0, 1),
    maxOffset > 0 && bindLeftRight(t('classResults-moreWords'), scroll),
    ...bindings.slice(1),
    selection.binding,
  ];
  return (
    <Screen {...screenProps} bindings={gridBindings}>
      <Column flexGrow={1} flexShrink={1} rowGap={gap}>
        {above}
        <Column flexShrink={1}>
          {!isScreenReader && <Label tone="accent">{' '.repeat(marksIndent) + headings.trimEnd()}</Label>}
          {selectedPupil ? (
            <SelectLines selection={selection} getLine={getLine} />
          ) : (
            <Paragraph>{t('classResults-nobody')}</Paragraph>
          )}
        </Column>
        <Column>
          {isNumbered && (
            <Paragraph maxRows={isShort ? 2 : 4}>{formatNumberLegend(t, visibleColumns, offset === 0)}</Paragraph>
          )}
          {!isScreenReader &&
            selectedPupil?.warnings.map((warning) => {
              const text = t(`classResults-warnings-${warning}`);
              return <Paragraph key={warning} tone="warm" maxRows={isShort ? 1 : 2}>{`! ${text}`}</Paragraph>;
            })}
          {!isShort && missing.length > 0 && (
            <Label tone="warm">{t('classResults-missingNames', { names: missing })}</Label>
          )}
          {!isShort && !isScreenReader && <Spans line={buildSymbolLegend(t)} />}
        </Column>
      </Column>
    </Screen>
  );
}
