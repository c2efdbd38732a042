/** Bundles the source for production. Each command and screen is a part of its own, loaded when it is needed. */
import fs from 'node:fs';
import path from 'node:path';
import * as esbuild from 'esbuild';
import { asCommonJs, shortcuts } from './shortcuts.mjs';

/** Writes the bundle to a folder. `hasShortcuts` is off only to test that they change no output. */
export async function build(root, outdir, hasShortcuts = true) {
  const { outputFiles } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: ['source/cli.ts'],
    outdir,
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
    plugins: hasShortcuts ? [shortcuts()] : [],
  });
  const modules = outputFiles.map(({ text }) => text);
  const scripts = hasShortcuts ? await asCommonJs(modules) : undefined;
  for (const [at, file] of outputFiles.entries()) {
    // Bundled CommonJS still requires Node's own modules.
    fs.writeFileSync(file.path, scripts?.[at] ?? `const require = process.getBuiltinModule;\n${modules[at]}`);
  }
  fs.writeFileSync(path.join(outdir, 'package.json'), JSON.stringify({ type: scripts ? 'commonjs' : 'module' }));
  await esbuild.stop();
}
