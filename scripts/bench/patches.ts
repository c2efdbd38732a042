/** Measures what each patch and swap in the bundle is worth, by leaving out one at a time. */
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { seededShuffle } from '../../source/engine/random.ts';
import { ROOT } from '../../test/drivers/program.ts';
import { build, SHORTCUTS } from '../bundle/build.mjs';
import { FRAME_END, launch, playRound, quantile, slowdown } from './measure.ts';

const RUNS = Number(process.env.RUNS ?? 81);
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'hangman-bench-'));

const cases = [
  { label: 'nothing', without: [] },
  // This row shows the noise.
  { label: 'nothing, again', without: [] },
  ...SHORTCUTS.map((name) => ({ label: name, without: [name] })),
  { label: 'all of them', without: SHORTCUTS },
].map((each, at) => ({ ...each, bundle: path.join(folder, `${at}`), starts: [] as number[], keys: [] as number[] }));

for (const { bundle, without } of cases) {
  fs.mkdirSync(bundle);
  await build(ROOT, bundle, without);
}
for (let run = 0; run < RUNS; run++) {
  for (const { bundle, starts, keys } of seededShuffle(cases, String(run), ({ label }) => label)) {
    const command = [process.execPath, path.join(bundle, 'cli.js'), 'play', '--seed', 'bench'];
    const running = launch(command, path.join(bundle, `home${run}`));
    starts.push((await running.until(FRAME_END)).ms);
    keys.push(quantile((await playRound(running)).map(({ ms }) => ms)));
    await running.stop();
  }
}
const usual = cases[0]!;
console.log(`With all: first frame ${quantile(usual.starts).toFixed(0)} ms, key ${quantile(usual.keys).toFixed(1)} ms`);
console.log(`${'Left out'.padEnd(32)} First frame         Key`);
for (const { label, starts, keys } of cases.slice(1)) {
  console.log(label.padEnd(32) + slowdown(starts, usual.starts).padStart(12) + slowdown(keys, usual.keys).padStart(12));
}
fs.rmSync(folder, { recursive: true });
