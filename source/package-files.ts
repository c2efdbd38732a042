/** Locates the files and dependencies that ship with the package, wherever its bundle is stored. */
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** The package's folder. The bundler defines it, because a bundle may be stored outside the package. */
declare const PACKAGE_ROOT: string | undefined;

const packageRoot = typeof PACKAGE_ROOT === 'string' ? PACKAGE_ROOT : fileURLToPath(new URL('..', import.meta.url));

/** Returns the absolute path of a file or folder in `wordlists/`. */
export function wordlistPath(...parts: readonly string[]): string {
  return path.join(packageRoot, 'wordlists', ...parts);
}

/** The folder with the Fluent files, one for each language. */
export const MESSAGES_FOLDER = path.join(packageRoot, 'source', 'messages');

/** The folder with the source of the pupil's web page, which is bundled when a page is exported. */
export const PAGE_FOLDER = path.join(packageRoot, 'source', 'page');

/**
 * Loads a large dependency on demand with `require`. This keeps it out of the bundle, which every start reads whole.
 */
export function loadDependency(name: string): unknown {
  return createRequire(path.join(packageRoot, 'package.json'))(name);
}
