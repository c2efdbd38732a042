/** Bundles the source with esbuild. Each command and front end is a separate part, which is loaded on demand. */
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import * as esbuild from 'esbuild';
import { createPatchPlugin, PATCHES } from './patches.mjs';
import { createSharedImportsPlugin } from './shared-imports.mjs';

const QUICK_SEGMENTER = 'Quick segmenter';
const SHARED_IMPORTS = 'Shared imports';

/** The shortcuts that a build can leave out. */
export const OPTIONAL_SHORTCUTS = [
  QUICK_SEGMENTER,
  SHARED_IMPORTS,
  ...Object.keys(PATCHES).filter((name) => !PATCHES[name].isRequired),
];

/** Converts an ES module to CommonJS. Node can cache only a script's compiled code, and esbuild splits only modules. */
async function toCommonJs(text) {
  const options = { format: 'cjs', minify: true, supported: { 'dynamic-import': false }, logLevel: 'silent' };
  return (await esbuild.transform(text, options)).code;
}

/** Returns a map from each part's name to its CommonJS source. `omitted` names shortcuts to leave out. */
export async function buildParts(root, omitted = []) {
  const patches = Object.keys(PATCHES)
    .filter((name) => !omitted.includes(name))
    .map((name) => PATCHES[name]);
  const plugins = [createPatchPlugin(patches)];
  if (!omitted.includes(SHARED_IMPORTS)) plugins.push(createSharedImportsPlugin(root));
  const { outputFiles } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: { main: 'source/cli.ts' },
    outdir: 'dist',
    write: false,
    bundle: true,
    splitting: true,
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
    // Gives Ink our wrap-ansi, as `overrides` in package.json does. npm ignores `overrides` in an installed package.
    alias: { 'wrap-ansi': 'wrap-ansi' },
    inject: omitted.includes(QUICK_SEGMENTER) ? [] : [fileURLToPath(new URL('quick-segmenter.mjs', import.meta.url))],
    plugins,
  });
  const parts = await Promise.all(
    outputFiles.map(async (file) => [`./${path.basename(file.path)}`, await toCommonJs(file.text)]),
  );
  await esbuild.stop();
  return new Map(parts);
}
