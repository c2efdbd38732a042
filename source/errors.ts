/** Error classes that carry a code instead of a sentence. The front ends translate the code. */
import type { Cause, Problem } from './problems.ts';

/** Thrown when the user's request cannot be carried out. A command then exits with status 1. */
export class UserError extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.code);
    this.problem = problem;
  }
}

/** Thrown when the game itself, rather than the operating system, refuses to change a file. */
export class FileError extends Error {
  override readonly cause: Cause;

  constructor(cause: Cause) {
    super(cause.code);
    this.cause = cause;
  }
}

/** Returns an error's `code`, such as `ENOENT`, or an empty string if it has none. */
export function systemErrorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Converts any thrown value to a `Cause` that the front ends can translate. */
export function causeOf(error: unknown): Cause {
  if (error instanceof FileError) return error.cause;
  return {
    code: 'system',
    errno: systemErrorCode(error),
    message: error instanceof Error ? error.message : String(error),
  };
}
