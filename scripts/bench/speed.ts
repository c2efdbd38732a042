/**
 * Measures the built program's speed and memory. The operands name the parts to run, by default all of them.
 * With `--installed` it measures a packed and installed copy, and otherwise this checkout.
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
