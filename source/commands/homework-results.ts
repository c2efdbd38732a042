/** The `homework results` command. */

import { openAssignment } from '../game/classroom/assignments.ts';
import { readClassList } from '../game/classroom/class-list.ts';
import { collectResults } from '../game/classroom/collecting.ts';
import { markCollectedResults } from '../game/classroom/marking.ts';
import type { RejectedFile } from '../homework/mark-result.ts';
import type { Marks } from '../homework/marking.ts';
import { rollCall } from '../homework/roll-call.ts';
import { english } from '../messages/catalogues.ts';
import { classSheet, wordTable } from '../messages/class-tables.ts';
import { describeHomeworkFault } from '../messages/problem-text.ts';
import { readSource, writeUserFile } from '../storage/files.ts';
import { printCsvRows } from '../words/csv.ts';
import { printable } from '../words/entry.ts';
import { formatColumns } from './columns.ts';
import type { CommandContext } from './command.ts';
import { UsageError } from './errors.ts';
import { invalidValueError } from './flags.ts';
import { confirmOverwrite } from './input.ts';
import { printMessage } from './output.ts';

type ReportFormat = 'txt' | 'csv' | 'json';

/** A reason for the teacher to check a pupil's result. */
interface Warning {
  readonly file: string;
  readonly pupil: string;
  readonly reason: string;
}

/** Returns the format that `--json` or `--format` asks for. The default depends on the extension of `--output`. */
function parseFormatFlags({ flags }: CommandContext): ReportFormat {
  if ('json' in flags && 'format' in flags)
    throw new UsageError('--json and --format both say what to print; leave one out.');
  if ('json' in flags) return 'json';
  const defaultFormat = /\.csv$/i.test(flags.output ?? '') ? 'csv' : 'txt';
  const format = flags.format ?? defaultFormat;
  if (format !== 'txt' && format !== 'csv') throw invalidValueError('--format', format, 'txt or csv');
  return format;
}

function listWarnings({ pupils }: Marks): Warning[] {
  return pupils.flatMap(({ file, name, warnings }) =>
    warnings.map((warning) => ({ file, pupil: name, reason: english(`classResults-warnings-${warning}`) })),
  );
}

function formatAsJson(marks: Marks, missing: readonly string[]): string {
  const { assignment, words, pupils, rejected } = marks;
  const report = {
    title: assignment.title,
    words: words.map(({ word, played, won, averageMisses }) => ({ word, played, won, averageMisses })),
    pupils: pupils.map(({ name, finished, won, misses, hints }) => ({ name, finished, won, misses, hints })),
    missing,
    rejected: rejected.map(({ file, fault }) => ({ file, reason: describeHomeworkFault(english, fault) })),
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
    const lostWords = words.filter(({ place }) => attempts[place]?.mark === 'lost').map(({ word }) => word);
    const progress = attempts.length < total ? `(played ${attempts.length} of ${total})` : '';
    return [name, score, misses, hints, lostWords.join(', '), progress];
  });
  return [header, ...rows];
}

function formatAsText(marks: Marks, missing: readonly string[]): string {
  const handedIn = english('classResults-handedIn', { pupils: marks.pupils.length });
  const warnings = listWarnings(marks).map(({ file, pupil, reason }) =>
    printable(`Check ${pupil} (${file}): ${reason}`),
  );
  return [
    `${marks.assignment.title}: ${handedIn}`,
    ...(missing.length > 0 ? [english('classResults-missingNames', { names: missing })] : []),
    '',
    ...formatColumns(buildPupilTable(marks)),
    '',
    ...formatColumns(wordTable(english, marks)),
    ...(warnings.length > 0 ? ['', ...warnings] : []),
    '',
  ].join('\n');
}

/** Formats the class's results. `missing` has the names of the pupils who have not handed one in. */
function formatReport(format: ReportFormat, marks: Marks, missing: readonly string[]): string {
  if (format === 'json') return formatAsJson(marks, missing);
  if (format === 'csv') return printCsvRows(classSheet(english, marks, missing));
  return formatAsText(marks, missing);
}

function printRejectedFile({ file, fault }: RejectedFile): void {
  printMessage(printable(`Skipped: ${file} ${describeHomeworkFault(english, fault)}.`));
}

/** Runs `hangman homework results`, which marks the result files and prints or writes the class's report. */
export async function runHomeworkResults(context: CommandContext): Promise<void> {
  const [assignmentFile = '', ...resultPaths] = context.operands;
  const { class: classFile, output } = context.flags;
  const format = parseFormatFlags(context);
  const { assignment } = openAssignment(assignmentFile);
  const classNames = classFile === undefined ? [] : await readClassList(await readSource(classFile));
  // The class list and the report may be in the same folder as the results.
  const excludedFiles = [classFile, output].filter((file) => file !== undefined);
  const marks = markCollectedResults(context.store, assignment, collectResults(resultPaths, excludedFiles));
  const { missing, unlisted } = rollCall(classNames, marks.pupils);
  const report = formatReport(format, marks, missing);
  if (output === undefined) {
    process.stdout.write(report);
  } else if (await confirmOverwrite(context, output)) {
    writeUserFile(output, report);
    printMessage(`Wrote ${printable(output)}.`);
  }
  if (missing.length > 0 && unlisted.length > 0) printMessage(english('classResults-unlisted', { names: unlisted }));
  if (format !== 'json') marks.rejected.forEach(printRejectedFile);
}
