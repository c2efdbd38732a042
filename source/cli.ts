/** The program: reads the flags, picks a front end and sets the exit status. */

import { CommandError, UsageError } from './commands/errors.ts';
import { print, say, sayNotices } from './commands/output.ts';
import { causeOf, systemErrorCode, UserError } from './errors.ts';
import type { Launch } from './game/modes/opening.ts';
import { openStore } from './game/open-store.ts';
import { ENGLISH, interfaceFor, loadMessages } from './messages/catalogues.ts';
import { because, problem } from './messages/en/problems.ts';
import type { Messages } from './messages/messages.ts';
import type { Store } from './storage/store.ts';
import { printable } from './words/entry.ts';

/** Puts problems into words: in English, until a game has chosen its language. */
let describeProblem = problem;

/** The catalogue to play with. `auto` holds only on the full screen, and no setting holds for a script. */
async function chooseMessages(store: Store, isPlain: boolean, asked?: string): Promise<Messages> {
  const isScript = !process.stdin.isTTY || !process.stdout.isTTY;
  const setting = asked ?? (isScript ? ENGLISH : store.settings.get().interface);
  const messages = await loadMessages(isPlain && setting === 'auto' ? ENGLISH : interfaceFor(setting));
  describeProblem = messages.problem;
  return messages;
}

async function play(store: Store, isPlain: boolean, launch?: Launch, asked?: string): Promise<void> {
  store.players.saveGuest();
  const first = await chooseMessages(store, isPlain, asked);
  if (launch && 'game' in launch && isPlain)
    return (await import('./commands/plain/game.ts')).playPlain(store, first, launch);
  const { lines, messages } = await (await import('./ui/start.tsx')).startApp(store, first, launch, asked);
  describeProblem = messages.problem;
  print(lines);
  if (store.home.hasUnsavedChange) say(messages.frame.changeLost);
}

function describe(error: unknown): string {
  if (error instanceof UserError) return describeProblem(error.problem);
  if (error instanceof CommandError) return printable(error.message);
  return `The game stopped on a fault of its own (${printable(because(causeOf(error)))}); please report it.`;
}

async function run(store: Store, args: readonly string[]): Promise<void> {
  const hasScreen = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
  store.copies.nameNewOnes();
  if (args.length === 0 && hasScreen) return play(store, false);
  const request = (await import('./commands/parse.ts')).parseRequest(args);
  if ('text' in request) return print(request.text);
  const isPlain = !hasScreen || 'plain' in request.flags;
  const isGame = request.command.flags?.interface !== undefined;
  const asked = isGame ? (await import('./commands/flags.ts')).interfaceFlag(request) : undefined;
  if (request.isMenu && hasScreen) return play(store, false, undefined, asked);
  const call = { ...request, store, isPlain, messages: () => chooseMessages(store, isPlain, asked) };
  // A game that cannot start says so in its language.
  if (isGame) await call.messages();
  const launch = await (await request.command.load())(call);
  if (launch) await play(store, isPlain, launch, asked);
}

/** Runs the program and gives its exit status. No error gets out as a stack trace. */
async function main(): Promise<number> {
  const store = openStore();
  process.on('exit', () => store.history.close());
  try {
    await run(store, process.argv.slice(2)).finally(() => sayNotices(store, describeProblem));
    return 0;
  } catch (error) {
    say(describe(error));
    return error instanceof UsageError ? 2 : 1;
  }
}

// A reader that has had enough, such as `head`, is no failure.
process.stdout.on('error', (error) => {
  if (systemErrorCode(error) !== 'EPIPE')
    say(`The output could not be written, because ${because(causeOf(error))}; send it elsewhere.`);
  process.exit(systemErrorCode(error) === 'EPIPE' ? 0 : 1);
});
process.stderr.on('error', () => {});
// A write past the size limit for files fails with an error. The dependencies would end the program for it too.
process.on('SIGXFSZ', () => {});

void main().then((status) => {
  // Input may still be open, so the program ends itself once its output has drained.
  process.stderr.write('', () => process.stdout.write('', () => process.exit(status)));
});
