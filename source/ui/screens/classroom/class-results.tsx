/** The teacher's view of a class's results, in tabbed pages. */

import path from 'node:path';
import { type ReactElement, useMemo, useState } from 'react';
import { resultsCsvPath } from '../../../game/classroom/collecting.ts';
import { requireList } from '../../../game/lists/catalog.ts';
import { addEntries } from '../../../game/lists/editing.ts';
import { setAnswerRule, uniqueListName } from '../../../game/lists/own-lists.ts';
import { type Marks, missedWords, type Pupil } from '../../../homework/marking.ts';
import { type RollCall, rollCall } from '../../../homework/roll-call.ts';
import { classSheet, wordTable } from '../../../messages/class-tables.ts';
import { describeHomeworkFault } from '../../../messages/problem-text.ts';
import { writeUserFile } from '../../../storage/files.ts';
import { printCsvRows } from '../../../words/csv.ts';
import { printable } from '../../../words/entry.ts';
import { findRuleOfPlayed } from '../../../words/played-entry.ts';
import { type Bindings, bindKey } from '../../bindings.ts';
import { Column } from '../../components/column.tsx';
import { cycleValue } from '../../components/options.tsx';
import { Pager, Section } from '../../components/pager.tsx';
import { useSelection } from '../../components/select.tsx';
import { Table } from '../../components/table.tsx';
import { Tabs } from '../../components/tabs.tsx';
import { Paragraph } from '../../components/text.tsx';
import { useSaveFile } from '../../components/use-save-file.tsx';
import { useServices, useTranslate } from '../../services.ts';
import { useStateUntilNextKey } from '../../state/hooks.ts';
import { ClassForm } from './class-form.tsx';
import { GridScreen } from './grid.tsx';
import { PupilGuesses } from './pupil-guesses.tsx';

const PAGES = ['grid', 'words', 'missing', 'toCheck', 'skipped'] as const;
type PageName = (typeof PAGES)[number];
const MAX_FILES_SHOWN = 200;

interface FilePageProps {
  readonly marks: Marks;
  /** The folder of the results. File paths are shown relative to it. */
  readonly folder: string;
}

interface ClassResultsProps extends FilePageProps {
  readonly onClose: () => void;
}

interface MissingPageProps extends RollCall {
  /** How many names the class list has. It is 0 if there is no class list. */
  readonly classSize: number;
}

/** Lists the pupils on the class list who have not handed in a result. */
function MissingPage({ classSize, missing, unlisted }: MissingPageProps): ReactElement {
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

/** Says how many of a page's files are beyond the limit, if any are. */
function MoreFilesNote({ fileCount }: { readonly fileCount: number }): ReactElement | null {
  const t = useTranslate();
  if (fileCount <= MAX_FILES_SHOWN) return null;
  return <Paragraph tone="faint">{t('classResults-more', { files: fileCount - MAX_FILES_SHOWN })}</Paragraph>;
}

/** Lists the results that count but have a warning. */
function ToCheckPage({ marks: { assignment, pupils }, folder }: FilePageProps): ReactElement {
  const t = useTranslate();
  const flaggedPupils = pupils.filter(({ warnings }) => warnings.length > 0);
  return (
    <>
      {flaggedPupils.slice(0, MAX_FILES_SHOWN).map(({ name, won, file, warnings }) => {
        const score = t('classResults-outOf', { won, played: assignment.entries.length });
        return (
          <Section key={file} title={`${name} ${score}`}>
            <Paragraph tone="faint">{printable(path.relative(folder, file))}</Paragraph>
            <Paragraph>{warnings.map((warning) => t(`classResults-warnings-${warning}`)).join(' ')}</Paragraph>
          </Section>
        );
      })}
      <MoreFilesNote fileCount={flaggedPupils.length} />
    </>
  );
}

/** Lists the files that do not count, each with the reason. */
function SkippedPage({ marks: { rejected }, folder }: FilePageProps): ReactElement {
  const t = useTranslate();
  return (
    <Column>
      {rejected.slice(0, MAX_FILES_SHOWN).map(({ file, fault }) => (
        <Paragraph key={file} tone={fault.code === 'notHomework' ? 'faint' : 'plain'}>
          {t('classResults-rejected', {
            name: printable(path.relative(folder, file)),
            fault: describeHomeworkFault(t, fault),
          })}
        </Paragraph>
      ))}
      <MoreFilesNote fileCount={rejected.length} />
    </Column>
  );
}

/**
 * Renders the current page, or the dialog that is open. Tab switches pages, and so do ← and → unless the grid uses them
 * to scroll. The keys for saving a CSV file and a list of the missed words work on every page.
 */
export function ClassResults({ marks, folder, onClose }: ClassResultsProps): ReactElement {
  const { store, t } = useServices();
  const { assignment, pupils, rejected } = marks;
  const [page, setPage] = useState<PageName>('grid');
  const [classNames, setClassNames] = useState(() => store.classes.get(assignment.id));
  const [isEditingClass, setIsEditingClass] = useState(false);
  const [openedPupil, setOpenedPupil] = useState<Pupil>();
  const [createdListName, setCreatedListName] = useState<string>();
  const [message, setMessage] = useStateUntilNextKey<string>();
  const selection = useSelection(pupils.length);
  const [scrollOffset, setScrollOffset] = useState(0);
  const { missing, unlisted } = useMemo(() => rollCall(classNames, pupils), [classNames, pupils]);
  const { save, overwritePrompt } = useSaveFile(assignment.title, (file) => {
    writeUserFile(file, printCsvRows(classSheet(t, marks, missing)));
    setMessage(t('classResults-saved', { file: printable(file) }));
  });

  if (overwritePrompt) return overwritePrompt;
  if (isEditingClass) {
    const saveClass = (names: readonly string[]): void => {
      store.classes.set(assignment.id, names);
      setClassNames(names);
      setPage('missing');
      setIsEditingClass(false);
    };
    return <ClassForm names={classNames} onSave={saveClass} onClose={() => setIsEditingClass(false)} />;
  }
  if (openedPupil) return <PupilGuesses marks={marks} pupil={openedPupil} onClose={() => setOpenedPupil(undefined)} />;

  const missed = missedWords(marks);
  const saveMissedWords = (): void => {
    // Pressing the key again reuses the list instead of creating another.
    const name = createdListName ?? uniqueListName(store, assignment.title, t('classResults-missedEnding'));
    addEntries(store, name, assignment.language, missed);
    setAnswerRule(store, requireList(store, name, assignment.language).id, findRuleOfPlayed(assignment.entries));
    setCreatedListName(name);
    setMessage(t('classResults-listMade', { name, words: missed.length }));
  };
  const pages = PAGES.filter((name) => {
    if (name === 'toCheck') return pupils.some(({ warnings }) => warnings.length > 0);
    if (name === 'skipped') return rejected.length > 0;
    return true;
  });
  const pageLabels: Record<PageName, string> = {
    grid: t('classResults-grid'),
    words: t('classResults-words'),
    missing: t('classResults-missing', { pupils: missing.length }),
    toCheck: t('classResults-toCheck'),
    skipped: t('classResults-skipped', { files: rejected.length }),
  };
  const switchPage = (step: number): void => setPage(cycleValue(pages, page, step));
  const bindings: Bindings = [
    bindKey('tab', t('classResults-page'), () => switchPage(1)),
    bindKey('s', t('classResults-saveCsv'), () => save(resultsCsvPath(folder, assignment))),
    missed.length > 0 && bindKey('n', t('classResults-newList'), saveMissedWords),
    bindKey('c', t('classResults-setClass'), () => setIsEditingClass(true)),
    { keys: ['shift+tab', 'left'], run: () => switchPage(-1) },
    { keys: ['right'], run: () => switchPage(1) },
  ];
  const screenProps = {
    title: assignment.title,
    status: [[t('classResults-handedIn', { pupils: pupils.length }), 'faint']] as const,
    escape: bindKey('escape', t('frame-back'), onClose),
    above: <Tabs labels={pages.map((name) => pageLabels[name])} currentIndex={pages.indexOf(page)} />,
    bindings,
    message,
  };
  if (page === 'grid') {
    return (
      <GridScreen
        {...screenProps}
        marks={marks}
        missing={missing}
        selection={selection}
        scrollOffset={scrollOffset}
        onScroll={setScrollOffset}
        onOpenPupil={setOpenedPupil}
      />
    );
  }
  return (
    <Pager key={page} {...screenProps} maxWidth={Infinity}>
      {page === 'words' && <Table rows={wordTable(t, marks)} numericColumns={[1, 2]} hasHeadings />}
      {page === 'missing' && <MissingPage classSize={classNames.length} missing={missing} unlisted={unlisted} />}
      {page === 'toCheck' && <ToCheckPage marks={marks} folder={folder} />}
      {page === 'skipped' && <SkippedPage marks={marks} folder={folder} />}
    </Pager>
  );
}
