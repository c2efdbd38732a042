/**
 * A bundle's `cli.js`. Loading it reads the whole bundle, or throws if that is damaged, and gives the function that
 * starts the game. Each part is compiled when it is needed, but from memory, so a game runs on if its bundle is deleted.
 */
const fs = require('node:fs');
const Module = require('node:module');
const path = require('node:path');

const pack = fs.readFileSync(path.join(__dirname, 'parts.pack'));
const bodyAt = pack.indexOf('\n') + 1;
const { size, parts } = JSON.parse(pack.toString('utf8', 0, bodyAt));
const body = pack.subarray(bodyAt);
if (body.length !== size) throw new Error('its bundle is cut short');

const loaded = new Map();

function load(name) {
  if (!Object.hasOwn(parts, name)) return require(name);
  if (!loaded.has(name)) {
    const part = Object.assign(new Module(name), { require: load });
    loaded.set(name, part);
    // Unlike `vm`, this uses Node's cache of compiled code.
    part._compile(body.toString('utf8', ...parts[name]), path.join(__dirname, name));
  }
  return loaded.get(name).exports;
}

module.exports = () =>
  parts['./main.js'] ? load('./main.js') : import(`data:text/javascript;base64,${body.toString('base64')}`);
if (require.main === module) void module.exports();
