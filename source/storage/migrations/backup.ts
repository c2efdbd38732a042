/** Backs up a file before its migration. */
import fs from 'node:fs';
import path from 'node:path';
import { withRetries } from '../disk/retry.ts';
import { saveFile } from '../disk/save-file.ts';
import type { Home } from '../home.ts';

/**
 * Copies a file to `backup/NAME.vVERSION.json`, with a number added if a different backup has that name. Without the
 * lock it does nothing, because the file is then migrated only in memory.
 */
export function backUp(home: Home, name: string, version: number): void {
  const file = home.pathOf(name);
  const { lock } = home;
  if (!lock) return;
  const content = withRetries(file, () => fs.readFileSync(file));
  home.makeFolder(home.pathOf('backup'));
  for (let copy = 1; ; copy++) {
    const backup = home.pathOf('backup', `${path.parse(name).name}.v${version}${copy > 1 ? `-${copy}` : ''}.json`);
    if (!fs.existsSync(backup)) return saveFile(backup, content, { lock, mode: fs.statSync(file).mode });
    if (withRetries(backup, () => fs.readFileSync(backup)).equals(content)) return;
  }
}
