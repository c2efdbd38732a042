/**
 * Build-time edits that spare the drawing libraries work which the game does not need. `npm run bench:patches` measures
 * what each is worth, and tests check that each still applies and that the screen is the same without them.
 */
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const HELPERS = JSON.stringify(fileURLToPath(new URL('simple-text.mjs', import.meta.url)));
const IMPORT_HELPERS = [/^/, `import { isSimple, lazyPattern, quickSegmenter } from ${HELPERS};\n`];

/** Building a segmenter and compiling Unicode patterns are slow, and borders and Latin letters need neither. */
const SEGMENTER = [/new Intl\.Segmenter\([^)]*\)/, 'quickSegmenter'];
const UNICODE_PATTERNS = [
  /= \/(.*\\p\{.*)\/([uv]);$/gm,
  (_, source, flag) => `= lazyPattern(${JSON.stringify(source)}, '${flag}');`,
];

/** Each patch, with the package and the file that it edits. `package.json` pins the version that it is written for. */
export const PATCHES = {
  // Yoga would load Node's HTTP client to fetch its own data URL. It is compiled on the spot instead.
  'Yoga without fetch': {
    package: 'yoga-layout',
    files: {
      'dist/binaries/yoga-wasm-base64-esm.js': [
        [/^([^]*"data:application\/octet-stream;base64,)([\w+/=]{1000,})/, 'export const wasm = "$2";$1'],
      ],
      'dist/src/index.js': [
        [/import loadYoga from/, 'import loadYoga, { wasm } from'],
        [
          /await loadYoga\(\)/,
          `(loaded => (loadYoga(loaded), loaded))({ instantiateWasm(imports, use) {
            const instance = new WebAssembly.Instance(new WebAssembly.Module(Buffer.from(wasm, 'base64')), imports);
            return (use(instance), instance.exports);
          } })`,
        ],
      ],
    },
  },
  // These wait for Ink's development tools, and a bundle with such a wait cannot be loaded in parts.
  'Ink without top-level await': {
    package: 'ink',
    files: {
      'build/reconciler.js': [
        [/await import\('.\/devtools.js'\)/, ''],
        [/await loadPackageJson\(\)/, '{}'],
      ],
    },
  },
  // Each cell of each frame gets an object of its own, and each frame forgets the lines that the last one parsed.
  "Ink's cells shared": {
    package: 'ink',
    files: {
      'build/output.js': [
        [/row\.push\((\{\s*type: 'char',\s*value: ' ',[^}]*\})\)/, 'row.push((output.blank ??= $1))'],
        [
          /caches = new OutputCaches\(\)/,
          'caches = (Output.kept?.styledChars.size < 300 ? Output.kept : (Output.kept = new OutputCaches()))',
        ],
      ],
    },
  },
  'Simple text in string-width': {
    package: 'string-width',
    files: {
      'index.js': [
        IMPORT_HELPERS,
        SEGMENTER,
        UNICODE_PATTERNS,
        [/\/\^\[\\u0020-\\u007E\]\*\$\/\.test\(string\)/, 'isSimple(string)'],
      ],
    },
  },
  'Simple text in wrap-ansi': { package: 'wrap-ansi', files: { 'index.js': [IMPORT_HELPERS, SEGMENTER] } },
  'Simple text in slice-ansi': {
    package: 'slice-ansi',
    files: { 'tokenize-ansi.js': [IMPORT_HELPERS, SEGMENTER, UNICODE_PATTERNS] },
  },
  'Simple text in ansi-tokenize': {
    package: '@alcalzone/ansi-tokenize',
    files: { 'build/tokenize.js': [IMPORT_HELPERS, SEGMENTER] },
  },
  // Each cell's styles are copied and compared, though nearly all are like their neighbour's.
  'Styles shared': {
    package: '@alcalzone/ansi-tokenize',
    files: {
      'build/styledChars.js': [
        [/styles: \[\.\.\.codes\]/, 'styles: codes'],
        [/else \{(\s*ret \+= ansiCodesToString\(diff)/, 'else if (chars[i - 1].styles !== char.styles) {$1'],
      ],
    },
  },
};

const readManifest = (folder) => JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));

/** The patched text of a package's files, by their paths; none unless it is the pinned version and every edit fits. */
export function patchPackage(folder, pinnedVersion, patches) {
  if (readManifest(folder).version !== pinnedVersion) return new Map();
  const texts = new Map();
  for (const [name, edits] of patches.flatMap(({ files }) => Object.entries(files))) {
    const file = path.join(folder, name);
    if (!fs.existsSync(file)) return new Map();
    for (const [from, to] of edits) {
      const text = texts.get(file) ?? fs.readFileSync(file, 'utf8');
      if (text.search(from) < 0) return new Map();
      texts.set(file, text.replace(from, to));
    }
  }
  return texts;
}

/** The esbuild plugin that applies some patches. A package that does not get them is merely slower. */
export function patching(root, patches) {
  const { dependencies } = readManifest(root);
  const packages = new Map();
  return {
    name: 'patches',
    setup(build) {
      build.onLoad({ filter: /node_modules.*\.js$/ }, ({ path: file }) => {
        const [folder, name] = /^.*node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+)/.exec(file) ?? [];
        const own = patches.filter((patch) => patch.package === name?.replace('\\', '/'));
        if (own.length === 0) return undefined;
        if (!packages.has(folder)) packages.set(folder, patchPackage(folder, dependencies[own[0].package], own));
        const contents = packages.get(folder).get(file);
        return contents === undefined ? undefined : { contents };
      });
    },
  };
}
