/** Times the screens that show the full data folder's history and word list. */
import fs from 'node:fs';
import path from 'node:path';
import { median, quantile } from '../statistics.ts';
import { FRAME_END, KEYS, type RunningProgram, startOnTerminal } from '../terminal.ts';
import type { Bench } from './setup.ts';

/** Presses each key, waits for `text` after each, and prints the times. */
async function timeKeys(game: RunningProgram, label: string, keys: string[], text = FRAME_END): Promise<void> {
  const times: number[] = [];
  for (const key of keys) times.push((await game.press(key, text)).ms);
  console.log(`${label}: median ${median(times).toFixed(0)} ms, slowest ${quantile(times, 1).toFixed(0)} ms`);
}

/** Measures `stats` without its cache, and then the Statistics and Words screens. */
export async function measureLargeData({ homes, launcher, command, runToExit }: Bench): Promise<void> {
  fs.rmSync(path.join(homes.full, 'history.cache'));
  console.log(`stats (full, no history.cache): ${runToExit([launcher, 'stats'], homes.full).ms.toFixed(0)} ms`);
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
