/** Finds the files that ship with the game, wherever its bundle is kept. */
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** Set by the bundler, because a bundle may live outside the package. */
declare const PACKAGE_ROOT: string | undefined;

const root = typeof PACKAGE_ROOT === 'string' ? PACKAGE_ROOT : fileURLToPath(new URL('..', import.meta.url));

/** A path inside `wordlists/`. */
export function wordlistPath(...parts: readonly string[]): string {
  return path.join(root, 'wordlists', ...parts);
}

/** The folder that has one catalogue of messages for each language. */
export const MESSAGES_FOLDER = path.join(root, 'source', 'messages');

/** Loads a large dependency at the moment it is needed. It stays out of the bundle, all of which each start reads. */
export function loadDependency(name: string): unknown {
  return createRequire(path.join(root, 'package.json'))(name);
}
