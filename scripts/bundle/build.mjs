/** Bundles the source for production. Each command and front end is a part of its own, compiled when it is needed. */
import fs from 'node:fs';
import path from 'node:path';
import { crc32 } from 'node:zlib';
import * as esbuild from 'esbuild';
import { FIXED_FILES } from './open.cjs';
import { PATCHES, patching } from './patches.mjs';
import { SWAPS, swapping } from './swaps.mjs';

const KEPT_CODE = 'Compiled code kept';

/** The name of each patch and swap, and of the cache of compiled code. */
export const SHORTCUTS = [...Object.keys(SWAPS), ...Object.keys(PATCHES), KEPT_CODE];

async function bundle(root, without, options) {
  const chosen = (table) => Object.entries(table).flatMap(([name, row]) => (without.includes(name) ? [] : row));
  const { outputFiles } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: { main: 'source/cli.ts' },
    outdir: 'dist',
    write: false,
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    jsx: 'automatic',
    tsconfigRaw: {},
    minify: true,
    logLevel: 'silent',
    define: { 'process.env.NODE_ENV': '"production"', PACKAGE_ROOT: JSON.stringify(root) },
    // Ink loads this only for its own development.
    external: ['./devtools.js'],
    plugins: [swapping(root, chosen(SWAPS)), patching(root, chosen(PATCHES))],
    ...options,
  });
  return outputFiles;
}

/** The parts as CommonJS, by their names; `undefined` if one of them has a top-level `await`. */
async function inParts(root, without) {
  const options = { format: 'cjs', minify: true, supported: { 'dynamic-import': false }, logLevel: 'silent' };
  const parts = (await bundle(root, without, { splitting: true })).map(async (file) => [
    `./${path.basename(file.path)}`,
    (await esbuild.transform(file.text, options)).code,
  ]);
  return Promise.all(parts).catch(() => undefined);
}

/** The program as one ES module, which is slower to start. */
async function whole(root, without) {
  // Bundled CommonJS still requires Node's own modules.
  const [{ text }] = await bundle(root, without, { banner: { js: 'const require = process.getBuiltinModule;' } });
  return [['whole', text]];
}

/** A checksum of four bytes, a line that says where each part is, and then the parts. */
function packOf(texts, keepsCode) {
  let size = 0;
  const parts = Object.fromEntries(texts.map(([name, text]) => [name, [size, (size += Buffer.byteLength(text))]]));
  const pack = Buffer.from(`0000${JSON.stringify({ parts, keepsCode })}\n${texts.map(([, text]) => text).join('')}`);
  pack.writeUInt32BE(crc32(pack.subarray(4)));
  return pack;
}

/** Writes the bundle to a folder. `without` names shortcuts to leave out, to test or to measure them. */
export async function build(root, folder, without = []) {
  const texts = (await inParts(root, without)) ?? (await whole(root, without));
  await esbuild.stop();
  fs.writeFileSync(path.join(folder, 'parts.pack'), packOf(texts, !without.includes(KEPT_CODE)), { flush: true });
  for (const [name, text] of Object.entries(FIXED_FILES)) fs.writeFileSync(path.join(folder, name), text);
}
