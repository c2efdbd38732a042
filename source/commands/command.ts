/** What a command is: its flags, its help and the function that runs it. */

import type { Launch } from '../game/modes/opening.ts';
import type { Translate } from '../messages/translate-type.ts';
import type { Store } from '../storage/store.ts';

export interface Flag {
  /** What its value is called in the help. A flag without one is a switch. */
  readonly value?: string;
  readonly help: string;
}

/** One run of a command. */
export interface CommandContext {
  readonly store: Store;
  readonly operands: readonly string[];
  /** The value of each flag that was given; `''` for a switch. */
  readonly flags: Readonly<Record<string, string | undefined>>;
  /** Whether a game would be played line by line. */
  readonly isPlain: boolean;
  /** Returns `t` in the language that the current player would play a game in. */
  readonly loadTranslate: () => Translate;
}

/** A command that prints gives nothing back. One that plays gives what to play, and `cli.ts` picks the front end. */
export type CommandHandler = (context: CommandContext) => Promise<Launch | void> | Launch | void;

export interface Command {
  /** The operands as the help shows them. `[X]` is optional and `X…` repeats. */
  readonly operands?: string;
  readonly summary: string;
  readonly flags?: Readonly<Record<string, Flag>>;
  readonly examples: readonly string[];
  /** Loads the command's code, so that no command pays for another's. */
  readonly load: () => Promise<CommandHandler>;
}
