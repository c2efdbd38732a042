/** Builds the text of `--help` from the table of commands. */
import manifest from '../../package.json' with { type: 'json' };
import { formatColumns } from './columns.ts';
import type { Command } from './command.ts';
import { COMMANDS } from './table.ts';

/** Returns a line of usage and summary for each command whose name starts with `prefix`. */
function formatCommandList(prefix: string): string[] {
  const commands = Object.entries(COMMANDS).filter(([name]) => name.startsWith(prefix));
  const rows = commands.map(([name, { operands = '', summary }]) => [`  ${name} ${operands}`.trimEnd(), summary]);
  return formatColumns(rows);
}

/** Returns the lines under a title, or nothing if there are no lines. */
function formatSection(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [`\n${title}:`, ...lines] : [];
}

/** Returns the text of `hangman --help`. */
export function formatMainHelp(): string {
  return [
    `${manifest.description}.`,
    '\nUsage: hangman [COMMAND] [FLAGS]',
    '\nWith no command, it opens the menu.',
    ...formatSection('Commands', formatCommandList('')),
    ...formatSection('Flags', [
      '  -h, --help       help, for any command',
      '  -v, --version    the version',
      '  --interface TAG  the language of the menus, for this run',
    ]),
    ...formatSection('Examples', [
      '  hangman',
      '  hangman play --list animals',
      '  hangman words import week12.xlsx --list week12',
      '  hangman week3.hangman',
    ]),
  ].join('\n');
}

/** Returns the help for one command, with its subcommands, flags and examples. */
export function formatCommandHelp(name: string, { operands, summary, flags = {}, examples }: Command): string {
  const flagRows = Object.entries(flags).map(([flag, { value = '', help }]) => [
    `  --${flag} ${value}`.trimEnd(),
    help,
  ]);
  const usage = [name, operands, flagRows.length > 0 && '[FLAGS]'].filter(Boolean).join(' ');
  const exampleLines = examples.map((example) => `  hangman ${example}`);
  return [
    `${summary}.`,
    `\nUsage: hangman ${usage}`,
    ...formatSection('Commands', formatCommandList(`${name} `)),
    ...formatSection('Flags', formatColumns(flagRows)),
    ...formatSection('Examples', exampleLines),
  ].join('\n');
}
