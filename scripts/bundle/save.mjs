/** Saves a new bundle in the first folder that can be written to, and deletes outdated ones. */
import fs from 'node:fs';
import path from 'node:path';
import { createPack, parsePack, writeBundle } from './bundle.cjs';

/** More than one is kept, because several installations or versions of Node may share a parent folder. */
const BUNDLES_KEPT = 4;

/** Deletes all but the newest bundles in a folder. A running game has its bundle in memory, so this is safe. */
function deleteOldBundles(parent) {
  try {
    const newestFirst = fs
      .readdirSync(parent)
      .map((name) => path.join(parent, name))
      .sort((a, b) => fs.statSync(b).mtimeMs - fs.statSync(a).mtimeMs);
    for (const folder of newestFirst.slice(BUNDLES_KEPT)) fs.rmSync(folder, { recursive: true });
  } catch {
    // A bundle belongs to another user, or another process is deleting it.
  }
}

/** Saves the parts' sources as a bundle, and returns it. If no folder can be written to, it runs from memory. */
export function saveBundle(sources, folders) {
  const pack = createPack(sources);
  for (const folder of folders) {
    try {
      writeBundle(folder, pack);
      deleteOldBundles(path.dirname(folder));
      return parsePack(pack, folder);
    } catch {
      // The folder is read-only, or its disk is full.
    }
  }
  return parsePack(pack, folders[0]);
}
