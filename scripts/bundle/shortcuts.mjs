/**
 * Build-time shortcuts through work that the dependencies do and the game does not need. A test checks that each
 * still applies and that the output is the same without them. One that no longer applies is merely slower.
 */
import fs from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { fileURLToPath } from 'node:url';
import { transform } from 'esbuild';

const helpers = JSON.stringify(fileURLToPath(new URL('simple-text.mjs', import.meta.url)));
const SEGMENTER = [/new Intl\.Segmenter\([^)]*\)/, 'quickSegmenter'];

const UNICODE_PATTERNS = [
  /= \/(.*\\p\{.*)\/([uv]);$/gm,
  (_, source, flag) => `= lazyPattern(${JSON.stringify(source)}, '${flag}');`,
];

/** For each file, the replacements to make in it. */
export const PATCHES = {
  // Yoga would load Node's HTTP client to fetch its own data URL. It is compiled on the spot instead.
  'yoga-layout/dist/binaries/yoga-wasm-base64-esm.js': [
    [/^([^]*"data:application\/octet-stream;base64,)([\w+/=]{1000,})/, 'export const wasm = "$2";$1'],
  ],
  'yoga-layout/dist/src/index.js': [
    [/import loadYoga from/, 'import loadYoga, { wasm } from'],
    [
      /await loadYoga\(\)/,
      `(loaded => (loadYoga(loaded), loaded))({ instantiateWasm(imports, use) {
      const instance = new WebAssembly.Instance(new WebAssembly.Module(Buffer.from(wasm, 'base64')), imports);
      return (use(instance), instance.exports);
    } })`,
    ],
  ],
  // These wait for Ink's development tools.
  'ink/build/reconciler.js': [
    [/await import\('.\/devtools.js'\)/, ''],
    [/await loadPackageJson\(\)/, '{}'],
  ],
  // Building a segmenter and compiling Unicode patterns are slow, and borders and Latin letters need neither.
  'string-width/index.js': [
    SEGMENTER,
    UNICODE_PATTERNS,
    [/\/\^\[\\u0020-\\u007E\]\*\$\/\.test\(string\)/, 'isSimple(string)'],
  ],
  'wrap-ansi/index.js': [SEGMENTER],
  'slice-ansi/tokenize-ansi.js': [SEGMENTER, UNICODE_PATTERNS],
  '@alcalzone/ansi-tokenize/build/tokenize.js': [SEGMENTER],
  // Each cell of each frame gets an object and a comparison of styles, though nearly all are like their neighbours.
  'ink/build/output.js': [
    [/row\.push\((\{\s*type: 'char',\s*value: ' ',[^}]*\})\)/, 'row.push((output.blank ??= $1))'],
    [
      /caches = new OutputCaches\(\)/,
      'caches = (Output.kept?.styledChars.size < 300 ? Output.kept : (Output.kept = new OutputCaches()))',
    ],
  ],
  '@alcalzone/ansi-tokenize/build/styledChars.js': [
    [/styles: \[\.\.\.codes\]/, 'styles: codes'],
    [/else \{(\s*ret \+= ansiCodesToString\(diff)/, 'else if (chars[i - 1].styles !== char.styles) {$1'],
  ],
  // These caches are never emptied, so memory would grow with each new line of text.
  'ink/build/measure-text.js': [[/cache\.set\(/, 'if (cache.size > 2000) cache.clear(); $&']],
  'ink/build/wrap-text.js': [[/cache\[cacheKey\] = wrappedText;/, '']],
  // Conf loads its schema validator and its migrations whether or not they are used.
  'conf/dist/source/index.js': [
    [/import \{ Ajv2020 as Ajv \} from .*/, ''],
    [/import ajvFormatsModule from .*/, ''],
    [/import semver from .*/, ''],
    [/import crypto from .*/, ''],
    [
      /import assert from .*/,
      'const assert = { deepEqual: (a, b) => { if (!isDeepStrictEqual(a, b)) throw new Error(); } };',
    ],
  ],
  // Loading `assert` takes 3 ms, and graceful-fs as long again; the lock is given Node's own `fs`.
  'signal-exit/index.js': [[/require\('assert'\)/, '{ equal() {} }']],
  'proper-lockfile/lib/lockfile.js': [[/require\('graceful-fs'\)/, "require('fs')"]],
  'proper-lockfile/lib/adapter.js': [[/require\('graceful-fs'\)/, "require('fs')"]],
};

/** One of Node's modules as a module of the bundle. Importing it would evaluate all of its lazy parts. */
function builtinModule(name) {
  const exports = Object.keys(process.getBuiltinModule(name)).filter((key) => /^\w+$/.test(key));
  return [
    `const builtin = process.getBuiltinModule('${name}'), part = (key) => builtin[key];`,
    ...exports.map((key) => `const $${key} = /* @__PURE__ */ part('${key}'); export { $${key} as ${key} };`),
    'export default builtin;',
  ].join('\n');
}

/** The parts as CommonJS, which Node loads sooner; `undefined` if one of them still has a top-level `await`. */
export function asCommonJs(modules) {
  const options = { format: 'cjs', minify: true, supported: { 'dynamic-import': false }, logLevel: 'silent' };
  return Promise.all(modules.map(async (text) => (await transform(text, options)).code)).catch(() => undefined);
}

/** The esbuild plugin. */
export function shortcuts() {
  return {
    name: 'shortcuts',
    setup(build) {
      build.onResolve({ filter: /^[a-z_:/]+$/ }, ({ path, kind }) =>
        isBuiltin(path) && kind === 'import-statement' ? { path, namespace: 'builtin', sideEffects: false } : undefined,
      );
      build.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({ contents: builtinModule(path) }));
      // Ink's wrap-ansi would bring an older, slower copy of its own.
      build.onResolve({ filter: /^string-width$/ }, ({ path, kind, importer }) =>
        importer.includes('wrap-ansi')
          ? build.resolve(path, { kind, resolveDir: build.initialOptions.absWorkingDir })
          : undefined,
      );
      build.onLoad({ filter: /node_modules.*\.js$/ }, async ({ path }) => {
        const patches = PATCHES[path.replaceAll('\\', '/').split('node_modules/').at(-1)];
        if (!patches) return undefined;
        const source = await fs.readFile(path, 'utf8');
        const patched = patches.reduce((text, [from, to]) => text.replace(from, to), source);
        const usesHelpers = patched.includes('quickSegmenter');
        return {
          contents: usesHelpers
            ? `import { isSimple, lazyPattern, quickSegmenter } from ${helpers};\n${patched}`
            : patched,
        };
      });
    },
  };
}
