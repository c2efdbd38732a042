/** Plays the start of a seeded quest in the built program on a pseudo-terminal, and saves it as the README's recording. */
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../../test/drivers/program.ts';
import { KEYS, openTerminal } from '../../test/drivers/terminal.ts';
import { type Frame, renderAnimation, renderRows } from './svg.ts';

const SAMPLE_MS = 70;
const { enter, escape, right, tab } = KEYS;

/** Returns a step of the script for each character of a text. */
const keystrokes = (text: string, seconds: number): (readonly [string, number])[] =>
  text.split('').map((key) => [key, seconds]);

/** Each key, and the seconds to wait after it. With this seed the answers are "noodle", "dolphin" and "nest". */
const SCRIPT = [
  ['', 2.5],
  [enter, 1.5],
  ...keystrokes('eaondl', 0.7),
  ['', 1.5],
  [tab, 3.5],
  [escape, 0.3],
  [enter, 1.5],
  [enter, 1.2],
  ...keystrokes('oin', 0.6),
  [enter, 0.6],
  ...keystrokes('dolphin', 0.2),
  [enter, 2],
  [enter, 2.2],
  [right, 2],
  [enter, 1],
  [enter, 1.2],
  [enter, 1.2],
  ...keystrokes('etsn', 1),
  ['', 2],
  [escape, 2.5],
] as const;

// The default `onEnd` works only inside a test.
const game = openTerminal({ args: ['quest', '--seed', 'sun', '--difficulty', 'easy'], onEnd: () => {} });
await game.shows('Which way');
const frames: Frame[] = [];
for (const [key, seconds] of SCRIPT) {
  game.type(key);
  for (let ms = 0; ms < 1000 * seconds; ms += SAMPLE_MS) {
    await sleep(SAMPLE_MS);
    // Waits until no frame is half drawn.
    await game.shows('');
    const rows = renderRows(game.screen);
    const previous = frames.at(-1);
    if (previous?.rows.join() === rows.join()) previous.ms += SAMPLE_MS;
    else frames.push({ rows, ms: SAMPLE_MS, isPoster: game.text().includes('Shop') });
  }
}
game.child.kill();
await game.ended;
fs.rmSync(game.home, { recursive: true });
fs.writeFileSync(path.join(ROOT, 'docs', 'play.svg'), renderAnimation(frames, game.screen));
