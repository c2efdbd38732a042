/** The entry point: parses the arguments, runs a command or a front end, and sets the exit status. */

import { detectDisplay, setDisplay } from './art/display.ts';
import type { CommandContext } from './commands/command.ts';
import { CommandError, UsageError } from './commands/errors.ts';
import { print, printMessage, printNotices } from './commands/output.ts';
import { causeOf, systemErrorCode, UserError } from './errors.ts';
import type { Launch } from './game/modes/opening.ts';
import { openStore } from './game/open-store.ts';
import { ENGLISH, english, loadTranslate, resolveInterface } from './messages/catalogues.ts';
import { applyFullScreenLanguages } from './messages/full-screen-languages.ts';
import { describeCause, describeProblem } from './messages/problem-text.ts';
import type { Translate } from './messages/translate-type.ts';
import type { Store } from './storage/store.ts';
import { printable } from './words/entry.ts';

const EXIT_SUCCESS = 0;
const EXIT_FAILURE = 1;
const EXIT_USAGE = 2;

/** Translates errors and notices. It is English until a game selects its interface language. */
let t = english;

/**
 * Selects a game's interface language, and returns its `t`. `--interface` comes first. Without it, a script (piped
 * input or output) gets English whatever the setting. In plain mode, `auto` means English too.
 */
function selectLanguage(store: Store, isPlain: boolean, interfaceFlag?: string): Translate {
  const isScript = !process.stdin.isTTY || !process.stdout.isTTY;
  const setting = interfaceFlag ?? (isScript ? ENGLISH : store.settings.get().interface);
  t = loadTranslate(isPlain && setting === 'auto' ? ENGLISH : resolveInterface(setting));
  return t;
}

/** Runs plain mode or the full screen until the player leaves. Without `launch`, the full screen opens on the menu. */
async function runFrontEnd(store: Store, isPlain: boolean, launch?: Launch, interfaceFlag?: string): Promise<void> {
  store.players.savePlayerOverride();
  selectLanguage(store, isPlain, interfaceFlag);
  if (isPlain && launch && 'game' in launch) {
    const { playPlain } = await import('./commands/plain/game.ts');
    return playPlain(store, t, launch);
  }
  const { startApp } = await import('./ui/start.tsx');
  const exit = await startApp(store, t, launch);
  // The player may have changed the language in the settings.
  t = exit.t;
  print(exit.lines);
  if (store.home.hasUnsavedChange) printMessage(t('frame-changeLost'));
}

function runMenu(store: Store, interfaceFlag?: string): Promise<void> {
  applyFullScreenLanguages(store, interfaceFlag);
  return runFrontEnd(store, false, undefined, interfaceFlag);
}

/** Returns the message for an error. Anything but a `UserError` or a `CommandError` is reported as a bug. */
function describeError(error: unknown): string {
  if (error instanceof UserError) return describeProblem(t, error.problem);
  if (error instanceof CommandError) return printable(error.message);
  const cause = printable(describeCause(english, causeOf(error)));
  return `The game stopped on a fault of its own (${cause}); please report it.`;
}

/** Runs what the arguments ask for. Modules are imported lazily, so that the menu starts without the commands' code. */
async function run(store: Store, args: readonly string[]): Promise<void> {
  const canUseFullScreen = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
  store.copies.reportNewCopies();
  if (args.length === 0 && canUseFullScreen) return runMenu(store);

  const { parseCommandLine } = await import('./commands/parse.ts');
  const parsed = parseCommandLine(args);
  if ('text' in parsed) return print(parsed.text);
  const { command, operands, flags, isMenu } = parsed;
  const isPlain = !canUseFullScreen || 'plain' in flags;
  // Only the commands that start a game accept `--interface`.
  const startsGame = command.flags?.interface !== undefined;
  const interfaceFlag = startsGame ? (await import('./commands/flags.ts')).parseInterfaceFlag(parsed) : undefined;
  if (isMenu && canUseFullScreen) return runMenu(store, interfaceFlag);
  if (startsGame && !isPlain) applyFullScreenLanguages(store, interfaceFlag);

  const context: CommandContext = {
    store,
    operands,
    flags,
    isPlain,
    loadTranslate: () => selectLanguage(store, isPlain, interfaceFlag),
  };
  // Select the language now, so that an error in starting the game is translated too.
  if (startsGame) context.loadTranslate();
  const handler = await command.load();
  const launch = await handler(context);
  if (launch) await runFrontEnd(store, isPlain, launch, interfaceFlag);
}

/** Runs the program and returns its exit status. Every error is printed as a message, never as a stack trace. */
async function main(): Promise<number> {
  if (process.stdout.isTTY) setDisplay(detectDisplay());
  const store = openStore();
  process.on('exit', () => store.history.close());
  try {
    await run(store, process.argv.slice(2)).finally(() => printNotices(store, t));
    return EXIT_SUCCESS;
  } catch (error) {
    printMessage(describeError(error));
    return error instanceof UsageError ? EXIT_USAGE : EXIT_FAILURE;
  }
}

process.stdout.on('error', (error) => {
  // EPIPE is not a failure: the program that reads the output, such as `head`, has closed the pipe.
  if (systemErrorCode(error) === 'EPIPE') process.exit(EXIT_SUCCESS);
  const cause = describeCause(english, causeOf(error));
  printMessage(`The output could not be written, because ${cause}; send it elsewhere.`);
  process.exit(EXIT_FAILURE);
});
// If standard error cannot be written, there is nowhere to report it.
process.stderr.on('error', () => {});
// A write past the file size limit throws an error, which is handled, and also raises this signal. Without a listener
// here, the dependencies' signal handlers would end the process.
process.on('SIGXFSZ', () => {});

void main().then((status) => {
  // An open standard input would keep the process alive, so exit explicitly once the output is flushed.
  process.stderr.write('', () => process.stdout.write('', () => process.exit(status)));
});
