/** `homework results`. */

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

function parseFormatFlags({ flags }: CommandContext): 'txt' | 'csv' | 'json' {
  if ('json' in flags && 'format' in flags)
    throw new UsageError('--json and --format both say what to print; leave one out.');
  const { format = /\.csv$/i.test(flags.output ?? '') ? 'csv' : 'txt' } = flags;
  if (format !== 'txt' && format !== 'csv') throw invalidValueError('--format', format, 'txt or csv');
  return 'json' in flags ? 'json' : format;
}

function listWarnings({ pupils }: Marks): { readonly file: string; readonly pupil: string; readonly reason: string }[] {
  return pupils.flatMap(({ file, name, doubts }) =>
    doubts.map((doubt) => ({ file, pupil: name, reason: english(`classResults-doubts-${doubt}`) })),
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

function formatAsText(marks: Marks, missing: readonly string[]): string {
  const { assignment, words, pupils } = marks;
  const total = assignment.entries.length;
  const rows = pupils.map(({ name, won, misses, hints, attempts }) => [
    name,
    english('classResults-outOf', { won, played: total }),
    misses,
    hints,
    words.flatMap(({ word, place }) => (attempts[place]?.mark === 'lost' ? word : [])).join(', '),
    attempts.length < total ? `(played ${attempts.length} of ${total})` : '',
  ]);
  const warnings = listWarnings(marks).map(({ file, pupil, reason }) =>
    printable(`Check ${pupil} (${file}): ${reason}`),
  );
  return [
    `${assignment.title}: ${english('classResults-handedIn', { pupils: pupils.length })}`,
    ...(missing.length > 0 ? [english('classResults-missingNames', { names: missing })] : []),
    '',
    ...formatColumns([
      [
        english('classResults-pupil'),
        english('classResults-won'),
        english('classResults-misses'),
        english('classResults-hints'),
        'Lost words',
      ],
      ...rows,
    ]),
    '',
    ...formatColumns(wordTable(english, marks)),
    ...(warnings.length > 0 ? ['', ...warnings] : []),
    '',
  ].join('\n');
}

function printRejectedFile({ file, fault }: RejectedFile): void {
  printMessage(printable(`Skipped: ${file} ${describeHomeworkFault(english, fault)}.`));
}

/** Marks the results, and prints or writes the class's table. */
export async function runHomeworkResults(context: CommandContext): Promise<void> {
  const [file = '', ...handedIn] = context.operands;
  const { class: classFile, output } = context.flags;
  const format = parseFormatFlags(context);
  const { assignment } = openAssignment(file);
  const names = classFile === undefined ? [] : await readClassList(await readSource(classFile));
  const marks = markCollectedResults(
    context.store,
    assignment,
    collectResults(handedIn, [classFile ?? [], output ?? []].flat()),
  );
  const { missing, unlisted } = rollCall(names, marks.pupils);
  const print = { json: formatAsJson, txt: formatAsText, csv: () => printCsvRows(classSheet(english, marks, missing)) }[
    format
  ];
  if (output === undefined) process.stdout.write(print(marks, missing));
  else if (await confirmOverwrite(context, output)) {
    writeUserFile(output, print(marks, missing));
    printMessage(`Wrote ${printable(output)}.`);
  }
  if (missing.length > 0 && unlisted.length > 0) printMessage(english('classResults-unlisted', { names: unlisted }));
  if (format !== 'json') marks.rejected.forEach(printRejectedFile);
}
