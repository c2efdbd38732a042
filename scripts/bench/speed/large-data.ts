/** Times the screens that show the full data folder's history and word list. */
import fs from 'node:fs';
import path from 'node:path';
import { median, quantile } from '../statistics.ts';
import { FRAME_END, KEYS, playRound, type RunningProgram, startOnTerminal, type TimedOutput } from '../terminal.ts';
import { readCpuMs } from '../usage.ts';
import type { Bench } from './setup.ts';

/** The skill page charts this many rounds. */
const CHARTED_ROUNDS = 60;
const NEW_ROUNDS = 5;

/** Presses each key, waits for `text` after each, and prints the times. */
async function timeKeys(game: RunningProgram, label: string, keys: string[], text = FRAME_END): Promise<void> {
  const times: number[] = [];
  for (const key of keys) times.push((await game.press(key, text)).ms);
  console.log(`${label}: median ${median(times).toFixed(0)} ms, slowest ${quantile(times, 1).toFixed(0)} ms`);
}

/**
 * Starts the game, opens Statistics and at once turns to the skill page. Prints the time from that key to the page, and
 * to the sentence that appears once its chart is complete.
 */
async function timeSkillPage({ homes, command }: Bench, label: string): Promise<void> {
  const game = startOnTerminal(command(), homes.full);
  await game.waitFor(FRAME_END);
  await game.moveTo('Statistics');
  await game.press(KEYS.enter, 'Played');
  const cpuBefore = readCpuMs(game.pid);
  const describe = ({ ms }: TimedOutput): string =>
    `${ms.toFixed(0)} ms (${(readCpuMs(game.pid) - cpuBefore).toFixed(0)} ms of CPU)`;
  const page = describe(await game.press(KEYS.right, 'guesses came'));
  const chart = describe(await game.waitFor('skill is'));
  console.log(`skill page (full, ${label}): drawn after ${page}, complete after ${chart}`);
  await game.stop();
}

/** Plays rounds of the built-in words. The generated rounds are unlike a player's, because all their words are alike. */
async function addRounds({ homes, command }: Bench, count: number): Promise<void> {
  const game = startOnTerminal(command('play'), homes.full);
  await game.waitFor(FRAME_END);
  for (let round = 0; round < count; round++) await playRound(game);
  await game.stop();
}

/** Times the skill page with none of its rounds measured, with all of them, and after a few more have been played. */
async function measureSkillPage(bench: Bench): Promise<void> {
  await addRounds(bench, CHARTED_ROUNDS);
  await timeSkillPage(bench, 'first opening');
  await timeSkillPage(bench, 'later opening');
  await addRounds(bench, NEW_ROUNDS);
  await timeSkillPage(bench, `after ${NEW_ROUNDS} more rounds`);
}

/** Measures `stats` without its cache, and then the Statistics and Words screens. */
export async function measureLargeData(bench: Bench): Promise<void> {
  const { homes, launcher, command, runToExit } = bench;
  fs.rmSync(path.join(homes.full, 'history.cache'));
  console.log(`stats (full, no history.cache): ${runToExit([launcher, 'stats'], homes.full).ms.toFixed(0)} ms`);
  await measureSkillPage(bench);
  const game = startOnTerminal(command(), homes.full);
  await game.waitFor(FRAME_END);
  await game.moveTo('Statistics');
  await timeKeys(game, 'opening Statistics (full)', [KEYS.enter], 'Played');
  await game.press(KEYS.escape, 'Daily word');
  await game.moveTo('Words');
  await game.press(KEYS.enter, '[Custom words]');
  await timeKeys(game, 'opening the big list (full)', [KEYS.right], '100,000');
  await timeKeys(game, 'scrolling Words (full)', Array(100).fill(KEYS.down));
  await timeKeys(game, 'searching Words (full)', '/wordbc'.split(''));
  await game.stop();
}
