/** Prepares the program and the data folders that the speed benchmark measures. */
import { execSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { environment, LAUNCHER, ROOT } from '../../../test/drivers/program.ts';
import { fillHome } from './data.ts';

/** How many times each start is measured. */
export const RUNS = Number(process.env.RUNS ?? 21);

const FULL_SIZE = 100_000;
/** These run before anything is measured, so that the menu is never the first command that the program has run. */
const FIRST_COMMANDS = ['--version', 'settings get lives', 'words', 'solve _a__', 'players', 'stats'];
/** A preloaded script that reports the process's peak memory, in kilobytes, on file descriptor 3. */
const REPORT_PEAK = 'process.on("exit", () => require("fs").writeSync(3, String(process.resourceUsage().maxRSS)))';

/** What each part of the benchmark is given. */
export interface Bench {
  /** A folder that is deleted afterwards. */
  readonly scratch: string;
  /** The path of the `hangman` command's script. */
  readonly launcher: string;
  /** The data folders: a new one, and one with 100,000 words and rounds. */
  readonly homes: { readonly empty: string; readonly full: string };
  /** Returns the command line that runs the game with these arguments. */
  readonly command: (...args: string[]) => string[];
  /** Runs Node with these arguments until it exits. Returns its exit status, time and peak memory. */
  readonly runToExit: (nodeArgs: string[], home: string) => { status: number | null; ms: number; megabytes: number };
}

/** Packs this checkout and installs it globally under a prefix in `scratch`. Returns the installed launcher's path. */
function installPackage(scratch: string): string {
  const npm = (args: string) => execSync(`npm ${args} --loglevel=error`, { cwd: scratch, encoding: 'utf8' }).trim();
  const location = `--global --prefix "${path.join(scratch, 'prefix')}"`;
  const tarball = npm(`pack "${path.resolve(ROOT)}"`);
  npm(`install ${location} --prefer-offline --ignore-scripts --no-audit ./${tarball}`);
  return path.join(npm(`root ${location}`), 'hangman-tui', path.relative(ROOT, LAUNCHER));
}

/** Installs the package if asked, fills the full data folder, and runs some text commands. */
export function setUpBench(scratch: string, isInstalled: boolean): Bench {
  const launcher = isInstalled ? installPackage(scratch) : LAUNCHER;
  const homes = { empty: path.join(scratch, 'empty'), full: path.join(scratch, 'full') };
  const preload = path.join(scratch, 'report-peak.cjs');
  fs.writeFileSync(preload, REPORT_PEAK);

  function runToExit(nodeArgs: string[], home: string) {
    const startTime = performance.now();
    const { output, status } = spawnSync(process.execPath, ['-r', preload, ...nodeArgs], {
      env: environment(home),
      stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
    });
    return { status, ms: performance.now() - startTime, megabytes: Number(output[3]) / 1024 };
  }

  function runCommand(command: string, home: string): void {
    const { status } = runToExit([launcher, ...command.split(' ')], home);
    if (status !== 0) throw new Error(`"hangman ${command}" ended with status ${status}.`);
  }

  for (const command of FIRST_COMMANDS) runCommand(command, homes.empty);
  fillHome(homes.full, FULL_SIZE);
  // This writes `history.cache`, as playing those rounds would have done.
  runCommand('stats', homes.full);
  return { scratch, launcher, homes, command: (...args) => [process.execPath, launcher, ...args], runToExit };
}
