/**
 * Keeps V8's compiled code beside a bundle, which Node 20 cannot do by itself. V8 refuses code from another version of
 * itself, but would crash on damaged code, so the file has a checksum.
 */
const fs = require('node:fs');
const path = require('node:path');
const { crc32 } = require('node:zlib');

const FILE = path.join(__dirname, `code-${process.version}.cache`);

/** The code of each part, by its name; none if the file is missing or damaged. */
exports.readCode = () => {
  try {
    const bytes = fs.readFileSync(FILE);
    if (bytes.readUInt32BE() !== crc32(bytes.subarray(4))) return new Map();
    let at = bytes.indexOf('\n', 4) + 1;
    const sizes = JSON.parse(bytes.toString('utf8', 4, at));
    return new Map(sizes.map(([name, size]) => [name, bytes.subarray(at, (at += size))]));
  } catch {
    return new Map();
  }
};

/** Saves the code if it can. A copy that reads half of the file finds the checksum wrong. */
exports.writeCode = (code) => {
  const head = `0000${JSON.stringify([...code].map(([name, { length }]) => [name, length]))}\n`;
  const bytes = Buffer.concat([Buffer.from(head), ...code.values()]);
  bytes.writeUInt32BE(crc32(bytes.subarray(4)));
  try {
    fs.writeFileSync(FILE, bytes);
  } catch {
    // The next run compiles again, and that is all.
  }
};
