/** Opens a bundle. */
const fs = require('node:fs');
const path = require('node:path');

const textOf = (folder, name) => fs.readFileSync(path.join(folder, name), 'utf8');

/** The files that are the same in every bundle, by name. */
const FIXED_FILES = {
  'package.json': JSON.stringify({ type: 'commonjs' }),
  'code-cache.cjs': textOf(__dirname, 'code-cache.cjs'),
  'cli.js': textOf(__dirname, 'loader.cjs'),
};

/** The function that starts the bundle in a folder, or `undefined` if that is missing, damaged or not ours to read. */
function openBundle(folder) {
  try {
    const isIntact = Object.entries(FIXED_FILES).every(([name, text]) => textOf(folder, name) === text);
    return isIntact ? require(path.join(folder, 'cli.js')) : undefined;
  } catch {
    return undefined;
  }
}

module.exports = { FIXED_FILES, openBundle };
