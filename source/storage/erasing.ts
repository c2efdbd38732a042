/**
 * Erases deleted players from every file in the data folder: also from backups, damaged files and a sync program's
 * copies. Those may not parse, so it works on their text, and leaves every other byte as it was.
 */
import fs from 'node:fs';
import path from 'node:path';
import type { Lock } from './disk/lock.ts';
import { withRetries } from './disk/retry.ts';
import { isDraft, saveFile } from './disk/save-file.ts';
import { isMissingFileError } from './home.ts';
import { shortHash } from './ids.ts';
import type { PlayerIdentity } from './roster.ts';
import type { Store } from './store.ts';

/** A JSON key that names a player, and its value. */
const NAMING = /"(playerId|player|id|name|current)"(\s*:\s*)("(?:[^"\\\n]|\\.)*")/g;
/** Settings and records in any file but the two that are in use. */
const OLD_SETTINGS = /^(?!(?:settings|records)\.json$)(?:settings|records)\b.*\.json/;

/** Files are read as Latin-1, which gives each byte back unchanged. This is the text that such bytes mean. */
function decoded(bytes: string): string {
  return Buffer.from(bytes, 'latin1').toString();
}

function valueOf(json: string): string | undefined {
  try {
    return JSON.parse(decoded(json)) as string;
  } catch {
    return undefined;
  }
}

/** Whether a round or a line of the history is a player's. Version 1 has no id, and a torn one may have neither key. */
function belongsTo(bytes: string, { id }: PlayerIdentity): boolean {
  const named = [...bytes.matchAll(NAMING)];
  const owner = named.find(([, key]) => key === 'playerId') ?? named.find(([, key]) => key === 'player');
  return owner ? valueOf(owner[3] ?? '') === id : decoded(bytes).includes(id);
}

function withoutRounds(bytes: string, player: PlayerIdentity): string {
  return bytes.replace(/[^\n]+\n?/g, (line) => (belongsTo(line, player) ? '' : line));
}

function withoutName(bytes: string, { id, name }: PlayerIdentity): string {
  return bytes.replace(NAMING, (whole, key: string, colon: string, value: string) =>
    [id, name].includes(valueOf(value) ?? '') ? `"${key}"${colon}""` : whole,
  );
}

function filesOf(folder: string): string[] {
  try {
    const files = withRetries(folder, () => fs.readdirSync(folder)).map((name) => path.join(folder, name));
    return files.filter((file) => fs.statSync(file, { throwIfNoEntry: false })?.isFile());
  } catch (error) {
    if (isMissingFileError(error)) return [];
    throw error;
  }
}

function eraseFromFile(file: string, folder: string, player: PlayerIdentity, lock: Lock): void {
  const name = path.basename(file);
  const read = (): string => withRetries(file, () => fs.readFileSync(file, 'latin1'));
  const rewrite = (change: (bytes: string, player: PlayerIdentity) => string): void => {
    const before = read();
    const after = change(before, player);
    if (after !== before) saveFile(file, Buffer.from(after, 'latin1'), { lock });
  };
  const isOwn =
    (folder === 'games' && name.split(/\W/).includes(shortHash(player.id))) ||
    (folder === 'rounds' && belongsTo(read(), player));
  // A draft that a kill left behind may hold anything, and the history's cache is made again.
  if (isOwn || isDraft(name) || /^history.*\.cache$/.test(name)) {
    lock.check();
    withRetries(file, () => fs.rmSync(file, { force: true }));
  } else if (/^history\b.*\.jsonl/.test(name)) rewrite(withoutRounds);
  else if (OLD_SETTINGS.test(name)) rewrite(withoutName);
}

/**
 * Erases the data of all who are deleted, and gives the error that stopped it, if one did. They are marked as erased
 * last, so after a kill or an error the next call finishes the work.
 */
export function eraseDeletedPlayers({ home, players, records }: Store): Error | undefined {
  if (players.pendingErasure().length === 0) return undefined;
  home.writeCount++;
  return home.tryLocked((lock) => {
    for (const player of players.pendingErasure()) {
      records.remove(player.id);
      for (const folder of ['rounds', 'games', 'backup', '']) {
        for (const file of filesOf(home.pathOf(folder))) eraseFromFile(file, folder, player, lock);
      }
    }
    players.markErased();
  });
}
