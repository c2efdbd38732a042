/** Plays a seeded round of the built program on a pseudo-terminal, and saves it as the README's recording. */
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { ROOT } from '../../test/drivers/program.ts';
import { KEYS, openTerminal } from '../../test/drivers/terminal.ts';
import { type Frame, printFilm, rowsOf } from './svg.ts';

const SAMPLE_MS = 70;
const { enter, escape, tab } = KEYS;

/** Each key, and the seconds to stay on what it shows. The word is platypus. */
const SCRIPT = [
  ['', 1.2],
  ...['e', 'a', 'r', 't', 'o', 's', 'n'].map((key) => [key, 0.7] as const),
  [tab, 1.2],
  [enter, 2.2],
  [enter, 0.6],
  ...'platypus'.split('').map((key) => [key, 0.25] as const),
  [enter, 3],
  [tab, 4],
  [escape, 0.3],
  [escape, 2.5],
] as const;

let stop = async () => {};
const game = openTerminal({ args: ['play', '--list', 'animals', '--seed', '6'], onEnd: (end) => (stop = end) });
await game.shows('♥ ♥');
const frames: Frame[] = [];
for (const [key, seconds] of SCRIPT) {
  game.type(key);
  for (let ms = 0; ms < 1000 * seconds; ms += SAMPLE_MS) {
    await pause(SAMPLE_MS);
    await game.shows('');
    const [rows, last] = [rowsOf(game.screen), frames.at(-1)];
    if (last?.rows.join() === rows.join()) last.ms += SAMPLE_MS;
    else frames.push({ rows, ms: SAMPLE_MS, isStill: game.text().includes('duck-billed') });
  }
}
await stop();
fs.rmSync(game.home, { recursive: true });
fs.writeFileSync(path.join(ROOT, 'docs', 'play.svg'), printFilm(frames, game.screen));
