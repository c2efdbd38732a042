/** The errors of the commands themselves. Like all of the commands' text, they are in English, because scripts read it. */

/** A command could not do its job. The message is one sentence with the cause and the remedy. Exit status 1. */
export class CommandError extends Error {}

/** The command line itself is wrong. Exit status 2. */
export class UsageError extends CommandError {}
