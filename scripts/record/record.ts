/** Plays the start of a seeded quest in the built program on a pseudo-terminal, and saves it as the README's recording. */
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { ROOT } from '../../test/drivers/program.ts';
import { KEYS, openTerminal } from '../../test/drivers/terminal.ts';
import { type Frame, printFilm, rowsOf } from './svg.ts';

const SAMPLE_MS = 70;
const { enter, escape, left, right, tab } = KEYS;

const typing = (text: string, seconds: number): (readonly [string, number])[] =>
  text.split('').map((key) => [key, seconds]);

/** Each key, and the seconds to stay on what it shows. The words are spider and autumn. */
const SCRIPT = [
  ['', 2.5],
  [enter, 1.5],
  ...typing('eatrs', 0.7),
  [enter, 0.6],
  ...typing('spider', 0.25),
  [enter, 2.5],
  [tab, 3.5],
  [escape, 0.3],
  [enter, 1.5],
  [enter, 1.2],
  ...typing('atoumn', 0.6),
  ['', 1.5],
  [enter, 2.2],
  [right, 1.8],
  [left, 1],
  [enter, 2],
  [escape, 2.5],
] as const;

let stop = async () => {};
const game = openTerminal({ args: ['quest', '--seed', 'sun', '--difficulty', 'easy'], onEnd: (end) => (stop = end) });
await game.shows('Which way');
const frames: Frame[] = [];
for (const [key, seconds] of SCRIPT) {
  game.type(key);
  for (let ms = 0; ms < 1000 * seconds; ms += SAMPLE_MS) {
    await pause(SAMPLE_MS);
    await game.shows('');
    const rows = rowsOf(game.screen);
    const last = frames.at(-1);
    if (last?.rows.join() === rows.join()) last.ms += SAMPLE_MS;
    else frames.push({ rows, ms: SAMPLE_MS, isStill: game.text().includes('Shop') });
  }
}
await stop();
fs.rmSync(game.home, { recursive: true });
fs.writeFileSync(path.join(ROOT, 'docs', 'play.svg'), printFilm(frames, game.screen));
