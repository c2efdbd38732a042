/** Measures how much each optional shortcut in the bundle saves, by leaving out one at a time. */
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { seededShuffle } from '../../source/engine/random.ts';
import { ROOT } from '../../test/drivers/program.ts';
import { buildParts, OPTIONAL_SHORTCUTS } from '../bundle/build.mjs';
import { createPack, writeBundle } from '../bundle/bundle.cjs';
import { formatSlowdown, median } from './statistics.ts';
import { FRAME_END, playRound, startOnTerminal } from './terminal.ts';
import { readCpuMs } from './usage.ts';

const RUNS = Number(process.env.RUNS ?? 41);
const COLUMNS = ['Menu', 'its CPU', 'Key', 'its CPU'];
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'hangman-bench-'));

/** Builds a bundle without some shortcuts, and returns the path of a script that runs it. */
async function buildVariant(omitted: string[]): Promise<string> {
  const parent = fs.mkdtempSync(path.join(scratch, 'variant-'));
  const folder = path.join(parent, 'bundle');
  writeBundle(folder, createPack(await buildParts(ROOT, omitted)));
  const script = path.join(parent, 'run.cjs');
  fs.writeFileSync(
    script,
    `const { readBundle, runBundle } = require(${JSON.stringify(path.join(ROOT, 'scripts', 'bundle', 'bundle.cjs'))});
    runBundle(readBundle(${JSON.stringify(folder)}));`,
  );
  return script;
}

/** Opens the menu, and then starts a game and plays one round. Returns the milliseconds for each of `COLUMNS`. */
async function measure(script: string): Promise<number[]> {
  const home = fs.mkdtempSync(path.join(scratch, 'home-'));
  const menu = startOnTerminal([process.execPath, script], home);
  const menuFrame = await menu.waitFor(FRAME_END);
  const menuCpuMs = readCpuMs(menu.pid);
  await menu.stop();

  const game = startOnTerminal([process.execPath, script, 'play', '--seed', 'bench'], home);
  await game.waitFor(FRAME_END);
  const startCpuMs = readCpuMs(game.pid);
  const frames = await playRound(game);
  const keyCpuMs = (readCpuMs(game.pid) - startCpuMs) / (frames.length + 1);
  await game.stop();
  return [menuFrame.ms, menuCpuMs, median(frames.map(({ ms }) => ms)), keyCpuMs];
}

const omissions: [label: string, omitted: string[]][] = [
  ['nothing', []],
  // This row shows the noise.
  ['nothing, again', []],
  ...OPTIONAL_SHORTCUTS.map((name): [string, string[]] => [name, [name]]),
  ['all of them', OPTIONAL_SHORTCUTS],
];
const variants = [];
for (const [label, omitted] of omissions) {
  variants.push({ label, script: await buildVariant(omitted), columns: COLUMNS.map((): number[] => []) });
}
for (let run = 0; run < RUNS; run++) {
  for (const { script, columns } of seededShuffle(variants, String(run), ({ label }) => label)) {
    for (const [index, ms] of (await measure(script)).entries()) columns[index]!.push(ms);
  }
}

function printRow(label: string, cells: string[]): void {
  console.log(label.padEnd(30) + cells.map((cell) => cell.padStart(12)).join(''));
}

const baseline = variants[0]!;
printRow('Left out', COLUMNS);
printRow(
  baseline.label,
  baseline.columns.map((times) => `${median(times).toFixed(1)} ms`),
);
for (const { label, columns } of variants.slice(1)) {
  printRow(
    label,
    columns.map((times, index) => formatSlowdown(times, baseline.columns[index]!)),
  );
}
fs.rmSync(scratch, { recursive: true });
