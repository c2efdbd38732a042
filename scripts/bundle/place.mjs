/** Finds a folder for the bundle: the package's own, or where that cannot be written, the user's cache. */
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import envPaths from 'env-paths';
import { openBundle } from './open.cjs';

const DAY_MS = 86_400_000;

/** Tidying up never stops the game from starting. */
function remove(folder) {
  try {
    fs.rmSync(folder, { recursive: true, force: true });
  } catch {
    // It is another user's.
  }
}

/** A copy that is running has its bundle in memory. A recent folder may be a draft, or another installation's. */
function removeOld(parent, kept) {
  for (const other of fs.readdirSync(parent).filter((name) => name !== kept)) {
    const madeAt = fs.statSync(path.join(parent, other), { throwIfNoEntry: false })?.mtimeMs;
    if (madeAt < Date.now() - DAY_MS) remove(path.join(parent, other));
  }
}

/** Bundles beside the final folder and renames, so that no copy of the game ever sees half a bundle. */
async function bundleInto(root, parent, name) {
  const folder = path.join(parent, name);
  const draft = path.join(parent, `${name}-${process.pid}`);
  fs.mkdirSync(draft, { recursive: true });
  try {
    await (await import('./build.mjs')).build(root, draft);
    // Another copy may have been quicker.
    if (!openBundle(folder)) {
      remove(folder);
      fs.renameSync(draft, folder);
    }
    removeOld(parent, name);
  } finally {
    remove(draft);
  }
}

/** The function that starts the bundle with this name, which is made if need be. */
export async function placeBundle(root, name) {
  const parents = [path.join(root, 'dist'), envPaths('hangman-tui', { suffix: '' }).cache];
  const open = (parent) => openBundle(path.join(parent, name));
  const cached = open(parents[1]);
  if (cached) return cached;
  for (const parent of parents) {
    // The system's errors have a code, and send us on to the next place. Those of the build itself have none.
    await bundleInto(root, parent, name).catch((error) => {
      if (!/^E[A-Z]+$/.test(error.code)) throw error;
    });
    const start = open(parent);
    if (start) return start;
  }
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'hangman-tui-'));
  process.on('exit', () => remove(scratch));
  await bundleInto(root, scratch, name);
  return open(scratch);
}
