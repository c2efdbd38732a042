/** Turns the command line into a command and its context, or into help. */
import { parseArgs } from 'node:util';
import manifest from '../../package.json' with { type: 'json' };
import { quoted } from '../messages/english.ts';
import { formatColumns } from './columns.ts';
import type { Command, CommandContext } from './command.ts';
import { UsageError } from './errors.ts';
import { COMMANDS } from './table.ts';

/** Text to print, or a command to run. `isMenu` says that the line names nothing but the interface's language. */
export type ParsedCommandLine =
  | { readonly text: string }
  | ({ readonly command: Command; readonly isMenu: boolean } & Pick<CommandContext, 'operands' | 'flags'>);

function overview(prefix: string): string[] {
  const commands = Object.entries(COMMANDS).filter(([name]) => name.startsWith(prefix));
  return formatColumns(
    commands.map(([name, { operands = '', summary }]) => [`  ${name} ${operands}`.trimEnd(), summary]),
  );
}

function mainHelp(): string {
  return [
    `${manifest.description}.`,
    '\nUsage: hangman [COMMAND] [FLAGS]\n\nWith no command, it opens the menu.\n\nCommands:',
    ...overview(''),
    '\nFlags:\n  -h, --help       help, for any command\n  -v, --version    the version\n  --interface TAG  the language of the menus, for this run',
    '\nExamples:\n  hangman\n  hangman play --list animals\n  hangman words import week12.xlsx --list week12\n  hangman week3.hangman',
  ].join('\n');
}

function helpFor(name: string, { operands, summary, flags = {}, examples }: Command): string {
  const flagRows = Object.entries(flags).map(([flag, { value = '', help }]) => [
    `  --${flag} ${value}`.trimEnd(),
    help,
  ]);
  const section = (title: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? [`\n${title}:`, ...lines] : [];
  return [
    `${summary}.\n`,
    ['Usage: hangman', name, operands, flagRows.length > 0 && '[FLAGS]'].filter(Boolean).join(' '),
    ...section('Commands', overview(`${name} `)),
    ...section('Flags', formatColumns(flagRows)),
    ...section(
      'Examples',
      examples.map((example) => `  hangman ${example}`),
    ),
  ].join('\n');
}

/** Reads the arguments. Flags with no command before them belong to `play`, and an assignment to `homework play`. */
export function parseCommandLine(args: readonly string[]): ParsedCommandLine {
  const [first = '', ...rest] = args;
  if (first === '--version' || first === '-v') return { text: manifest.version };
  if (first === 'help') return parseCommandLine([...rest, '--help']);
  if (first === '--help' || first === '-h') return { text: mainHelp() };
  if (/^[^-].*\.hangman(-result)?$/i.test(first)) return parseCommandLine(['homework', 'play', ...args]);
  const named = [`${first} ${rest[0]}`, first].find((words) => Object.hasOwn(COMMANDS, words));
  const group = named ? [] : overview(`${first} `);
  if (group.length > 0) {
    if (/^[^-]/.test(rest[0] ?? ''))
      throw new UsageError(
        `There is no command ${quoted(`${first} ${rest[0]}`)}; run "hangman ${first} --help" to see the commands.`,
      );
    return { text: [`Usage: hangman ${first} COMMAND [FLAGS]\n\nCommands:`, ...group].join('\n') };
  }
  const name = named ?? 'play';
  const command = COMMANDS[name];
  if (!command || (!named && /^[^-]/.test(first))) {
    throw new UsageError(`There is no command ${quoted(first)}; run "hangman --help" to see the commands.`);
  }
  const wrong = (cause: string): UsageError => new UsageError(`${cause}; run "hangman ${name} --help" for examples.`);
  const known = command.flags ?? {};
  const { tokens, positionals: operands } = parseArgs({
    args: args.slice(named?.split(' ').length ?? 0),
    options: Object.fromEntries(
      Object.entries(known).map(([flag, { value }]) => [flag, { type: value ? 'string' : 'boolean' }] as const),
    ),
    strict: false,
    tokens: true,
  });
  const options = tokens.filter((token) => token.kind === 'option');
  if (options.some((option) => ['help', 'h'].includes(option.name))) return { text: helpFor(name, command) };

  const flags: Record<string, string> = {};
  for (const { name: flag, rawName, value, inlineValue } of options) {
    if (!Object.hasOwn(known, flag)) throw wrong(`${name} has no flag ${quoted(rawName)}`);
    const isMissing = value === undefined || (!inlineValue && value.startsWith('--'));
    if (known[flag]?.value && isMissing) throw wrong(`${rawName} needs a value`);
    if (!known[flag]?.value && !isMissing) throw wrong(`${rawName} takes no value`);
    flags[flag] = value ?? '';
  }
  const expected = command.operands?.split(' ') ?? [];
  const extra = command.operands?.includes('…') ? undefined : operands[expected.length];
  if (operands.length < expected.filter((operand) => !operand.startsWith('[')).length) {
    throw wrong(`${name} needs ${command.operands}`);
  }
  if (extra !== undefined) throw wrong(`${name} does not take ${quoted(extra)}`);
  return { command, operands, flags, isMenu: !named && Object.keys(flags).join() === 'interface' };
}
