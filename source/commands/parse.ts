/** Parses and validates the command line. */
import { parseArgs } from 'node:util';
import manifest from '../../package.json' with { type: 'json' };
import { quoted } from '../messages/english.ts';

import type { Command, CommandContext } from './command.ts';
import { UsageError } from './errors.ts';
import { formatCommandHelp, formatMainHelp } from './help.ts';
import { COMMANDS } from './table.ts';

/** A command with its validated arguments. */
interface ParsedCommand extends Pick<CommandContext, 'operands' | 'flags'> {
  readonly command: Command;
  /** Whether the only argument is `--interface`, which opens the menu if there is a terminal. */
  readonly isMenu: boolean;
}

/** Either text to print (the help or the version), or a command to run. */
export type ParsedCommandLine = { readonly text: string } | ParsedCommand;

/** A flag as `parseArgs` reports it. `rawName` includes the dashes, and `inlineValue` is true for `--name=value`. */
interface FlagToken {
  readonly name: string;
  readonly rawName: string;
  readonly value?: string;
  readonly inlineValue?: boolean;
}

/** Matches the path of an assignment or a result file. */
const HOMEWORK_PATH = /^[^-].*\.hangman(-result)?$/i;

function isPositional(arg: string): boolean {
  return arg !== '' && !arg.startsWith('-');
}

/** Returns whether a word begins commands of two words, as `homework` does. */
function isCommandGroup(word: string): boolean {
  return Object.keys(COMMANDS).some((name) => name.startsWith(`${word} `));
}

function invalidArgumentsError(commandName: string, cause: string): UsageError {
  return new UsageError(`${cause}; run "hangman ${commandName} --help" for examples.`);
}

/** Returns the value of each flag. Throws for an unknown flag, a missing value, or a value given to a switch. */
function parseFlags(
  commandName: string,
  { flags = {} }: Command,
  tokens: readonly FlagToken[],
): Record<string, string> {
  const values: Record<string, string> = {};
  for (const { name, rawName, value, inlineValue } of tokens) {
    if (!Object.hasOwn(flags, name))
      throw invalidArgumentsError(commandName, `${commandName} has no flag ${quoted(rawName)}`);
    const takesValue = Boolean(flags[name]?.value);
    // In `--list --plain`, `parseArgs` takes the second flag as the value of the first.
    const hasValue = value !== undefined && (inlineValue || !value.startsWith('--'));
    if (takesValue && !hasValue) throw invalidArgumentsError(commandName, `${rawName} needs a value`);
    if (!takesValue && hasValue) throw invalidArgumentsError(commandName, `${rawName} takes no value`);
    values[name] = value ?? '';
  }
  return values;
}

/** Throws if a command is given too few or too many operands. */
function checkOperands(commandName: string, command: Command, operands: readonly string[]): void {
  const placeholders = command.operands?.split(' ') ?? [];
  const requiredCount = placeholders.filter((placeholder) => !placeholder.startsWith('[')).length;
  if (operands.length < requiredCount)
    throw invalidArgumentsError(commandName, `${commandName} needs ${command.operands}`);
  const isVariadic = command.operands?.includes('…');
  const firstExtra = operands[placeholders.length];
  if (!isVariadic && firstExtra !== undefined)
    throw invalidArgumentsError(commandName, `${commandName} does not take ${quoted(firstExtra)}`);
}

/**
 * Parses the program's arguments, and throws a `UsageError` if they are invalid. The default command is `play`, or
 * `homework play` if the first argument is a homework file.
 */
export function parseCommandLine(args: readonly string[]): ParsedCommandLine {
  const [first = '', second = ''] = args;
  if (first === '--version' || first === '-v') return { text: manifest.version };
  if (first === 'help') return parseCommandLine([...args.slice(1), '--help']);
  if (first === '--help' || first === '-h') return { text: formatMainHelp() };
  if (HOMEWORK_PATH.test(first)) return parseCommandLine(['homework', 'play', ...args]);

  const firstTwo = `${first} ${second}`;
  const typedName = [firstTwo, first].find((candidate) => Object.hasOwn(COMMANDS, candidate));
  if (typedName === first && isCommandGroup(first) && isPositional(second) && !COMMANDS[first]?.operands)
    throw new UsageError(`There is no command ${quoted(firstTwo)}; run "hangman ${first} --help" to see the commands.`);
  const name = typedName ?? 'play';
  const command = COMMANDS[name];
  if (!command || (!typedName && isPositional(first))) {
    throw new UsageError(`There is no command ${quoted(first)}; run "hangman --help" to see the commands.`);
  }

  const flagTypes = Object.entries(command.flags ?? {}).map(
    ([flag, { value }]) => [flag, { type: value ? 'string' : 'boolean' }] as const,
  );
  const { tokens, positionals: operands } = parseArgs({
    args: args.slice(typedName?.split(' ').length ?? 0),
    options: Object.fromEntries(flagTypes),
    strict: false,
    tokens: true,
  });
  const flagTokens = tokens.filter((token) => token.kind === 'option');
  if (flagTokens.some((token) => ['help', 'h'].includes(token.name))) return { text: formatCommandHelp(name, command) };

  const flags = parseFlags(name, command, flagTokens);
  checkOperands(name, command, operands);
  const isMenu = !typedName && 'interface' in flags && Object.keys(flags).length === 1;
  return { command, operands, flags, isMenu };
}
