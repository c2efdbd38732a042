/** The markbook: a term's results, with a row for each pupil and a column for each week. */
import path from 'node:path';
import { type ReactElement, useMemo, useState } from 'react';
import type { Span } from '../../../../art/line.ts';
import { type ResultsSource, reportBasePath } from '../../../../game/classroom/collecting.ts';
import { readTerm } from '../../../../game/classroom/marking.ts';
import { createMarkbook, type Markbook, type MarkbookRow } from '../../../../homework/markbook.ts';
import { isNameInDoubt } from '../../../../homework/pupils.ts';
import {
  createMarkbookSheets,
  describeRowWarnings,
  describeWeekResult,
  listWeekNames,
} from '../../../../messages/class-tables.ts';
import type { Translate } from '../../../../messages/translate-type.ts';
import { type Bindings, bindKey } from '../../../bindings.ts';
import { MARK_SYMBOLS } from '../../../components/marks.tsx';
import { Pager } from '../../../components/pager.tsx';
import { Label, Paragraph } from '../../../components/text.tsx';
import { useLayout } from '../../../layout.ts';
import { useNavigation } from '../../../navigation/context.ts';
import { useTranslate } from '../../../services.ts';
import { useStateUntilNextKey } from '../../../state/hooks.ts';
import { ClassDialog } from '../classes/class-dialog.tsx';
import { useClassOfResults } from '../classes/use-class.ts';
import { WhoDialog } from '../classes/who-dialog.tsx';
import { type GridRow, GridScreen } from '../grid.tsx';
import { SkippedFiles } from '../skipped-files.tsx';
import { SourcePicker } from '../source-picker.tsx';
import { usePasteIntoSource } from '../use-paste-into-source.ts';
import { useRowSelection } from '../use-row-selection.ts';
import { useSaveReport } from '../use-save-report.ts';
import { describeWeek, PupilPage } from './pupil-page.tsx';
import { useRevisionKey } from './use-revision-key.ts';

/** A screen reader gets this many of the latest weeks in a pupil's row, and all of them on the pupil's page. */
const SPOKEN_WEEKS = 4;

/** Returns what the teacher should check about a row. */
function listNotes(t: Translate, weekNames: readonly string[], row: MarkbookRow): string[] {
  const needsDecision = row.isUnlisted || row.results.some((pupil) => pupil && isNameInDoubt(pupil));
  return [
    ...(needsDecision ? [t('classes-whoHint')] : []),
    ...(row.isUnlisted ? [t('classes-notListed')] : []),
    ...describeRowWarnings(t, weekNames, row),
  ];
}

function createGridRow(
  t: Translate,
  { assignments }: Markbook,
  weekNames: readonly string[],
  row: MarkbookRow,
): GridRow {
  const isFlagged = row.isUnlisted || row.results.some((pupil) => pupil?.warnings.length);
  const getCell = (week: number): Span => {
    const pupil = row.results[week];
    const total = assignments[week]?.entries.length ?? 0;
    if (!pupil) return MARK_SYMBOLS.unplayed;
    // Every cell has the same width, so that the slashes line up.
    const text = describeWeekResult(t, pupil, total).replace(/\d$/, '$& ').padStart(measureCell(total));
    if (pupil.won === total && pupil.misspelt === 0) return [text, 'good'];
    return [text, 2 * pupil.won < pupil.attempts.length ? 'bad' : 'plain'];
  };
  const describe = (): string => {
    const weeks = assignments.map(({ entries }, week) =>
      describeWeek(t, weekNames[week] ?? '', entries.length, row.results[week]),
    );
    const earlier = weeks.length > SPOKEN_WEEKS && t('markbook-spokenEarlier', { weeks: weeks.length - SPOKEN_WEEKS });
    return [row.name, isFlagged && t('classResults-toCheck'), ...weeks.slice(-SPOKEN_WEEKS), earlier]
      .filter(Boolean)
      .join('. ');
  };
  return { name: row.name, isFlagged, getCell, describe };
}

/** Returns the width of a cell such as `18/20≠`, for a number of words. */
function measureCell(total: number): number {
  return `${total}/${total}≠`.length;
}

function MarkbookView({
  source,
  onChange,
  onClose,
}: {
  readonly source: ResultsSource;
  /** Called with the source as it is after codes were pasted. */
  readonly onChange: (source: ResultsSource) => void;
  readonly onClose: () => void;
}): ReactElement {
  const t = useTranslate();
  const { isShort, isScreenReader } = useLayout();
  const term = useMemo(() => readTerm(source.assignments, source.files), [source]);
  const classState = useClassOfResults({ weeks: term.weeks, paths: [source.path] });
  const { schoolClass } = classState;
  const markbook = useMemo(() => createMarkbook(term, schoolClass), [term, schoolClass]);
  const { assignments, rows, rejected } = markbook;
  const headings = useMemo(() => listWeekNames(t, assignments), [t, assignments]);
  const gridRows = useMemo(
    () => rows.map((row) => createGridRow(t, markbook, headings, row)),
    [t, markbook, headings, rows],
  );
  const selection = useRowSelection(rows);
  const [shownColumn, setShownColumn] = useState(Infinity);
  const [dialog, setDialog] = useState<'class' | 'pupil' | 'who' | 'skipped'>();
  const [message, setMessage] = useStateUntilNextKey<string>();
  const selected = rows[selection.index];
  const revisionKey = useRevisionKey(markbook, selected, setMessage);
  const title = [t('markbook-title'), schoolClass.name].filter(Boolean).join(' · ');
  const sourceName = path.basename(source.path, source.path === source.folder ? '' : path.extname(source.path));
  const { pasteBindings, pasteScreen } = usePasteIntoSource(source, onChange);
  const { saveBindings, overwritePrompt } = useSaveReport({
    title,
    basePath: reportBasePath(source.folder, schoolClass.name || sourceName, 'markbook'),
    createSheets: () => createMarkbookSheets(t, markbook),
    onSaved: setMessage,
  });
  const closeDialog = (): void => setDialog(undefined);
  const dialogEscape = bindKey('escape', t('frame-back'), closeDialog);

  if (overwritePrompt) return overwritePrompt;
  if (pasteScreen) return pasteScreen;
  if (dialog === 'class') return <ClassDialog {...classState} onClose={closeDialog} />;
  if (dialog === 'who' && selected)
    return <WhoDialog {...classState} row={selected} rows={rows} results={selected.results} onClose={closeDialog} />;
  if (dialog === 'pupil' && selected) {
    return (
      <PupilPage markbook={markbook} row={selected} bindings={[revisionKey]} escape={dialogEscape} message={message} />
    );
  }
  if (dialog === 'skipped') {
    return (
      <Pager
        title={t('classResults-skipped', { files: rejected.length })}
        bindings={[{ keys: ['tab'], run: closeDialog }]}
        escape={dialogEscape}
      >
        <SkippedFiles rejected={rejected} folder={source.folder} />
      </Pager>
    );
  }

  const bindings: Bindings = [
    revisionKey,
    ...saveBindings,
    bindKey('c', t('classResults-setClass'), () => setDialog('class')),
    Boolean(selected?.handIns.length) && bindKey('w', t('classResults-who'), () => setDialog('who')),
    rejected.length > 0 && bindKey('tab', t('markbook-skippedFiles'), () => setDialog('skipped')),
    ...pasteBindings,
  ];
  const notes = selected ? listNotes(t, headings, selected) : [];
  const below = (
    <>
      {notes.length > 0 && <Paragraph tone="warm" maxRows={isShort ? 1 : 2}>{`! ${notes.join(' ')}`}</Paragraph>}
      {rejected.length > 0 && <Label tone="warm">{t('markbook-skipped', { files: rejected.length })}</Label>}
      {!isShort && !isScreenReader && <Label tone="faint">{t('markbook-legend')}</Label>}
    </>
  );
  return (
    <GridScreen
      title={title}
      status={[[t('classes-size', { pupils: rows.length }), 'faint']]}
      escape={bindKey('escape', t('frame-back'), onClose)}
      bindings={bindings}
      message={message}
      headings={headings}
      rows={assignments.length > 0 ? gridRows : []}
      cellWidth={measureCell(Math.max(0, ...assignments.map(({ entries }) => entries.length)))}
      emptyText={t('markbook-empty')}
      selection={selection}
      enter={selected !== undefined && bindKey('enter', t('markbook-pupil'), () => setDialog('pupil'))}
      shownColumn={shownColumn}
      scrollLabel={t('markbook-moreWeeks')}
      onScroll={setShownColumn}
      below={below}
    />
  );
}

/** Asks for the term's folder, unless it is given, and shows its markbook at the latest weeks. */
export function MarkbookScreen({ source: given }: { readonly source?: ResultsSource }): ReactElement {
  const t = useTranslate();
  const { back } = useNavigation();
  const [source, setSource] = useState(given);
  if (!source) return <SourcePicker title={t('markbook-title')} onOpen={setSource} />;
  return <MarkbookView source={source} onChange={setSource} onClose={given ? back : () => setSource(undefined)} />;
}
