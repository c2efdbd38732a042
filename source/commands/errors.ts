/** The errors that commands throw. The text commands word them in English, because scripts read their output. */

/** A command failed. The message is one sentence that gives the cause and the remedy. The exit status is 1. */
export class CommandError extends Error {}

/** The arguments are invalid. The exit status is 2. */
export class UsageError extends CommandError {}
