/** Times `words import` on large and on pathological files. */
import fs from 'node:fs';
import path from 'node:path';
import { median } from '../statistics.ts';
import { createListFile, FORMATS, PATHOLOGICAL_FILES } from './list-files.ts';
import type { Bench } from './setup.ts';

/** Imports a file three times, each into a new data folder, and prints the medians. */
function measureImport(bench: Bench, name: string, content: string | Buffer): void {
  const file = path.join(bench.scratch, name);
  fs.writeFileSync(file, content);
  const nodeArgs = ['--max-old-space-size=512', bench.launcher, 'words', 'import', file, '--list', 'new'];
  const runs = [1, 2, 3].map((run) => bench.runToExit(nodeArgs, `${file}.home${run}`));
  const ms = median(runs.map((run) => run.ms));
  const megabytes = median(runs.map((run) => run.megabytes));
  console.log(`import of ${name}: ${ms.toFixed(0)} ms, ${megabytes.toFixed(0)} MB, status ${runs[0]!.status}`);
}

/** Measures each format at two sizes, and then the pathological files. */
export function measureImports(bench: Bench): void {
  for (const format of Object.keys(FORMATS)) {
    for (const count of [10_000, 100_000]) {
      measureImport(bench, `${count} words.${format}`, createListFile(count, format));
    }
  }
  for (const [name, createContent] of Object.entries(PATHOLOGICAL_FILES)) measureImport(bench, name, createContent());
}
