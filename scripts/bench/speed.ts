/**
 * Measures the built program's speed and memory. The operands name the parts to run, by default all of them.
 * With `--installed` it measures a packed and installed copy, and otherwise this checkout. Installing needs the registry
 * or npm's cache. A checkout starts a little more slowly, because it checks each source file for edits.
 *
 * - `menu`: from spawning to the end of the menu's first frame, in English and in Russian.
 * - `starts`: the same to the first frame of `play`, or to a text command's first answer. A command that does not use
 *   the large list should be at most a tenth slower with 100,000 words and rounds stored.
 * - `keys`: from writing a letter to the end of its frame, in `RUNS` first rounds and over 100 rounds. At 80×24 the median should be under 1,500
 *   bytes. It also reads the idle game's CPU time.
 * - `memory`: the same over 1,000 rounds, with the resident memory after each 200.
 * - `large`: Statistics and Words with 100,000 words and rounds stored.
 * - `imports`: the median of three imports of each format, with a heap of 512 MB.
 * - `classroom`: opening a folder of seeded results, and each key of one pupil's homework.
 * - `markbook`: opening a year of seeded results. Ten times the pupils should take at most ten times as long.
 * - `page`: opening the pupil's page in a new browser profile, and each key of its 20 words. About 0.2 s of its start
 *   is caused by the benchmark's debugger.
 *
 * Wall time is valid only on a quiet machine. CPU time and a running program's memory come from `/proc`, so only Linux
 * gives them. The programs run without `NODE_EXTRA_CA_CERTS`, which slows a bare start and would flatter the multiples.
 */
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { measureClassroom, measureMarkbook } from './speed/classroom.ts';
import { measureImports } from './speed/imports.ts';
import { measureKeys, measureLongSession } from './speed/keys.ts';
import { measureLargeData } from './speed/large-data.ts';
import { measurePage } from './speed/page.ts';
import { type Bench, setUpBench } from './speed/setup.ts';
import { measureMenuStart, measureOtherStarts } from './speed/starts.ts';

const PARTS: Record<string, (bench: Bench) => Promise<void> | void> = {
  menu: measureMenuStart,
  starts: measureOtherStarts,
  keys: measureKeys,
  memory: measureLongSession,
  large: measureLargeData,
  imports: measureImports,
  classroom: measureClassroom,
  markbook: measureMarkbook,
  page: measurePage,
};

const { values, positionals } = parseArgs({ options: { installed: { type: 'boolean' } }, allowPositionals: true });
const partNames = positionals.length > 0 ? positionals : Object.keys(PARTS);
const unknownName = partNames.find((name) => !Object.hasOwn(PARTS, name));
if (unknownName) throw new Error(`There is no part "${unknownName}". The parts are ${Object.keys(PARTS).join(', ')}.`);

console.log(`Node ${process.version}, ${os.type()}, ${os.cpus().length} cores of ${os.cpus()[0]?.model}`);
console.log(values.installed ? 'An installed package' : 'This checkout');
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'hangman-bench-'));
try {
  const bench = setUpBench(scratch, values.installed ?? false);
  for (const name of partNames) await PARTS[name]!(bench);
} finally {
  fs.rmSync(scratch, { recursive: true });
}
