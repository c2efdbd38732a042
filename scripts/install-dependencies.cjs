/** Runs before `npm start` and `npm test`: installs from the lockfile unless everything is already there. */
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

const root = path.dirname(__dirname);
const { dependencies, devDependencies } = require('../package.json');

function isInstalled([name, version]) {
  const manifest = path.join(root, 'node_modules', name, 'package.json');
  return fs.existsSync(manifest) && JSON.parse(fs.readFileSync(manifest, 'utf8')).version === version;
}

if (!Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.error('Installing the dependencies…');
  // npm's output goes to standard error, and it gets no standard input, which the game will read.
  const { status } = spawnSync('npm ci --include=dev', { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  process.exitCode = status ?? 1;
}
