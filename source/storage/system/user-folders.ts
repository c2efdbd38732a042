/**
 * Asks the operating system where the user's Downloads and Desktop are. They may be translated, or moved into OneDrive
 * or onto a server. The packages that know this on Windows need a native build, or garble a name that is not ASCII.
 */
import fs from 'node:fs';
import path from 'node:path';
import { readRegistryKey } from './registry.ts';

const KNOWN_FOLDERS_KEY = 'HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Explorer\\User Shell Folders';
const WINDOWS_DOWNLOADS_ID = '{374DE290-123F-4565-9164-39C4925E467B}';

/** The folders that a system's settings name. */
interface NamedFolders {
  readonly downloads?: string;
  readonly desktop?: string;
}

function readWindowsFolders(user: string): NamedFolders {
  const values = readRegistryKey(KNOWN_FOLDERS_KEY);
  const expand = (written: string, variable: string): string =>
    variable.toUpperCase() === 'USERPROFILE' ? user : (process.env[variable] ?? written);
  const read = (name: string): string | undefined => values.get(name)?.[0]?.replace(/%([^%]+)%/g, expand);
  return { downloads: read(WINDOWS_DOWNLOADS_ID), desktop: read('Desktop') };
}

/** Reads the file of xdg-user-dirs, whose values are quoted for a shell. `$HOME/` alone turns a folder off. */
function readXdgFolders(user: string): NamedFolders {
  const file = path.join(process.env.XDG_CONFIG_HOME || path.join(user, '.config'), 'user-dirs.dirs');
  try {
    const text = fs.readFileSync(file, 'utf8');
    const read = (name: string): string | undefined =>
      new RegExp(`^XDG_${name}_DIR="(?:\\$HOME/?)?(.*)"`, 'm').exec(text)?.[1]?.replace(/\\(.)/g, '$1');
    return { downloads: read('DOWNLOAD'), desktop: read('DESKTOP') };
  } catch {
    return {};
  }
}

/**
 * Returns the paths of Downloads and the Desktop for a home directory. A folder that the settings do not name has its
 * English name. So it is on macOS, where only the Finder translates them.
 */
export function findUserFolders(user: string, platform: NodeJS.Platform): string[] {
  const { downloads, desktop } = platform === 'win32' ? readWindowsFolders(user) : readXdgFolders(user);
  return [downloads || 'Downloads', desktop || 'Desktop'].map((folder) => path.resolve(user, folder));
}
