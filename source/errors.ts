/** Errors that carry a code for the front ends to put into words. */
import type { Cause, Problem } from './problems.ts';

/** Something the player asked for could not be done. Exit status 1. */
export class UserError extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.code);
    this.problem = problem;
  }
}

/** A file cannot be changed, for a reason of the game's own and not the system's. */
export class FileError extends Error {
  override readonly cause: Cause;

  constructor(cause: Cause) {
    super(cause.code);
    this.cause = cause;
  }
}

/** The system's code for an error, such as `ENOENT`, or an empty string. */
export function systemErrorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Why something failed. */
export function causeOf(error: unknown): Cause {
  if (error instanceof FileError) return error.cause;
  return {
    code: 'system',
    errno: systemErrorCode(error),
    message: error instanceof Error ? error.message : String(error),
  };
}
