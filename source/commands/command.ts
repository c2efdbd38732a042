/** The types that describe a command: its flags, its help text and its handler. */

import type { Launch } from '../game/modes/opening.ts';
import type { Translate } from '../messages/translate-type.ts';
import type { Store } from '../storage/store.ts';

/** A command-line flag. */
export interface Flag {
  /** The placeholder for the flag's value in the help, such as `FILE`. A flag without one is a boolean switch. */
  readonly value?: string;
  readonly help: string;
}

/** What a command's handler receives: the parsed arguments and the store. */
export interface CommandContext {
  readonly store: Store;
  /** The positional arguments after the command's name. */
  readonly operands: readonly string[];
  /** The value of each flag that was given. A switch has the value `''`. */
  readonly flags: Readonly<Record<string, string | undefined>>;
  /** Whether a game would run in plain mode (line by line) instead of on the full screen. */
  readonly isPlain: boolean;
  /** Returns `t` in the current player's interface language, and makes that the language of errors and notices. */
  readonly loadTranslate: () => Translate;
}

/** Runs a command. A command that starts a game returns a `Launch`, and `cli.ts` picks the front end for it. */
export type CommandHandler = (context: CommandContext) => Promise<Launch | void> | Launch | void;

/** An entry in the table of commands. */
export interface Command {
  /** The positional arguments as the help shows them. `[X]` is optional and `X…` repeats. */
  readonly operands?: string;
  readonly summary: string;
  readonly flags?: Readonly<Record<string, Flag>>;
  readonly examples: readonly string[];
  /** Imports the handler lazily, so that running one command does not load the code of the others. */
  readonly load: () => Promise<CommandHandler>;
}
