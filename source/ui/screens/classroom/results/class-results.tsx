/** The teacher's view of a class's results, in tabbed pages. */

import { type ReactElement, useMemo, useState } from 'react';
import { type ResultsSource, reportBasePath } from '../../../../game/classroom/collecting.ts';
import { markWeek } from '../../../../game/classroom/marking.ts';
import { saveRevisionLists } from '../../../../game/classroom/revision-lists.ts';
import type { HandIns } from '../../../../homework/hand-ins.ts';
import { missedWords } from '../../../../homework/marking.ts';
import { rollCall } from '../../../../homework/roll-call.ts';
import { createResultSheets } from '../../../../messages/class-tables.ts';
import { type Bindings, bindKey } from '../../../bindings.ts';
import { cycleValue } from '../../../components/options.tsx';
import { Pager } from '../../../components/pager.tsx';
import { Tabs } from '../../../components/tabs.tsx';
import { useServices } from '../../../services.ts';
import { useStateUntilNextKey } from '../../../state/hooks.ts';
import { ClassDialog } from '../classes/class-dialog.tsx';
import { useClassOfResults } from '../classes/use-class.ts';
import { WhoDialog } from '../classes/who-dialog.tsx';
import { SkippedFiles } from '../skipped-files.tsx';
import { usePasteIntoSource } from '../use-paste-into-source.ts';
import { useRowSelection } from '../use-row-selection.ts';
import { useSaveReport } from '../use-save-report.ts';
import { MissingPage, ToCheckPage, WordsPage } from './pages.tsx';
import { PupilGuesses } from './pupil-guesses.tsx';
import { ResultsGrid } from './results-grid.tsx';

const PAGES = ['grid', 'words', 'missing', 'toCheck', 'skipped'] as const;
type PageName = (typeof PAGES)[number];

interface ClassResultsProps {
  readonly week: HandIns;
  readonly source: ResultsSource;
  /** Called with the source as it is after codes were pasted. */
  readonly onChange: (source: ResultsSource) => void;
  readonly onClose: () => void;
}

/**
 * Renders the current page, or the dialog that is open. Tab switches pages, and so do ← and → unless the grid uses them
 * to scroll. The keys for saving, for the class and for a list of the missed words work on every page.
 */
export function ClassResults({ week, source, onChange, onClose }: ClassResultsProps): ReactElement {
  const { store, t } = useServices();
  const { folder } = source;
  const classState = useClassOfResults({ weeks: [week], paths: [source.path] });
  const { schoolClass } = classState;
  const marks = useMemo(() => markWeek(store, week, schoolClass), [store, week, schoolClass]);
  const { assignment, pupils, rejected } = marks;
  const roll = useMemo(() => rollCall(schoolClass.pupils, pupils), [schoolClass, pupils]);
  const [chosenPage, setPage] = useState<PageName>('grid');
  const [dialog, setDialog] = useState<'class' | 'guesses' | 'who'>();
  const [createdListName, setCreatedListName] = useState<string>();
  const [message, setMessage] = useStateUntilNextKey<string>();
  const selection = useRowSelection(pupils);
  const [shownColumn, setShownColumn] = useState(0);
  const { saveBindings, overwritePrompt } = useSaveReport({
    title: assignment.title,
    basePath: reportBasePath(folder, assignment.title, 'results'),
    createSheets: () => createResultSheets(t, marks, roll.missing),
    onSaved: setMessage,
  });
  const { pasteBindings, pasteScreen } = usePasteIntoSource(source, onChange);
  const selected = pupils[selection.index];
  const closeDialog = (): void => setDialog(undefined);

  if (overwritePrompt) return overwritePrompt;
  if (pasteScreen) return pasteScreen;
  if (dialog === 'class')
    return <ClassDialog {...classState} onListSaved={() => setPage('missing')} onClose={closeDialog} />;
  if (dialog === 'guesses' && selected) return <PupilGuesses marks={marks} pupil={selected} onClose={closeDialog} />;
  if (dialog === 'who' && selected) {
    return <WhoDialog {...classState} row={selected} rows={pupils} results={[selected]} onClose={closeDialog} />;
  }

  const missed = missedWords(marks).map((entry) => ({ entry, language: assignment.language }));
  const saveMissedWords = (): void => {
    // Pressing the key again names the same list instead of creating another.
    const name =
      createdListName ?? saveRevisionLists(store, assignment.title, t('classResults-missedEnding'), missed).join();
    setCreatedListName(name);
    setMessage(t('classResults-listMade', { name, words: missed.length }));
  };
  const pages = PAGES.filter((name) => {
    if (name === 'toCheck') return pupils.some(({ warnings }) => warnings.length > 0);
    return name !== 'skipped' || rejected.length > 0;
  });
  const page = pages.includes(chosenPage) ? chosenPage : 'grid';
  const pageLabels: Record<PageName, string> = {
    grid: t('classResults-grid'),
    words: t('classResults-words'),
    missing: t('classResults-missing', { pupils: roll.missing.length }),
    toCheck: t('classResults-toCheck'),
    skipped: t('classResults-skipped', { files: rejected.length }),
  };
  const switchPage = (step: number): void => setPage(cycleValue(pages, page, step));
  const bindings: Bindings = [
    bindKey('tab', t('classResults-page'), () => switchPage(1)),
    ...saveBindings,
    missed.length > 0 && bindKey('n', t('classResults-newList'), saveMissedWords),
    bindKey('c', t('classResults-setClass'), () => setDialog('class')),
    page === 'grid' && selected !== undefined && bindKey('w', t('classResults-who'), () => setDialog('who')),
    ...pasteBindings,
    { keys: ['shift+tab', 'left'], run: () => switchPage(-1) },
    { keys: ['right'], run: () => switchPage(1) },
  ];
  const screenProps = {
    title: [assignment.title, schoolClass.name].filter(Boolean).join(' · '),
    status: [[t('classResults-handedIn', { pupils: pupils.length }), 'faint']] as const,
    escape: bindKey('escape', t('frame-back'), onClose),
    above: <Tabs labels={pages.map((name) => pageLabels[name])} currentIndex={pages.indexOf(page)} />,
    bindings,
    message,
  };
  if (page === 'grid') {
    return (
      <ResultsGrid
        {...screenProps}
        marks={marks}
        rollCall={roll}
        selection={selection}
        enter={selected !== undefined && bindKey('enter', t('classResults-guesses'), () => setDialog('guesses'))}
        shownColumn={shownColumn}
        onScroll={setShownColumn}
      />
    );
  }
  return (
    <Pager key={page} {...screenProps} maxWidth={Infinity}>
      {page === 'words' && <WordsPage marks={marks} />}
      {page === 'missing' && <MissingPage classSize={schoolClass.pupils.length} {...roll} />}
      {page === 'toCheck' && <ToCheckPage marks={marks} folder={folder} />}
      {page === 'skipped' && <SkippedFiles rejected={rejected} folder={folder} />}
    </Pager>
  );
}
