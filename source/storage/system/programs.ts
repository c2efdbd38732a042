/** Runs the programs that tell the operating system's settings. */

const TIMEOUT_MS = 5000;

/** Runs a program and returns what it printed. Throws if it is missing, fails or hangs. */
export function runSystemProgram(program: string, args: readonly string[]): string {
  // Loaded here, so that a command that asks the system nothing does not pay for it.
  const { execFileSync } = process.getBuiltinModule('node:child_process');
  return execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe', timeout: TIMEOUT_MS, windowsHide: true });
}
