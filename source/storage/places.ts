/** Where people keep their own files, and names for new files that are safe on every system. */
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** The folder that the game was started in, and the user's own. */
export interface Places {
  readonly current: string;
  readonly user: string;
}

/** The places of this run. The current folder may have been deleted. */
export function systemPlaces(): Places {
  const user = os.homedir();
  try {
    return { current: process.cwd(), user };
  } catch {
    return { current: user, user };
  }
}

/** A Linux desktop names these folders in its own language. */
function renamedFolders(user: string): string[] {
  try {
    const text = fs.readFileSync(path.join(user, '.config', 'user-dirs.dirs'), 'utf8');
    return Array.from(
      text.matchAll(/^XDG_(?:DOWNLOAD|DESKTOP)_DIR="(?:\$HOME\/)?(.*)"/gm),
      ([, folder = '']) => folder,
    );
  } catch {
    return [];
  }
}

/** The current folder, Downloads and the Desktop, as far as they exist. */
export function usualFolders({ current, user }: Places): string[] {
  const own = ['Downloads', 'Desktop', path.join('OneDrive', 'Desktop'), ...renamedFolders(user)];
  return [...new Set([current, ...own.map((folder) => path.resolve(user, folder))])].filter(fs.existsSync);
}

/** Returns whether a file or a folder exists at a path. */
export function pathExists(file: string): boolean {
  return fs.existsSync(file);
}

/** Whether a path leads to a folder that can be looked into. */
export function isFolder(folder: string): boolean {
  return fs.existsSync(`${folder}${path.sep}.`) && fs.statSync(folder).isDirectory();
}

/**
 * The files in a folder and in `depth` levels of folders below it, without hidden ones. A folder that cannot be read
 * is given as a file, so that opening it names the cause.
 */
export function listFiles(folder: string, depth = 0): string[] {
  try {
    return fs
      .readdirSync(folder)
      .filter((name) => !name.startsWith('.'))
      .sort()
      .map((name) => path.join(folder, name))
      .flatMap((item) => (!isFolder(item) ? item : depth > 0 ? listFiles(item, depth - 1) : []));
  } catch {
    return [folder];
  }
}

/** A path, or else the first with `-2`, `-3` … before its ending, that is free or that passes the test. */
export function findFreePath(file: string, mayReuse: (taken: string) => boolean = () => false): string {
  const { dir, name, ext } = path.parse(file);
  let free = file;
  for (let number = 2; fs.existsSync(free) && !mayReuse(free); number++)
    free = path.join(dir, `${name}-${number}${ext}`);
  return free;
}

/** When a file was last changed, or 0 if it is gone. */
export function modifiedTime(file: string): number {
  return fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}
