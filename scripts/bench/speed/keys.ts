/** Times the keys of many rounds, and measures memory growth and idle CPU time. */
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { median, quantile, sum } from '../statistics.ts';
import { FRAME_END, playRound, startOnTerminal, type TimedOutput } from '../terminal.ts';
import { readCpuTicks, readMegabytes } from '../usage.ts';
import { type Bench, RUNS } from './setup.ts';

const CLEAR_SCREEN = '\x1b[2J';
const ROUNDS_PER_MEMORY_SAMPLE = 200;
/** Time for animations and V8's idle garbage collection to finish. */
const SETTLE_MS = 12_000;
const IDLE_MS = 3000;

function formatTimes(times: number[]): string {
  return `median ${median(times).toFixed(1)} ms, 95% under ${quantile(times, 0.95).toFixed(1)} ms`;
}

async function playRounds(bench: Bench, homeName: 'empty' | 'full', rounds: number, columns = 80, rows = 24) {
  const game = startOnTerminal(bench.command('play'), bench.homes[homeName], { columns, rows });
  await game.waitFor(FRAME_END);
  const frames: TimedOutput[] = [];
  const megabytes: number[] = [];
  for (let round = 1; round <= rounds; round++) {
    frames.push(...(await playRound(game)));
    if (round % ROUNDS_PER_MEMORY_SAMPLE === 0) megabytes.push(Math.round(readMegabytes(game.pid)));
  }
  await sleep(SETTLE_MS);
  const ticksBefore = readCpuTicks(game.pid);
  await sleep(IDLE_MS);
  const idleTicks = readCpuTicks(game.pid) - ticksBefore;
  await game.stop();

  const times = frames.map(({ ms }) => ms);
  const bytes = frames.map(({ output }) => Buffer.byteLength(output));
  const clears = sum(frames.map(({ output }) => output.split(CLEAR_SCREEN).length - 1));
  console.log(
    `keys of ${rounds} rounds at ${columns}x${rows} (${homeName}):`,
    `${formatTimes(times)};`,
    `median ${median(bytes)} bytes, 95% under ${quantile(bytes, 0.95)}; ${clears} clears; ${idleTicks} idle ticks`,
  );
  if (megabytes.length > 0) console.log(`  MB after each ${ROUNDS_PER_MEMORY_SAMPLE} rounds: ${megabytes.join(', ')}`);
}

/** Times the keys of the first round after each of several starts, when V8 has not optimised the drawing yet. */
async function playFirstRounds(bench: Bench): Promise<void> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const game = startOnTerminal(bench.command('play'), path.join(bench.scratch, `first-round-${run}`));
    await game.waitFor(FRAME_END);
    times.push(...(await playRound(game)).map(({ ms }) => ms));
    await game.stop();
  }
  console.log(`keys of a first round at 80x24: ${formatTimes(times)}`);
}

/** Measures keys in a first round, with each data folder, and in a large window. */
export async function measureKeys(bench: Bench): Promise<void> {
  await playFirstRounds(bench);
  await playRounds(bench, 'empty', 100);
  await playRounds(bench, 'full', 100);
  await playRounds(bench, 'empty', 100, 200, 60);
}

/** Measures keys and memory over 1,000 rounds. */
export async function measureLongSession(bench: Bench): Promise<void> {
  await playRounds(bench, 'empty', 1000);
}
