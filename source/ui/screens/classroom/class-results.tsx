/** A class's results, a page at a time, and what the teacher can make of them. */

import path from 'node:path';
import { type ReactElement, useMemo, useState } from 'react';
import { resultsCsvPath } from '../../../game/classroom/collecting.ts';
import { addEntries } from '../../../game/lists/editing.ts';
import { uniqueListName } from '../../../game/lists/own-lists.ts';
import { type Marks, missedWords, type Pupil } from '../../../homework/marking.ts';
import { type RollCall, rollCall } from '../../../homework/roll-call.ts';
import { classSheet, wordTable } from '../../../messages/class-tables.ts';
import { describeHomeworkFault } from '../../../messages/problem-text.ts';
import { writeUserFile } from '../../../storage/files.ts';
import { printCsvRows } from '../../../words/csv.ts';
import { printable } from '../../../words/entry.ts';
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
const MAX_FILES_NAMED = 200;

interface ClassResultsProps {
  readonly marks: Marks;
  readonly folder: string;
  readonly onClose: () => void;
}

function Missing({ names, missing, unlisted }: RollCall & { readonly names: number }): ReactElement {
  const t = useTranslate();
  if (missing.length === 0)
    return (
      <Paragraph>
        {names > 0 ? t('classResults-nobodyMissing', { pupils: names }) : t('classResults-noClass')}
      </Paragraph>
    );
  return (
    <>
      <Paragraph>{t('classResults-missingOf', { missing: missing.length, pupils: names })}</Paragraph>
      <Table rows={missing.map((name) => [[name, 'warm']])} />
      {unlisted.length > 0 && <Paragraph>{t('classResults-unlisted', { names: unlisted })}</Paragraph>}
    </>
  );
}

function ToCheck({ marks: { assignment, pupils }, folder }: Omit<ClassResultsProps, 'onClose'>): ReactElement {
  const t = useTranslate();
  const doubted = pupils.filter(({ doubts }) => doubts.length > 0);
  return (
    <>
      {doubted.slice(0, MAX_FILES_NAMED).map(({ name, won, file, doubts }) => (
        <Section key={file} title={`${name} ${t('classResults-outOf', { won, played: assignment.entries.length })}`}>
          <Paragraph tone="faint">{printable(path.relative(folder, file))}</Paragraph>
          <Paragraph>{doubts.map((doubt) => t(`classResults-doubts-${doubt}`)).join(' ')}</Paragraph>
        </Section>
      ))}
      {doubted.length > MAX_FILES_NAMED && (
        <Paragraph tone="faint">{t('classResults-more', { files: doubted.length - MAX_FILES_NAMED })}</Paragraph>
      )}
    </>
  );
}

function Skipped({ marks: { rejected }, folder }: Omit<ClassResultsProps, 'onClose'>): ReactElement {
  const t = useTranslate();
  return (
    <Column>
      {rejected.slice(0, MAX_FILES_NAMED).map(({ file, fault }) => (
        <Paragraph key={file} tone={fault.code === 'notHomework' ? 'faint' : 'plain'}>
          {t('classResults-rejected', {
            name: printable(path.relative(folder, file)),
            fault: describeHomeworkFault(t, fault),
          })}
        </Paragraph>
      ))}
      {rejected.length > MAX_FILES_NAMED && (
        <Paragraph tone="faint">{t('classResults-more', { files: rejected.length - MAX_FILES_NAMED })}</Paragraph>
      )}
    </Column>
  );
}

/** Tab turns the pages, as ← → do unless the grid needs them. The keys that save work on each of them. */
export function ClassResults({ marks, folder, onClose }: ClassResultsProps): ReactElement {
  const { store, t } = useServices();
  const { assignment, pupils, rejected } = marks;
  const [page, setPage] = useState<(typeof PAGES)[number]>('grid');
  const [names, setNames] = useState(() => store.classes.get(assignment.id));
  const [dialog, setDialog] = useState<Pupil | 'class'>();
  const [madeList, setMadeList] = useState<string>();
  const [message, setMessage] = useStateUntilNextKey<string>();
  const selection = useSelection(pupils.length);
  const [firstWord, setFirstWord] = useState(0);
  const { missing, unlisted } = useMemo(() => rollCall(names, pupils), [names, pupils]);
  const { save, overwritePrompt: question } = useSaveFile(assignment.title, (file) => {
    writeUserFile(file, printCsvRows(classSheet(t, marks, missing)));
    setMessage(t('classResults-saved', { file: printable(file) }));
  });
  const close = (): void => setDialog(undefined);

  if (question) return question;
  if (dialog === 'class') {
    const keep = (given: readonly string[]): void => {
      store.classes.set(assignment.id, given);
      setNames(given);
      setPage('missing');
      close();
    };
    return <ClassForm names={names} onSave={keep} onClose={close} />;
  }
  if (dialog) return <PupilGuesses marks={marks} pupil={dialog} onClose={close} />;

  const missed = missedWords(marks);
  const makeList = (): void => {
    const name = madeList ?? uniqueListName(store, assignment.title, t('classResults-missedEnding'));
    addEntries(store, name, assignment.language, missed);
    setMadeList(name);
    setMessage(t('classResults-listMade', { name, words: missed.length }));
  };
  const hasDoubts = pupils.some(({ doubts }) => doubts.length > 0);
  const pages = PAGES.filter(
    (name) => (name !== 'toCheck' || hasDoubts) && (name !== 'skipped' || rejected.length > 0),
  );
  const labels = {
    grid: t('classResults-grid'),
    words: t('classResults-words'),
    missing: t('classResults-missing', { pupils: missing.length }),
    toCheck: t('classResults-toCheck'),
    skipped: t('classResults-skipped', { files: rejected.length }),
  };
  const bindings: Bindings = [
    bindKey('tab', t('classResults-page'), () => setPage(cycleValue(pages, page, 1))),
    bindKey('s', t('classResults-saveCsv'), () => save(resultsCsvPath(folder, assignment))),
    missed.length > 0 && bindKey('n', t('classResults-newList'), makeList),
    bindKey('c', t('classResults-setClass'), () => setDialog('class')),
    { keys: ['shift+tab', 'left'], run: () => setPage(cycleValue(pages, page, -1)) },
    { keys: ['right'], run: () => setPage(cycleValue(pages, page, 1)) },
  ];
  const screen = {
    title: assignment.title,
    status: [[t('classResults-handedIn', { pupils: pupils.length }), 'faint']] as const,
    escape: bindKey('escape', t('frame-back'), onClose),
    above: <Tabs labels={pages.map((name) => labels[name])} currentIndex={pages.indexOf(page)} />,
    bindings,
    message,
  };
  if (page === 'grid') {
    return (
      <GridScreen
        {...screen}
        {...{ marks, missing, selection, firstWord }}
        onScroll={setFirstWord}
        onOpen={setDialog}
      />
    );
  }
  return (
    <Pager key={page} {...screen} maxWidth={Infinity}>
      {page === 'words' && <Table rows={wordTable(t, marks)} numericColumns={[1, 2]} hasHeadings />}
      {page === 'missing' && <Missing names={names.length} {...{ missing, unlisted }} />}
      {page === 'toCheck' && <ToCheck marks={marks} folder={folder} />}
      {page === 'skipped' && <Skipped marks={marks} folder={folder} />}
    </Pager>
  );
}
