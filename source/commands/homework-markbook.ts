/** The `homework markbook` command. */
import { findKnownAssignments } from '../game/classroom/assignments.ts';
import { findClassOfResults, readTerm } from '../game/classroom/marking.ts';
import { createMarkbook, listWordsToPractise, type Markbook } from '../homework/markbook.ts';
import { english } from '../messages/catalogues.ts';
import {
  createMarkbookSheet,
  createMarkbookSheets,
  describeWarnings,
  describeWeekResult,
  listWeekNames,
} from '../messages/class-tables.ts';
import { firstFew } from '../messages/fluent-functions.ts';
import { printCsvSheet, printWorkbook } from '../storage/classroom/reports.ts';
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

/** A reason for the teacher to check one result. */
interface Warning {
  readonly pupil: string;
  readonly assignment: string;
  readonly reason: string;
}

function listWarnings({ assignments, rows }: Markbook): Warning[] {
  return rows.flatMap(({ name, results }) =>
    assignments.flatMap(({ title }, week) => {
      const reasons = results[week] ? describeWarnings(english, results[week]) : [];
      return reasons.map((reason) => ({ pupil: name, assignment: title, reason }));
    }),
  );
}

function formatAsJson(markbook: Markbook): string {
  const report = {
    assignments: markbook.assignments.map(({ title }) => title),
    pupils: markbook.rows.map((row) => ({
      name: row.name,
      won: row.results.map((pupil) => pupil?.won ?? null),
      toPractise: listWordsToPractise(markbook, row).map(({ entry }) => entry.word),
    })),
    rejected: listRejected(markbook.rejected),
    warnings: listWarnings(markbook),
  };
  return `${JSON.stringify(report, null, 2)}\n`;
}

function formatAsText(markbook: Markbook): string {
  const { assignments, rows } = markbook;
  if (assignments.length === 0) return `${english('markbook-empty')}\n`;
  const header = [
    english('classResults-pupil'),
    ...listWeekNames(english, assignments),
    english('markbook-toPractise'),
  ];
  const pupilRows = rows.map((row) => {
    const cells = assignments.map(({ entries }, week) =>
      row.results[week] ? describeWeekResult(english, row.results[week], entries.length) : '·',
    );
    const words = listWordsToPractise(markbook, row).map(({ entry }) => entry.word);
    return [row.name, ...cells, firstFew(english, words).join(', ')];
  });
  const warnings = listWarnings(markbook).map(
    ({ pupil, assignment, reason }) => `Check ${pupil} (${assignment}): ${reason}`,
  );
  return [...formatColumns([header, ...pupilRows]), '', english('markbook-legend'), ...warnings, ''].join('\n');
}

async function formatReport(format: ReportFormat, markbook: Markbook): Promise<string | Uint8Array> {
  if (format === 'json') return formatAsJson(markbook);
  if (format === 'csv') return printCsvSheet(createMarkbookSheet(english, markbook));
  if (format === 'xlsx') return printWorkbook(createMarkbookSheets(english, markbook));
  return formatAsText(markbook);
}

/** Runs `hangman homework markbook`, which marks the results of every known assignment and reports them by pupil. */
export async function runHomeworkMarkbook(context: CommandContext): Promise<void> {
  const { store, operands } = context;
  const format = parseFormatFlags(context);
  const classNames = await readClassFlag(context);
  const files = await collectOperands(context, operands);
  const term = readTerm(findKnownAssignments(store, operands, files), files);
  const keptClass = findClassOfResults(store, { weeks: term.weeks, paths: operands });
  const markbook = createMarkbook(term, { ...keptClass, pupils: classNames ?? keptClass.pupils });
  await outputReport(context, await formatReport(format, markbook));
  if (format !== 'json') printRejected(markbook.rejected);
}
