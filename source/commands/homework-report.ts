/** What `homework results` and `homework markbook` share: their flags, their class, and their output. */
import { readClassList } from '../game/classroom/class-list.ts';
import { collectResults } from '../game/classroom/collecting.ts';
import type { RejectedFile, ResultFile } from '../homework/mark-result.ts';
import { english } from '../messages/catalogues.ts';
import { describeOrigin } from '../messages/origin-text.ts';
import { describeHomeworkFault } from '../messages/problem-text.ts';
import { readSource, writeUserFile } from '../storage/files.ts';
import { printable } from '../words/entry.ts';
import type { CommandContext } from './command.ts';
import { UsageError } from './errors.ts';
import { parseChoiceFlag } from './flags.ts';
import { confirmOverwrite } from './input.ts';
import { printMessage } from './output.ts';

const FORMATS = ['txt', 'csv', 'xlsx'] as const;
export type ReportFormat = (typeof FORMATS)[number] | 'json';

/** Returns the format that `--json` or `--format` asks for. The default depends on the extension of `--output`. */
export function parseFormatFlags(context: CommandContext): ReportFormat {
  const { flags } = context;
  if ('json' in flags && 'format' in flags)
    throw new UsageError('--json and --format both say what to print; leave one out.');
  if ('json' in flags) return 'json';
  const byExtension = FORMATS.find((format) => flags.output?.toLowerCase().endsWith(`.${format}`));
  const format = parseChoiceFlag(context, 'format', FORMATS) ?? byExtension ?? 'txt';
  if (format === 'xlsx' && flags.output === undefined)
    throw new UsageError('A workbook cannot be printed; add --output FILE.xlsx.');
  return format;
}

/** Returns the names in the file of `--class`, or `undefined` without that flag. */
export async function readClassFlag({ store, flags }: CommandContext): Promise<string[] | undefined> {
  return flags.class === undefined ? undefined : readClassList(store, await readSource(flags.class));
}

/** Reads the files that were handed in. The class list and the report may be in the same folder, and are left out. */
export function collectOperands({ flags }: CommandContext, paths: readonly string[]): Promise<ResultFile[]> {
  return collectResults(
    paths,
    [flags.class, flags.output].filter((file) => file !== undefined),
  );
}

/** A skipped file as `--json` gives it. A code also has its line or row. */
interface RejectedJson {
  readonly file: string;
  readonly sheet?: string;
  readonly line?: number;
  readonly row?: number;
  readonly reason: string;
}

/** Returns the skipped files as `--json` gives them. */
export function listRejected(rejected: readonly RejectedFile[]): RejectedJson[] {
  return rejected.map(({ file, place, fault }) => ({
    file,
    ...(place && { sheet: place.sheet, [place.unit]: place.number }),
    reason: describeHomeworkFault(english, fault),
  }));
}

/** Names each skipped file on standard error. */
export function printRejected(rejected: readonly RejectedFile[]): void {
  for (const { fault, ...origin } of rejected)
    printMessage(`Skipped: ${describeOrigin(english, origin)} ${describeHomeworkFault(english, fault)}.`);
}

/** Prints a report, or writes it to the file of `--output`. */
export async function outputReport(context: CommandContext, report: string | Uint8Array): Promise<void> {
  const { output } = context.flags;
  if (output === undefined) {
    process.stdout.write(report);
  } else if (await confirmOverwrite(context, output)) {
    writeUserFile(output, report);
    printMessage(`Wrote ${printable(output)}.`);
  }
}
