/** Finds a folder for the bundle: the package's own, or where that cannot be written, the user's cache. */
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import envPaths from 'env-paths';

const DAY_MS = 86_400_000;

/** Bundles beside the final folder and renames, so that no copy of the game ever sees half a bundle. */
async function bundleInto(root, parent, name) {
  const folder = path.join(parent, name);
  if (fs.existsSync(path.join(folder, 'cli.js'))) return folder;
  fs.mkdirSync(parent, { recursive: true });
  const draft = path.join(parent, `${name}-${process.pid}`);
  fs.mkdirSync(draft, { recursive: true });
  try {
    await (await import('./build.mjs')).build(root, draft);
    fs.renameSync(draft, folder);
  } catch (error) {
    fs.rmSync(draft, { recursive: true, force: true });
    // Another copy may have been quicker.
    if (!fs.existsSync(path.join(folder, 'cli.js'))) throw error;
  }
  // A copy that is running may still load parts of a recent bundle.
  for (const old of fs.readdirSync(parent).map((other) => path.join(parent, other))) {
    const madeAt = fs.statSync(old, { throwIfNoEntry: false })?.mtimeMs;
    if (madeAt < Date.now() - DAY_MS && old !== folder) fs.rmSync(old, { recursive: true, force: true });
  }
  return folder;
}

/** The folder of the bundle with this name, which is made if need be. */
export async function placeBundle(root, name) {
  for (const parent of [path.join(root, 'dist'), envPaths('hangman-tui', { suffix: '' }).cache]) {
    try {
      return await bundleInto(root, parent, name);
    } catch (error) {
      if (!error.syscall) throw error;
    }
  }
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'hangman-tui-'));
  process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));
  return bundleInto(root, scratch, name);
}
