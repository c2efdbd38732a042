/** Node module hooks that give the drawing libraries the same speed patches as the bundle has. */

import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { applyEdits, PATCHES } from '../../scripts/bundle/patches.mjs';

const optionalPatches = Object.values(PATCHES).filter(({ isRequired }) => !isRequired);
const editsByFile = new Map(optionalPatches.flatMap(({ files }) => Object.entries(files)));

/** The patches import their helpers by absolute path, which on Windows is not a valid specifier. */
export function resolve(specifier, context, nextResolve) {
  return nextResolve(path.isAbsolute(specifier) ? pathToFileURL(specifier).href : specifier, context);
}

export async function load(url, context, nextLoad) {
  const loaded = await nextLoad(url, context);
  const edits = editsByFile.get(url.split('/node_modules/').at(-1));
  if (!edits) return loaded;
  return { ...loaded, source: applyEdits(String(loaded.source), edits) ?? loaded.source };
}
