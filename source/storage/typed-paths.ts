/** Resolves paths that are typed, pasted or dragged into the terminal. */
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import querystring from 'node:querystring';
import { UserError } from '../errors.ts';
import { printable } from '../words/entry.ts';
import { isFolder } from './places.ts';

/** Matches a quoted part of a Unix shell word: in single quotes, in double quotes, or after a backslash. */
const SHELL_QUOTING = /'([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)/g;

function listNames(folder: string): string[] {
  try {
    return fs.readdirSync(folder || '.');
  } catch {
    return [];
  }
}

/** Replaces each part of a path that does not exist with an existing name that is equal to it after `normalize`. */
function findSimilarPath(written: string, normalize: (name: string) => string): string {
  const { dir, base } = path.parse(written);
  if (base === '' || fs.existsSync(written)) return written;
  const folder = findSimilarPath(dir, normalize);
  const names = listNames(folder);
  return path.join(
    folder,
    names.includes(base) ? base : (names.find((name) => normalize(name) === normalize(base)) ?? base),
  );
}

/**
 * Finds a file whose path was written on another computer, ignoring case. It tries the path relative to `folder`, and
 * then only the file name in `folder`.
 */
export function findFile(folder: string, written: string): string {
  const paths = [path.resolve(folder, written), path.join(folder, path.basename(written))];
  return (
    paths.map((candidate) => findSimilarPath(candidate, (name) => name.toLowerCase())).find(fs.existsSync) ??
    (paths[0] as string)
  );
}

/**
 * Returns the existing file for a path or a `file://` URL, or else the text unchanged. Accents may be composed
 * differently than in the file's name, as in names from macOS.
 */
export function findExistingPath(text: string): string {
  const urlPath = /^file:\/\/(?:localhost)?(?:\/(?=[a-z]:))?(.*)/is.exec(text)?.[1];
  const found = findSimilarPath(urlPath === undefined ? text : querystring.unescape(urlPath), printable);
  return fs.existsSync(found) ? found : text;
}

/**
 * Resolves typed text to a path. A file that is dragged into a terminal arrives with its shell's quoting, which is
 * removed.
 */
export function resolveTypedPath(text: string): string {
  const typed = text.trim().replace(/^& (?=['"])/, '');
  // `readSource` would treat a lone hyphen as standard input, which the screen is using.
  if (typed === '-') return './-';
  const unquoted = typed.replace(/^(["'])(.*)\1$/, '$2');
  const forUnix = typed.replace(
    SHELL_QUOTING,
    (_, single?: string, double?: string, escaped?: string) =>
      single ?? escaped ?? double?.replace(/\\(["$`\\])/g, '$1') ?? '',
  );
  const forPowerShell = unquoted.replaceAll("''", "'");
  const candidates = [unquoted, forUnix, forPowerShell].map((candidate) =>
    candidate.replace(/^~(?=$|[\\/])/, () => os.homedir()),
  );
  return candidates.map(findExistingPath).find(fs.existsSync) ?? (candidates[0] as string);
}

/** Resolves typed text to a folder, or to the folder of the file that it names. Throws if the path does not exist. */
export function resolveTypedFolder(text: string): string {
  const typed = path.resolve(resolveTypedPath(text));
  if (!fs.existsSync(typed)) throw new UserError({ code: 'noFolder', path: typed });
  return isFolder(typed) ? typed : path.dirname(typed);
}

/** Returns the files and folders whose paths start with the typed text. A folder's path ends in a separator. */
export function completePath(text: string): string[] {
  const nameStart = Math.max(text.lastIndexOf('/'), text.lastIndexOf(path.sep)) + 1;
  const prefix = text.slice(nameStart).toLowerCase();
  try {
    return fs
      .readdirSync(resolveTypedPath(text.slice(0, nameStart)) || '.', { withFileTypes: true })
      .filter(
        ({ name }) => printable(name).toLowerCase().startsWith(prefix) && (prefix !== '' || !name.startsWith('.')),
      )
      .map((item) => printable(text.slice(0, nameStart) + item.name + (item.isDirectory() ? path.sep : '')));
  } catch {
    return [];
  }
}
