/** The `homework results` command. */

import { openAssignment } from '../game/classroom/assignments.ts';
import { findClassOfResults, markWeek, readWeek } from '../game/classroom/marking.ts';
import { listShownWords, type Marks } from '../homework/marking.ts';
import { rollCall } from '../homework/roll-call.ts';
import { english } from '../messages/catalogues.ts';
import {
  createPupilSheet,
  createResultSheets,
  describeMisspellings,
  describeWarnings,
} from '../messages/class-tables.ts';
import { printCsvSheet, printWorkbook } from '../storage/classroom/reports.ts';
import { printable } from '../words/entry.ts';
import { formatColumns } from './columns.ts';
import type { CommandContext } from './command.ts';
import {
  collectOperands,
  listRejected,
  outputReport,
  parseFormatFlags,
  printRejected,
  type ReportFormat,
  readClassFlag,
} from './homework-report.ts';
import { printMessage } from './output.ts';

/** A reason for the teacher to check a pupil's result. */
interface Warning {
  readonly file: string;
  readonly pupil: string;
  readonly reason: string;
}

function listWarnings({ pupils }: Marks): Warning[] {
  return pupils.flatMap((pupil) =>
    describeWarnings(english, pupil).map((reason) => ({ file: pupil.file, pupil: pupil.name, reason })),
  );
}

function formatAsJson(marks: Marks, missing: readonly string[]): string {
  const { assignment, words, pupils, rejected } = marks;
  const report = {
    title: assignment.title,
    words: words.map(({ word, played, won, averageMisses, misspellings }) => ({
      word,
      played,
      won,
      averageMisses,
      misspellings,
    })),
    pupils: pupils.map(({ name, finished, won, misses, hints, misspelt }) => ({
      name,
      finished,
      won,
      misses,
      hints,
      misspelt,
    })),
    missing,
    rejected: listRejected(rejected),
    warnings: listWarnings(marks),
  };
  return `${JSON.stringify(report, null, 2)}\n`;
}

/** Returns a header and one row for each pupil. */
function buildPupilTable({ assignment, words, pupils }: Marks): (string | number)[][] {
  const total = assignment.entries.length;
  const header = [
    english('classResults-pupil'),
    english('classResults-won'),
    english('classResults-misses'),
    english('classResults-hints'),
    'Lost words',
  ];
  const rows = pupils.map(({ name, won, misses, hints, attempts }) => {
    const score = english('classResults-outOf', { won, played: total });
    const lostWords = words.filter(({ place }) => attempts[place]?.isWon === false).map(({ word }) => word);
    const progress = attempts.length < total ? `(played ${attempts.length} of ${total})` : '';
    return [name, score, misses, hints, lostWords.join(', '), progress];
  });
  return [header, ...rows];
}

/** Returns a header and one row for each word, the hardest first. */
function buildWordTable({ words }: Marks): string[][] {
  const rows = words.map(({ word, won, played, averageMisses }) => [
    word,
    english('classResults-outOf', { won, played }),
    english.decimal(averageMisses),
  ]);
  return [[english('classResults-word'), english('classResults-won'), english('classResults-averageMisses')], ...rows];
}

/** Returns a line for each word with misspellings, and one for each pupil who misspelt any. */
function listMisspeltLines({ words, pupils }: Marks): string[] {
  const wordLines = words
    .filter(({ misspellings }) => misspellings.length > 0)
    .map((word) => `${word.word} was written as: ${describeMisspellings(english, word)}`);
  const pupilLines = pupils
    .filter(({ misspelt }) => misspelt > 0)
    .map(({ name, attempts }) => {
      const misspeltWords = words.filter(({ place }) => attempts[place]?.isMisspelt).map(({ word }) => word);
      return `${name} misspelt: ${misspeltWords.join(', ')}`;
    });
  return [...wordLines, ...pupilLines];
}

function formatAsText(marks: Marks, missing: readonly string[]): string {
  const handedIn = english('classResults-handedIn', { pupils: marks.pupils.length });
  const shownWords = listShownWords(marks);
  const heading = [
    `${marks.assignment.title}: ${handedIn}`,
    ...(missing.length > 0 ? [english('classResults-missingNames', { names: missing })] : []),
    ...(shownWords.length > 0 ? [english('classResults-shownFirst', { words: shownWords })] : []),
  ];
  const warnings = listWarnings(marks).map(({ file, pupil, reason }) =>
    printable(`Check ${pupil} (${file}): ${reason}`),
  );
  const tables = [buildPupilTable(marks), buildWordTable(marks)].map(formatColumns);
  const blocks = [heading, ...tables, listMisspeltLines(marks), warnings].filter((lines) => lines.length > 0);
  return `${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

/** Formats the class's results. `missing` has the names of the pupils who have not handed one in. */
async function formatReport(
  format: ReportFormat,
  marks: Marks,
  missing: readonly string[],
): Promise<string | Uint8Array> {
  if (format === 'json') return formatAsJson(marks, missing);
  if (format === 'csv') return printCsvSheet(createPupilSheet(english, marks, missing));
  if (format === 'xlsx') return printWorkbook(createResultSheets(english, marks, missing));
  return formatAsText(marks, missing);
}

/** Runs `hangman homework results`, which marks the result files and prints or writes the class's report. */
export async function runHomeworkResults(context: CommandContext): Promise<void> {
  const { store } = context;
  const [assignmentFile = '', ...resultPaths] = context.operands;
  const format = parseFormatFlags(context);
  const { assignment } = openAssignment(assignmentFile);
  const classNames = await readClassFlag(context);
  const week = readWeek(assignment, await collectOperands(context, resultPaths));
  const keptClass = findClassOfResults(store, { weeks: [week], paths: resultPaths });
  const marks = markWeek(store, week, { ...keptClass, pupils: classNames ?? keptClass.pupils });
  const { missing, unlisted } = rollCall(classNames ?? [], marks.pupils);
  await outputReport(context, await formatReport(format, marks, missing));
  if (missing.length > 0 && unlisted.length > 0) printMessage(english('classResults-unlisted', { names: unlisted }));
  if (format !== 'json') printRejected(marks.rejected);
}
