/**
 * Reads, writes and runs a bundle. A bundle is a folder with the source of all its parts in `parts.pack`, and V8's
 * compiled code for each part in a file of its own. This is one module because each `require` slows every start.
 *
 * Every file starts with a checksum, so none needs a lock or an atomic rename: a file that is damaged, or that another
 * process is still writing, reads as missing. V8 itself would crash on damaged code.
 */
const fs = require('node:fs');
const path = require('node:path');
const { Script } = require('node:vm');
const { crc32 } = require('node:zlib');

const PACK_FILE = 'parts.pack';
const ENTRY_PART = './main.js';
/** The checksum takes four bytes. It is padded to eight because V8 would copy code that is not aligned. */
const CHECKSUM_BYTES = 8;

/** Returns a file's content, or `undefined` if it is missing, unreadable, damaged or was written with another seed. */
function readChecked(file, seed = 0) {
  try {
    const bytes = fs.readFileSync(file);
    const content = bytes.subarray(CHECKSUM_BYTES);
    return content.length > 0 && bytes.readUInt32BE() === crc32(content, seed) ? content : undefined;
  } catch {
    return undefined;
  }
}

function writeChecked(file, content, seed = 0) {
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32BE(crc32(content, seed));
  fs.writeFileSync(file, Buffer.concat([checksum, content]));
}

/** Joins CommonJS sources, given by part name, into a pack: a JSON line of their byte ranges, and then the sources. */
function createPack(sources) {
  const ranges = {};
  const buffers = [];
  let offset = 0;
  for (const [name, source] of sources) {
    const buffer = Buffer.from(`(function (module, exports, require) {${source}\n})`);
    ranges[name] = [offset, offset + buffer.length];
    buffers.push(buffer);
    offset += buffer.length;
  }
  return Buffer.concat([Buffer.from(`${JSON.stringify(ranges)}\n`), ...buffers]);
}

/** Returns the bundle in a pack, as its folder and a map from each part's name to the bytes of its source. */
function parsePack(pack, folder) {
  const bodyStart = pack.indexOf('\n') + 1;
  const ranges = Object.entries(JSON.parse(pack.toString('utf8', 0, bodyStart)));
  const parts = new Map(
    ranges.map(([name, [start, end]]) => [name, pack.subarray(bodyStart + start, bodyStart + end)]),
  );
  return { folder, parts };
}

/** Returns the bundle in a folder, or `undefined` if there is no intact one. */
function readBundle(folder) {
  const pack = readChecked(path.join(folder, PACK_FILE));
  return pack && parsePack(pack, folder);
}

const codeFile = (folder, name) => path.join(folder, `${name}.code`);

/**
 * Compiles every function of a part and saves the code, if the folder can be written to. By default V8 compiles a
 * function at its first call, and the saved code would then depend on what the saving process had happened to run.
 */
function saveCode(folder, name, source) {
  const { setFlagsFromString } = require('node:v8');
  try {
    fs.accessSync(folder, fs.constants.W_OK);
    setFlagsFromString('--no-lazy');
    const script = new Script(source.toString(), { filename: name });
    // V8 records its flags in the code, and accepts the code only under the same flags.
    setFlagsFromString('--lazy');
    // V8 checks only the length of the source, so the seed ties the code to the source's content.
    writeChecked(codeFile(folder, name), script.createCachedData(), crc32(source));
  } catch {
    // Without saved code the part is only slower to load.
  }
}

/** Writes a pack and the code of all its parts to a folder. Throws if the pack cannot be written. */
function writeBundle(folder, pack) {
  fs.mkdirSync(folder, { recursive: true });
  writeChecked(path.join(folder, PACK_FILE), pack);
  for (const [name, source] of parsePack(pack, folder).parts) saveCode(folder, name, source);
}

/** Returns a part as a script. Its saved code is replaced if it is missing, damaged or made under other V8 flags. */
function compilePart(folder, name, source) {
  const cachedData = readChecked(codeFile(folder, name), crc32(source));
  const script = new Script(source.toString(), { filename: path.join(folder, name), cachedData });
  if (!cachedData || script.cachedDataRejected) saveCode(folder, name, source);
  return script;
}

/** Starts the program. Parts are loaded on demand but from memory, so it keeps running if the folder is deleted. */
function runBundle({ folder, parts }) {
  const modules = new Map();
  function requirePart(name) {
    if (!parts.has(name)) return require(name);
    if (!modules.has(name)) {
      const part = { exports: {} };
      modules.set(name, part);
      compilePart(folder, name, parts.get(name)).runInThisContext()(part, part.exports, requirePart);
    }
    return modules.get(name).exports;
  }
  requirePart(ENTRY_PART);
}

module.exports = { createPack, parsePack, readBundle, runBundle, writeBundle };
