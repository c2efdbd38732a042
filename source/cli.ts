/** The program: reads the flags, picks a front end and sets the exit status. */

import { CommandError, UsageError } from './commands/errors.ts';
import { print, printMessage, printNotices } from './commands/output.ts';
import { causeOf, systemErrorCode, UserError } from './errors.ts';
import type { Launch } from './game/modes/opening.ts';
import { openStore } from './game/open-store.ts';
import { ENGLISH, english, loadTranslate, resolveInterface } from './messages/catalogues.ts';
import { describeCause, describeProblem } from './messages/problem-text.ts';
import type { Translate } from './messages/translate-type.ts';
import type { Store } from './storage/store.ts';
import { printable } from './words/entry.ts';

/** The language of errors and notices: English, until a game has chosen its own. */
let t = english;

/** Chooses the language for a game. `auto` applies only to the full screen, and a script ignores the setting. */
function chooseLanguage(store: Store, isPlain: boolean, flag?: string): Translate {
  const isScript = !process.stdin.isTTY || !process.stdout.isTTY;
  const setting = flag ?? (isScript ? ENGLISH : store.settings.get().interface);
  t = loadTranslate(isPlain && setting === 'auto' ? ENGLISH : resolveInterface(setting));
  return t;
}

async function play(store: Store, isPlain: boolean, launch?: Launch, asked?: string): Promise<void> {
  store.players.savePlayerOverride();
  chooseLanguage(store, isPlain, asked);
  if (launch && 'game' in launch && isPlain)
    return (await import('./commands/plain/game.ts')).playPlain(store, t, launch);
  const exit = await (await import('./ui/start.tsx')).startApp(store, t, launch, asked);
  t = exit.t;
  print(exit.lines);
  if (store.home.hasUnsavedChange) printMessage(t('frame-changeLost'));
}

function describe(error: unknown): string {
  if (error instanceof UserError) return describeProblem(t, error.problem);
  if (error instanceof CommandError) return printable(error.message);
  return `The game stopped on a fault of its own (${printable(describeCause(english, causeOf(error)))}); please report it.`;
}

async function run(store: Store, args: readonly string[]): Promise<void> {
  const hasScreen = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
  store.copies.reportNewCopies();
  if (args.length === 0 && hasScreen) return play(store, false);
  const request = (await import('./commands/parse.ts')).parseCommandLine(args);
  if ('text' in request) return print(request.text);
  const isPlain = !hasScreen || 'plain' in request.flags;
  const isGame = request.command.flags?.interface !== undefined;
  const asked = isGame ? (await import('./commands/flags.ts')).parseInterfaceFlag(request) : undefined;
  if (request.isMenu && hasScreen) return play(store, false, undefined, asked);
  const context = { ...request, store, isPlain, loadTranslate: () => chooseLanguage(store, isPlain, asked) };
  // A game that cannot start says so in its language.
  if (isGame) context.loadTranslate();
  const launch = await (await request.command.load())(context);
  if (launch) await play(store, isPlain, launch, asked);
}

/** Runs the program and gives its exit status. No error gets out as a stack trace. */
async function main(): Promise<number> {
  const store = openStore();
  process.on('exit', () => store.history.close());
  try {
    await run(store, process.argv.slice(2)).finally(() => printNotices(store, t));
    return 0;
  } catch (error) {
    printMessage(describe(error));
    return error instanceof UsageError ? 2 : 1;
  }
}

// A reader that has had enough, such as `head`, is no failure.
process.stdout.on('error', (error) => {
  if (systemErrorCode(error) !== 'EPIPE')
    printMessage(
      `The output could not be written, because ${describeCause(english, causeOf(error))}; send it elsewhere.`,
    );
  process.exit(systemErrorCode(error) === 'EPIPE' ? 0 : 1);
});
process.stderr.on('error', () => {});
// A write past the size limit for files fails with an error. The dependencies would end the program for it too.
process.on('SIGXFSZ', () => {});

void main().then((status) => {
  // Input may still be open, so the program ends itself once its output has drained.
  process.stderr.write('', () => process.stdout.write('', () => process.exit(status)));
});
