#!/usr/bin/env node
/**
 * The `hangman` command. It runs the bundle of the current source, and first builds that bundle if there is none.
 * No bundle is committed or packed, and installing needs no script.
 */
const fs = require('node:fs');
const path = require('node:path');
const { readBundle, runBundle } = require('./bundle/bundle.cjs');

const ROOT = path.dirname(__dirname);
const CHECKOUT_INPUTS = ['source', 'scripts/bundle', 'package.json', 'package-lock.json', 'settings.schema.json'];

/** Returns the size and modification time of a file, or of every file in a folder. */
function describeFiles(file) {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return `${stats?.size} ${stats?.mtimeMs}`;
  return fs
    .readdirSync(file)
    .map((name) => describeFiles(file + path.sep + name))
    .join();
}

/** Returns text that changes whenever the bundle's inputs do. */
function describeInputs() {
  // npm never packs the lockfile.
  const isCheckout = fs.existsSync(path.join(ROOT, 'package-lock.json'));
  if (isCheckout) return CHECKOUT_INPUTS.map((input) => describeFiles(path.join(ROOT, input))).join();
  // Two commits can have the same version. Every install sets the ctime, even one that keeps modification times.
  return `${require('../package.json').version} ${fs.statSync(path.join(ROOT, 'package.json')).ctimeMs}`;
}

/** Returns the name of the bundle's folder: a hash of the package's path, its inputs and the Node that compiles it. */
function computeStamp() {
  const text = `${ROOT} ${describeInputs()} ${process.version} ${process.arch}`;
  return require('node:zlib').crc32(text).toString(36);
}

/** Reads the bundle from `dist/` or else from the user's cache, and builds it if neither has an intact one. */
async function findOrBuildBundle() {
  const stamp = computeStamp();
  const packageFolder = path.join(ROOT, 'dist', stamp);
  const inPackage = readBundle(packageFolder);
  if (inPackage) return inPackage;

  const { default: envPaths } = await import('env-paths');
  const cacheFolder = path.join(envPaths('hangman-tui', { suffix: '' }).cache, stamp);
  const inCache = readBundle(cacheFolder);
  if (inCache) return inCache;

  const { buildParts } = await import('./bundle/build.mjs');
  const { saveBundle } = await import('./bundle/save.mjs');
  return saveBundle(await buildParts(ROOT), [packageFolder, cacheFolder]);
}

function reportFailure(error) {
  const isModuleMissing = ['ERR_MODULE_NOT_FOUND', 'MODULE_NOT_FOUND'].includes(error.code);
  const cause = isModuleMissing ? 'its dependencies are missing' : String(error.message).replaceAll('\n', ' ');
  console.error(`The game could not start, because ${cause}; install it again, with Node 20.19 or later.`);
  process.exitCode = 1;
}

findOrBuildBundle().then(runBundle).catch(reportFailure);
