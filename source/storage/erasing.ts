/**
 * Erases deleted players from every file in the data folder, including backups, damaged files and a sync program's
 * copies. Those may not parse, so it edits their text, and leaves every other byte unchanged.
 */
import fs from 'node:fs';
import path from 'node:path';
import { shortHash } from '../engine/random.ts';
import type { Lock } from './disk/lock.ts';
import { withRetries } from './disk/retry.ts';
import { isDraft, saveFile } from './disk/save-file.ts';
import { isMissingFileError } from './home.ts';
import type { PlayerIdentity } from './roster.ts';
import type { Store } from './store.ts';

/** Matches a JSON key that can identify a player, the colon, and the string value. */
const PLAYER_FIELD = /"(playerId|player|id|name|current)"(\s*:\s*)("(?:[^"\\\n]|\\.)*")/g;
/** Matches the name of any settings or records file, except the two that are in use. */
const SETTINGS_OR_RECORDS_COPY = /^(?!(?:settings|records)\.json$)(?:settings|records)\b.*\.json/;

/** Decodes UTF-8 bytes from a Latin-1 string. Files are read as Latin-1, because that preserves every byte. */
function decodeUtf8(bytes: string): string {
  return Buffer.from(bytes, 'latin1').toString();
}

function parseJsonString(json: string): string | undefined {
  try {
    return JSON.parse(decodeUtf8(json)) as string;
  } catch {
    return undefined;
  }
}

/**
 * Returns whether a round or a history line belongs to a player. Version 1 has only `player`, and a truncated line may
 * have neither that nor `playerId`.
 */
function belongsTo(bytes: string, { id }: PlayerIdentity): boolean {
  const fields = [...bytes.matchAll(PLAYER_FIELD)];
  const owner = fields.find(([, key]) => key === 'playerId') ?? fields.find(([, key]) => key === 'player');
  return owner ? parseJsonString(owner[3] ?? '') === id : decodeUtf8(bytes).includes(id);
}

function removePlayerLines(bytes: string, player: PlayerIdentity): string {
  return bytes.replace(/[^\n]+\n?/g, (line) => (belongsTo(line, player) ? '' : line));
}

function blankPlayerFields(bytes: string, { id, name }: PlayerIdentity): string {
  return bytes.replace(PLAYER_FIELD, (field, key: string, colon: string, value: string) =>
    [id, name].includes(parseJsonString(value) ?? '') ? `"${key}"${colon}""` : field,
  );
}

function listRegularFiles(folder: string): string[] {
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
  const isPlayersFile =
    (folder === 'games' && name.split(/\W/).includes(shortHash(player.id))) ||
    (folder === 'rounds' && belongsTo(read(), player));
  // A draft from a killed process may contain anything, and the history's caches can be rebuilt.
  if (isPlayersFile || isDraft(name) || /^history.*\.cache$/.test(name)) {
    lock.check();
    withRetries(file, () => fs.rmSync(file, { force: true }));
  } else if (/^history\b.*\.jsonl/.test(name)) rewrite(removePlayerLines);
  else if (SETTINGS_OR_RECORDS_COPY.test(name)) rewrite(blankPlayerFields);
}

/**
 * Erases the data of every deleted player, and returns the error that stopped it, if any. Players are marked as erased
 * last, so after an error or a killed process the next call finishes the work.
 */
export function eraseDeletedPlayers({ home, players, records }: Store): Error | undefined {
  if (players.pendingErasure().length === 0) return undefined;
  home.writeCount++;
  return home.tryLocked((lock) => {
    for (const player of players.pendingErasure()) {
      records.remove(player.id);
      for (const folder of ['rounds', 'games', 'backup', '']) {
        for (const file of listRegularFiles(home.pathOf(folder))) eraseFromFile(file, folder, player, lock);
      }
    }
    players.markErased();
  });
}
