/**
 * Edits to the drawing libraries, applied while bundling. `package.json` pins the version that each is written for.
 * `npm run bench:patches` measures them, and tests check that they apply and that they change nothing on screen.
 */
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const SIMPLE_TEXT_MODULE = JSON.stringify(fileURLToPath(new URL('simple-text.mjs', import.meta.url)));
const JOIN_ROW_MODULE = JSON.stringify(fileURLToPath(new URL('join-row.mjs', import.meta.url)));

/**
 * The patches by name. `files` maps a path in `node_modules` to its edits, each a pattern and its replacement.
 * A required patch removes a top-level `await`, which CommonJS cannot express.
 */
export const PATCHES = {
  // Yoga fetches its WebAssembly from a data URL, which loads Node's HTTP client. This compiles it synchronously.
  'Yoga without fetch': {
    isRequired: true,
    files: {
      'yoga-layout/dist/binaries/yoga-wasm-base64-esm.js': [
        [/^([^]*"data:application\/octet-stream;base64,)([\w+/=]{1000,})/, 'export const wasm = "$2";$1'],
      ],
      'yoga-layout/dist/src/index.js': [
        [/import loadYoga from/, 'import loadYoga, { wasm } from'],
        [
          /await loadYoga\(\)/,
          `(() => {
            const yoga = {
              instantiateWasm(imports, onInstance) {
                const instance = new WebAssembly.Instance(new WebAssembly.Module(Buffer.from(wasm, 'base64')), imports);
                onInstance(instance);
                return instance.exports;
              },
            };
            loadYoga(yoga);
            return yoga;
          })()`,
        ],
      ],
    },
  },
  // Ink awaits these only to connect to React's development tools.
  'Ink without top-level await': {
    isRequired: true,
    files: {
      'ink/build/reconciler.js': [
        [/await import\('.\/devtools.js'\)/, ''],
        [/await loadPackageJson\(\)/, '{}'],
      ],
    },
  },
  // Ink parses every text of a frame into an object for each cell. This joins each row from the whole texts.
  'Rows joined from texts': {
    files: {
      'ink/build/output.js': [
        [/import \{.*\} from '@alcalzone\/ansi-tokenize';/, `import { joinRow } from ${JOIN_ROW_MODULE};`],
        [/for \(let x = 0; x < this\.width; x\+\+\) \{[^}]*\}\);\s*\}/, ''],
        [/const characters = [^]*offsetX \+= characterWidth;\s*\}/, 'currentLine.push({ x, text: line });'],
        [/const lineWithoutEmptyItems = [^]*\.trimEnd\(\);/, 'return joinRow(line, sliceAnsi);'],
      ],
    },
  },
  // Patterns with Unicode properties are slow to compile. This compiles them on first use, and widens the library's
  // fast path from ASCII to all simple text.
  'Simple text in string-width': {
    files: {
      'string-width/index.js': [
        [/^/, `import { isSimple, lazyPattern } from ${SIMPLE_TEXT_MODULE};\n`],
        [/= \/(.*\\p\{.*)\/([uv]);$/gm, (_, source, flag) => `= lazyPattern(${JSON.stringify(source)}, '${flag}');`],
        [/\/\^\[\\u0020-\\u007E\]\*\$\/\.test\(string\)/, 'isSimple(string)'],
      ],
    },
  },
};

/** Returns the text with all the edits applied, or `undefined` if any pattern does not match. */
export function applyEdits(text, edits) {
  let edited = text;
  for (const [pattern, replacement] of edits) {
    if (edited.search(pattern) < 0) return undefined;
    edited = edited.replace(pattern, replacement);
  }
  return edited;
}

/** Creates the esbuild plugin that applies patches. A file that its edits do not match is bundled unchanged. */
export function createPatchPlugin(patches) {
  const editsByFile = new Map(patches.flatMap(({ files }) => Object.entries(files)));
  return {
    name: 'patches',
    setup(build) {
      build.onLoad({ filter: /node_modules.*\.js$/ }, ({ path: file }) => {
        const edits = editsByFile.get(file.replaceAll(path.sep, '/').split('/node_modules/').at(-1));
        const contents = edits && applyEdits(fs.readFileSync(file, 'utf8'), edits);
        return contents ? { contents } : undefined;
      });
    },
  };
}
