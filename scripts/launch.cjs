#!/usr/bin/env node
/**
 * The `hangman` command. It runs the bundle of the source as it is now, and makes that bundle first if there is none.
 * No bundle is committed or packed, so none can be stale, and installing needs no script.
 */
const fs = require('node:fs');
const path = require('node:path');
const { openBundle } = require('./bundle/open.cjs');

const root = path.dirname(__dirname);

/** A name that changes whenever the package moves or anything that goes into the bundle changes. */
function stamp() {
  let hash = 0;
  const add = (text) => {
    for (let at = 0; at < text.length; at++) hash = (hash * 131 + text.charCodeAt(at)) % 68_719_476_731;
  };
  const visit = (file) => {
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    if (stats?.isDirectory()) for (const name of fs.readdirSync(file)) visit(file + path.sep + name);
    else add(`${stats?.size} ${stats?.mtimeMs}`);
  };
  add(root);
  for (const input of ['source', 'scripts/bundle', 'package.json', 'package-lock.json', 'settings.schema.json']) {
    visit(path.join(root, input));
  }
  return hash.toString(36);
}

function fail(error) {
  const isBare = ['ERR_MODULE_NOT_FOUND', 'MODULE_NOT_FOUND'].includes(error.code);
  const cause = isBare ? 'its dependencies are missing' : String(error.message).replaceAll('\n', ' ');
  console.error(`The game could not start, because ${cause}; install it again, with Node 20.19 or later.`);
  process.exitCode = 1;
}

async function main() {
  const name = stamp();
  const start =
    openBundle(path.join(root, 'dist', name)) ?? (await (await import('./bundle/place.mjs')).placeBundle(root, name));
  await start();
}

main().catch(fail);
