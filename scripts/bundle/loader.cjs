/**
 * A bundle's `cli.js`. Loading it reads the whole bundle, or throws if that is damaged, and gives the function that
 * starts the game. Each part is compiled when it is needed, but from memory, so a game runs on if its bundle is deleted.
 */
const fs = require('node:fs');
const path = require('node:path');
const { Script } = require('node:vm');
const { crc32 } = require('node:zlib');
const { readCode, writeCode } = require('./code-cache.cjs');

const pack = fs.readFileSync(path.join(__dirname, 'parts.pack'));
if (pack.readUInt32BE() !== crc32(pack.subarray(4))) throw new Error('its bundle is damaged');
const bodyAt = pack.indexOf('\n', 4) + 1;
const { parts, keepsCode } = JSON.parse(pack.toString('utf8', 4, bodyAt));
const body = pack.subarray(bodyAt);

const code = readCode();
const loaded = new Map();

function load(name) {
  if (!Object.hasOwn(parts, name)) return require(name);
  if (!loaded.has(name)) {
    const source = `(function (module, exports, require) {${body.toString('utf8', ...parts[name])}\n})`;
    const script = new Script(source, { filename: path.join(__dirname, name), cachedData: code.get(name) });
    const part = { exports: {}, script };
    loaded.set(name, part);
    script.runInThisContext()(part, part.exports, load);
  }
  return loaded.get(name).exports;
}

/** A run that had to compile a part leaves the code of all its parts, with each function that it called. */
function keepCode() {
  if ([...loaded.values()].every(({ script }) => script.cachedDataRejected === false)) return;
  for (const [name, { script }] of loaded) code.set(name, script.createCachedData());
  writeCode(code);
}

module.exports = () => {
  if (!parts['./main.js']) return import(`data:text/javascript;base64,${body.toString('base64')}`);
  if (keepsCode) process.on('exit', keepCode);
  return load('./main.js');
};
if (require.main === module) void module.exports();
