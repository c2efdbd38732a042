/** Times starts, from spawning to the first frame or answer, as multiples of a bare Node start. */
import fs from 'node:fs';
import { formatSlowdown, median } from '../statistics.ts';
import { FRAME_END, startOnTerminal } from '../terminal.ts';
import { readCpuMs, readPeakMegabytes } from '../usage.ts';
import { type Bench, RUNS } from './setup.ts';

const BSD_HANGMAN = '/usr/games/hangman';
const PLAIN_PROMPT = 'letter:';

const MENU_LANGUAGES = [
  { name: 'English', locale: 'en_US.UTF-8', menuPattern: /Statistics/ },
  { name: 'Russian', locale: 'ru_RU.UTF-8', menuPattern: /Статистика/ },
];

/** Each command's arguments, and the output that ends its start. */
const COMMANDS = [
  ['play', FRAME_END],
  ['--version', '\n'],
  ['settings get lives', '\n'],
  ['players', 'Player'],
  ['stats', 'Player'],
  ['words', 'custom'],
  ['play --word fig --plain', PLAIN_PROMPT],
  ['words add kiwi --list small', '\n'],
  ['daily --plain', PLAIN_PROMPT],
  ['words show --list space', '\n'],
  ['play --plain', PLAIN_PROMPT],
  ['solve _a__', 'letter'],
] as const;

/** A program whose start is measured. */
interface Start {
  readonly label: string;
  readonly command: string[];
  readonly home: string;
  readonly env?: Record<string, string>;
  /** The output that ends the start. */
  readonly readyText: string;
  /** A pattern that the output must match by then. */
  readonly expected?: RegExp;
  /** Whether it then waits for a key. Only then can its CPU time and memory be read at that moment. */
  readonly keepsRunning: boolean;
}

/** A start's figures, with one value for each run. */
interface Samples {
  readonly start: Start;
  readonly wallMs: number[];
  readonly cpuMs: number[];
  readonly megabytes: number[];
}

async function measureOnce({ start, wallMs, cpuMs, megabytes }: Samples): Promise<void> {
  const program = startOnTerminal(start.command, start.home, { env: start.env });
  const { ms, output } = await program.waitFor(start.readyText);
  wallMs.push(ms);
  if (start.keepsRunning) {
    cpuMs.push(readCpuMs(program.pid));
    megabytes.push(readPeakMegabytes(program.pid));
  }
  await program.stop();
  if (start.expected && !start.expected.test(output)) throw new Error(`${start.label} did not show ${start.expected}.`);
}

function formatTime(times: number[], bareTimes: number[]): string {
  return `${median(times).toFixed(0)} ms, ${(median(times) / median(bareTimes)).toFixed(2)}x`;
}

/** Measures and prints the starts and a bare one. They take turns, so a change in the machine's load affects all alike. */
async function compareStarts(bench: Bench, starts: Start[]): Promise<void> {
  const bareStart: Start = {
    label: 'bare node',
    command: [process.execPath, '-e', 'process.stdout.write("up"); setTimeout(() => {}, 60_000)'],
    home: bench.homes.empty,
    readyText: 'up',
    keepsRunning: true,
  };
  const rows = [bareStart, ...starts].map((start): Samples => ({ start, wallMs: [], cpuMs: [], megabytes: [] }));
  for (let run = 0; run < RUNS; run++) {
    for (const samples of rows) await measureOnce(samples);
  }
  const bare = rows[0]!;
  for (const [index, { start, wallMs, cpuMs, megabytes }] of rows.entries()) {
    const peak = start.keepsRunning ? median(megabytes) : bench.runToExit(start.command.slice(1), start.home).megabytes;
    const figures = [formatTime(wallMs, bare.wallMs), `${peak.toFixed(0)} MB`];
    if (start.keepsRunning) figures.push(`CPU ${formatTime(cpuMs, bare.cpuMs)}`);
    // `inBothHomes` puts the empty folder's row just before the full one's.
    if (start.home === bench.homes.full) figures.push(`${formatSlowdown(wallMs, rows[index - 1]!.wallMs)} slower`);
    console.log(start.label.padEnd(40) + figures.join('; '));
  }
}

/** Returns a start with the empty data folder, and the same with the full one. */
function inBothHomes({ homes }: Bench, start: Omit<Start, 'home'>): Start[] {
  return Object.entries(homes).map(([name, home]) => ({ ...start, label: `${start.label} (${name})`, home }));
}

/** Measures the start to the menu in English and in Russian. */
export async function measureMenuStart(bench: Bench): Promise<void> {
  const starts = MENU_LANGUAGES.flatMap(({ name, locale, menuPattern }) =>
    inBothHomes(bench, {
      label: `menu in ${name}`,
      command: bench.command(),
      env: { LANGUAGE: '', LC_ALL: locale },
      readyText: FRAME_END,
      expected: menuPattern,
      keepsRunning: true,
    }),
  );
  await compareStarts(bench, starts);
}

/** Measures the start of the other commands, and of BSD hangman if it is installed. */
export async function measureOtherStarts(bench: Bench): Promise<void> {
  const starts = COMMANDS.flatMap(([args, readyText]) =>
    inBothHomes(bench, {
      label: args,
      command: bench.command(...args.split(' ')),
      readyText,
      keepsRunning: readyText === FRAME_END || readyText === PLAIN_PROMPT,
    }),
  );
  if (fs.existsSync(BSD_HANGMAN)) {
    const home = bench.homes.empty;
    starts.push({ label: 'BSD hangman', command: [BSD_HANGMAN], home, readyText: 'Guess:', keepsRunning: true });
  }
  await compareStarts(bench, starts);
}
