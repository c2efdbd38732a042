/** Measures the built program on a real pseudo-terminal, with nothing stored and with 100,000 words and rounds. */
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { seededShuffle } from '../../source/engine/random.ts';
import { newAssignment, writeAssignment } from '../../source/game/classroom/assignments.ts';
import { allWordsList } from '../../source/game/lists/catalog.ts';
import { openStore } from '../../source/game/open-store.ts';
import { DEFAULT_ASSIGNMENT_RULES } from '../../source/homework/rules.ts';
import { environment, LAUNCHER } from '../../test/drivers/program.ts';
import { writeResults } from './class.ts';
import { fillHome } from './data.ts';
import { AWKWARD, bigList, FORMATS } from './list-files.ts';
import { FRAME_END, launch, megabytes, pause, playRound, quantile, slowdown, ticks } from './measure.ts';

const RUNS = Number(process.env.RUNS ?? 21);
const BSD_HANGMAN = '/usr/games/hangman';
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'hangman-bench-'));
const homes = { empty: path.join(folder, 'empty'), full: path.join(folder, 'full') };

const game = (...args: string[]) => [process.execPath, LAUNCHER, ...args];

/** Whether a program that has printed this mark waits for a key. */
const isOpenEnded = (mark: string) => [FRAME_END, 'letter:', 'Guess:'].includes(mark);

const PEAK = path.join(folder, 'peak.cjs');
fs.writeFileSync(PEAK, 'process.on("exit", () => require("fs").writeSync(3, String(process.resourceUsage().maxRSS)))');

/** Runs Node until it ends, and gives its exit status, its time and its peak memory. */
function runToEnd(args: string[], home: string) {
  const began = performance.now();
  const { output, status } = spawnSync(process.execPath, ['-r', PEAK, ...args], {
    env: environment(home),
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  return { status, ms: performance.now() - began, megabytes: Number(output[3]) / 1024 };
}

/** Each start is timed until its first output that matters. The programs take turns, so drift hits all alike. */
async function starts() {
  const cases: [string, string[], string, string][] = [
    ['bare node', [process.execPath, '-e', 'process.stdout.write("up")'], 'up', homes.empty],
  ];
  if (fs.existsSync(BSD_HANGMAN)) cases.push(['BSD hangman, first frame', [BSD_HANGMAN], 'Guess:', homes.empty]);
  for (const [label, args, mark] of [
    ['first frame', [], FRAME_END],
    ['--version', ['--version'], '\n'],
    ['settings get lives', ['settings', 'get', 'lives'], '\n'],
    ['play --word fig --plain', ['play', '--word', 'fig', '--plain'], 'letter:'],
    ['words', ['words'], 'custom'],
    ['words show --list space', ['words', 'show', '--list', 'space'], '\n'],
    ['words add', ['words', 'add', 'kiwi', '--list', 'small'], '\n'],
    ['stats', ['stats'], 'Player'],
    ['players', ['players'], 'Player'],
    ['daily --plain', ['daily', '--plain'], 'letter:'],
    ['solve _a__', ['solve', '_a__'], 'letter'],
    ['play --plain', ['play', '--plain'], 'letter:'],
    ['play, first frame', ['play'], FRAME_END],
  ] as const) {
    for (const [name, home] of Object.entries(homes)) cases.push([`${label} (${name})`, game(...args), mark, home]);
  }
  const results = cases.map(() => ({ times: [] as number[], peaks: [] as number[] }));
  for (let run = 0; run < RUNS; run++) {
    for (const [at, [, command, mark, home]] of cases.entries()) {
      const running = launch(command, home);
      results[at]!.times.push((await running.until(mark)).ms);
      if (isOpenEnded(mark)) results[at]!.peaks.push(megabytes(running.pid, 'VmHWM'));
      await running.stop();
    }
  }
  const bare = quantile(results[0]!.times);
  for (const [at, { times, peaks }] of results.entries()) {
    const [label, command, mark, home] = cases[at]!;
    const memory = isOpenEnded(mark) ? quantile(peaks) : runToEnd(command.slice(1), home).megabytes;
    const figures = [
      `${quantile(times).toFixed(0)} ms`,
      `${(quantile(times) / bare).toFixed(2)}x`,
      `${memory.toFixed(0)} MB`,
    ];
    // A full folder's run comes straight after the empty one's.
    if (home === homes.full) figures.push(`${slowdown(times, results[at - 1]!.times)} slower`);
    console.log(label.padEnd(36) + figures.join(', '));
  }
}

/** Plays rounds by the commonest letters, and times each letter until its frame has arrived. */
async function keys(name: string, home: string, cols: number, rows: number, rounds: number) {
  const running = launch(game('play'), home, cols, rows);
  await running.until(FRAME_END);
  const [times, bytes, memory]: number[][] = [[], [], []];
  let clears = 0;
  for (let round = 1; round <= rounds; round++) {
    for (const { ms, output } of await playRound(running)) {
      times!.push(ms);
      bytes!.push(Buffer.byteLength(output));
      clears += output.split('\x1b[2J').length - 1;
    }
    if (round % 200 === 0) memory!.push(Math.round(megabytes(running.pid, 'VmRSS')));
  }
  await pause(12_000);
  const before = ticks(running.pid);
  await pause(3000);
  console.log(
    `keys at ${cols}x${rows} (${name}): median ${quantile(times!).toFixed(1)} ms, 95% under ${quantile(times!, 0.95).toFixed(1)} ms;`,
    `median ${quantile(bytes!)} bytes, 95% under ${quantile(bytes!, 0.95)}; ${clears} clears; ${ticks(running.pid) - before} idle ticks`,
    memory!.length > 0 ? `\n  MB after each 200 rounds: ${memory!.join(', ')}` : '',
  );
  await running.stop();
}

async function bigScreens() {
  fs.rmSync(path.join(homes.full, 'history.cache'));
  console.log(`stats (full, no checkpoint): ${runToEnd([LAUNCHER, 'stats'], homes.full).ms.toFixed(0)} ms`);
  const running = launch(game(), homes.full);
  await running.until(FRAME_END);
  const timed = async (label: string, presses: string[], mark = FRAME_END) => {
    const times: number[] = [];
    for (const key of presses) times.push((await running.until(mark, key)).ms);
    console.log(`${label}: median ${quantile(times).toFixed(0)} ms, slowest ${quantile(times, 1).toFixed(0)} ms`);
  };
  await running.select('Statistics');
  await timed('opening Statistics (full)', ['\r'], 'Played');
  await running.until('Daily word', '\x1b');
  await running.select('Words');
  await running.until('[Custom words]', '\r');
  await timed('opening the big list (full)', ['\x1b[C'], '100,000');
  await timed('scrolling Words (full)', Array(100).fill('\x1b[B'));
  await timed('searching Words (full)', '/wordbc'.split(''));
  return running.stop();
}

function imports() {
  const measure = (name: string, content: string | Buffer) => {
    const file = path.join(folder, name);
    fs.writeFileSync(file, content);
    const args = ['--max-old-space-size=512', LAUNCHER, 'words', 'import', file, '--list', 'new'];
    const runs = [1, 2, 3].map((run) => runToEnd(args, `${file}.home${run}`));
    const ms = quantile(runs.map((run) => run.ms));
    const peak = quantile(runs.map((run) => run.megabytes));
    console.log(`import of ${name}: ${ms.toFixed(0)} ms, ${peak.toFixed(0)} MB, status ${runs[0]!.status}`);
  };
  for (const format of Object.keys(FORMATS)) {
    for (const count of [10_000, 100_000]) measure(`${count} words.${format}`, bigList(count, format));
  }
  for (const [name, make] of Object.entries(AWKWARD)) measure(name, make());
}

/** Opens 500 results of 50 words by command and on the screen, and times the keys of that homework. */
async function classroom() {
  const user = path.join(folder, 'teacher');
  const home = path.join(folder, 'teacher', 'data');
  const file = path.join(user, 'fifty.hangman');
  const handedIn = path.join(user, 'handed-in');
  const store = openStore(home);
  const all = allWordsList(store, 'en');
  const entries = seededShuffle(all.entries(), 'bench', ({ word }) => word).slice(0, 50);
  const assignment = newAssignment({ ...all, entries: () => entries }, 'Fifty', DEFAULT_ASSIGNMENT_RULES);
  writeResults(
    assignment,
    Array.from({ length: 500 }, (_, at) => `Pupil ${at}`),
    handedIn,
  );
  writeAssignment(store, assignment, file);
  const [byCommand, onScreen, byKey]: number[][] = [[], [], []];
  for (let run = 0; run < RUNS; run++) {
    byCommand!.push(runToEnd([LAUNCHER, 'homework', 'results', file, handedIn], home).ms);
    const running = launch(['env', `HOME=${user}`, ...game()], home);
    await running.until(FRAME_END);
    await running.select('Classroom');
    await running.until('Do my homework', '\r');
    await running.until('Folder', `jj\r`);
    await running.until('handed-in', `\x1b[200~${handedIn}\x1b[201~`);
    onScreen!.push((await running.until('Pupils', '\r')).ms);
    await running.stop();
  }
  const running = launch(game(file, '--player', 'Robin'), home);
  await running.until(FRAME_END);
  for (const _ of entries) byKey!.push(...(await playRound(running)).map(({ ms }) => ms));
  await running.stop();
  for (const [label, times] of Object.entries({
    'results by command': byCommand,
    'results on screen': onScreen,
    'a key in homework': byKey,
  })) {
    console.log(
      `${label}: median ${quantile(times!).toFixed(0)} ms, 95% under ${quantile(times!, 0.95).toFixed(0)} ms`,
    );
  }
}

console.log(`Node ${process.version}, ${os.type()}, ${os.cpus().length} cores of ${os.cpus()[0]?.model}`);
fillHome(homes.full, 100_000);
// This makes the bundle, and the checkpoint that playing those rounds would have left.
await launch(game('stats'), homes.full).ended;
const wanted = (part: string) => process.argv.length === 2 || process.argv.includes(part);
if (wanted('starts')) await starts();
if (wanted('keys')) {
  await keys('empty', homes.empty, 80, 24, 100);
  await keys('full', homes.full, 80, 24, 100);
  await keys('empty', homes.empty, 200, 60, 100);
}
if (wanted('memory')) await keys('1,000 rounds', homes.empty, 80, 24, 1000);
if (wanted('large')) await bigScreens();
if (wanted('imports')) imports();
if (wanted('classroom')) await classroom();
fs.rmSync(folder, { recursive: true });
