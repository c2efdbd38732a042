/** Opens a bundle. */
const path = require('node:path');

/** The function that starts the bundle in a folder, or `undefined` if that is missing, damaged or not ours to read. */
exports.openBundle = (folder) => {
  const file = path.join(folder, 'cli.js');
  try {
    const start = require(file);
    if (typeof start === 'function') return start;
  } catch {
    // It is made again.
  }
  delete require.cache[file];
  return undefined;
};
