/** Looks at the user's own files and folders, outside the data folder. */
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { uniqueBy } from '../engine/unique-by.ts';
import { findUserFolders } from './system/user-folders.ts';

/** The working directory, and the user's home directory. */
export interface Places {
  readonly current: string;
  readonly user: string;
}

/** Returns the folders of this process. If the working directory has been deleted, the home directory replaces it. */
export function systemPlaces(): Places {
  const user = os.homedir();
  try {
    return { current: process.cwd(), user };
  } catch {
    return { current: user, user };
  }
}

/**
 * Returns the path by which to tell whether two paths are one file. Windows and macOS ignore case, and any system has
 * links. A path that does not exist is only made absolute.
 */
export function realPath(file: string): string {
  try {
    return fs.realpathSync.native(file);
  } catch {
    return path.resolve(file);
  }
}

/** The system's answer for each home directory. Windows takes a process to give it. */
const userFoldersByHome = new Map<string, readonly string[]>();

/** Returns those of the working directory, Downloads and the Desktop that exist. */
export function usualFolders({ current, user }: Places): string[] {
  const userFolders = userFoldersByHome.get(user) ?? findUserFolders(user, process.platform);
  userFoldersByHome.set(user, userFolders);
  return uniqueBy([current, ...userFolders].filter(fs.existsSync), realPath);
}

/** Returns whether a file or a folder exists at a path. */
export function pathExists(file: string): boolean {
  return fs.existsSync(file);
}

/** Returns whether a path is a folder that may be entered. */
export function isFolder(folder: string): boolean {
  return fs.existsSync(`${folder}${path.sep}.`) && fs.statSync(folder).isDirectory();
}

/**
 * Lists the files in a folder and in `depth` levels of subfolders, except hidden ones. A folder that cannot be read is
 * listed as a file, so that opening it reports the cause.
 */
export function listFiles(folder: string, depth = 0): string[] {
  try {
    return fs
      .readdirSync(folder)
      .filter((name) => !name.startsWith('.'))
      .sort()
      .map((name) => path.join(folder, name))
      .flatMap((item) => {
        if (!isFolder(item)) return item;
        return depth > 0 ? listFiles(item, depth - 1) : [];
      });
  } catch {
    return [folder];
  }
}

/**
 * Returns the first of `file`, `file-2`, `file-3` … that does not exist or that `mayReuse` accepts. The extension stays
 * last.
 */
export function findFreePath(file: string, mayReuse: (taken: string) => boolean = () => false): string {
  const { dir, name, ext } = path.parse(file);
  let candidate = file;
  for (let number = 2; fs.existsSync(candidate) && !mayReuse(candidate); number++)
    candidate = path.join(dir, `${name}-${number}${ext}`);
  return candidate;
}

/** Returns a file's modification time in milliseconds, or 0 if it does not exist. */
export function modifiedTime(file: string): number {
  return fs.existsSync(file) ? fs.statSync(file).mtimeMs : 0;
}

/** Returns a file's size in bytes, or 0 if it does not exist. */
export function fileSize(file: string): number {
  return fs.existsSync(file) ? fs.statSync(file).size : 0;
}
