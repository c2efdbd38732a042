/** Paths as people type, paste and drag them. */
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import querystring from 'node:querystring';
import { UserError } from '../errors.ts';
import { printable } from '../words/entry.ts';
import { isFolder } from './places.ts';

/** One piece of a word in a Unix shell: in single quotes, in double quotes, or after a backslash. */
const SHELL_PIECE = /'([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)/g;

function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder || '.');
  } catch {
    return [];
  }
}

/** A path in which each part that is not there gives way to a name that `fold` makes the same. */
function nearestPath(written: string, fold: (name: string) => string): string {
  const { dir, base } = path.parse(written);
  if (base === '' || fs.existsSync(written)) return written;
  const folder = nearestPath(dir, fold);
  const names = namesIn(folder);
  return path.join(folder, names.includes(base) ? base : (names.find((name) => fold(name) === fold(base)) ?? base));
}

/** A path written on another computer: as it stands from `folder`, in any letter case, or else just its last part. */
export function findFile(folder: string, written: string): string {
  const paths = [path.resolve(folder, written), path.join(folder, path.basename(written))];
  return (
    paths.map((each) => nearestPath(each, (name) => name.toLowerCase())).find(fs.existsSync) ?? (paths[0] as string)
  );
}

/**
 * The file that a path or a `file://` address stands for, or else the text as it is. Its accents may be composed
 * otherwise than in the file's name, as in a name that comes from a Mac.
 */
export function findExistingPath(text: string): string {
  const address = /^file:\/\/(?:localhost)?(?:\/(?=[a-z]:))?(.*)/is.exec(text)?.[1];
  const found = nearestPath(address === undefined ? text : querystring.unescape(address), printable);
  return fs.existsSync(found) ? found : text;
}

/** The path that typed text stands for. A file dragged into a terminal arrives quoted as its shell would want it. */
export function resolveTypedPath(text: string): string {
  const typed = text.trim().replace(/^& (?=['"])/, '');
  // To `readSource`, a lone hyphen would be standard input, which the screen is using.
  if (typed === '-') return './-';
  const bare = typed.replace(/^(["'])(.*)\1$/, '$2');
  const forUnix = typed.replace(
    SHELL_PIECE,
    (_, single?: string, double?: string, escaped?: string) =>
      single ?? escaped ?? double?.replace(/\\(["$`\\])/g, '$1') ?? '',
  );
  const forPowerShell = bare.replaceAll("''", "'");
  const readings = [bare, forUnix, forPowerShell].map((each) => each.replace(/^~(?=$|[\\/])/, () => os.homedir()));
  return readings.map(findExistingPath).find(fs.existsSync) ?? (readings[0] as string);
}

/** The folder that typed text stands for, or that holds the file that it names. Throws if there is none. */
export function resolveTypedFolder(text: string): string {
  const typed = path.resolve(resolveTypedPath(text));
  if (!fs.existsSync(typed)) throw new UserError({ code: 'noFolder', path: typed });
  return isFolder(typed) ? typed : path.dirname(typed);
}

/** The files and folders whose paths start with the typed text. Folders end in a separator. */
export function completePath(text: string): string[] {
  const cut = Math.max(text.lastIndexOf('/'), text.lastIndexOf(path.sep)) + 1;
  const start = text.slice(cut).toLowerCase();
  try {
    return fs
      .readdirSync(resolveTypedPath(text.slice(0, cut)) || '.', { withFileTypes: true })
      .filter(({ name }) => printable(name).toLowerCase().startsWith(start) && (start !== '' || !name.startsWith('.')))
      .map((item) => printable(text.slice(0, cut) + item.name + (item.isDirectory() ? path.sep : '')));
  } catch {
    return [];
  }
}
