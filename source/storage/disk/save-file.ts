/** The one way in which the game writes a file: a whole draft beside it, and then a rename. */
import fs from 'node:fs';
import path from 'node:path';
import { FileError, systemErrorCode } from '../../errors.ts';
import { newId } from '../ids.ts';
import type { Lock } from './lock.ts';
import { withRetries } from './retry.ts';

const DRAFT = '.hangman-draft-';
const ABANDONED_MS = 3_600_000;

export interface SaveOptions {
  /** The file is replaced only while this lock is held. */
  readonly lock?: Lock;
  /** The mode of a file that is new. */
  readonly mode?: number;
  /** Whether to wait until the content is on the disk itself, as by default. */
  readonly flush?: boolean;
  /** Writes the draft, where a library is to do that. */
  readonly write?: (draft: string, mode: number) => void;
}

/** Where a path leads through its links, even if nothing is there yet. */
function targetOf(file: string): string {
  try {
    return fs.realpathSync(file);
  } catch (error) {
    if (systemErrorCode(error) !== 'ENOENT') throw error;
    const isLink = fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();
    return isLink ? targetOf(path.resolve(fs.realpathSync(path.dirname(file)), fs.readlinkSync(file))) : file;
  }
}

function keepOwnerAndMode(draft: string, old: fs.Stats): void {
  const { uid, gid, mode } = fs.statSync(draft);
  try {
    if (uid !== old.uid || gid !== old.gid) fs.chownSync(draft, old.uid, old.gid);
  } catch {
    // Only an administrator may give a file away.
  }
  if (mode !== old.mode) fs.chmodSync(draft, old.mode);
}

/** Whether a file's name is that of a draft. */
export function isDraft(name: string): boolean {
  return name.startsWith(DRAFT);
}

/** Removes our own draft if it is still there, and those that a killed copy left long ago. */
function removeDrafts(own: string): void {
  const folder = path.dirname(own);
  try {
    for (const name of fs.readdirSync(folder).filter(isDraft)) {
      const draft = path.join(folder, name);
      const madeAt = fs.statSync(draft, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
      if (draft.startsWith(own) || madeAt < Date.now() - ABANDONED_MS) fs.rmSync(draft, { force: true });
    }
  } catch {
    // A draft that stays does no harm.
  }
}

/** Replaces a file with a complete new one, or throws and leaves it as it was. It keeps its mode, owner and links. */
export function saveFile(file: string, content: string | Buffer, options: SaveOptions = {}): void {
  const target = withRetries(file, () => targetOf(file));
  const old = withRetries(file, () => fs.statSync(target, { throwIfNoEntry: false }));
  // A rename would replace even a device, or a file that is read-only.
  if (old && !old.isFile()) throw new FileError({ code: 'notAFile', name: path.basename(file) });
  if (old) fs.accessSync(target, fs.constants.W_OK);
  const { lock, flush = true, write = (draft, mode) => fs.writeFileSync(draft, content, { mode, flush }) } = options;
  const draft = path.join(path.dirname(target), DRAFT + newId());
  try {
    withRetries(target, () => write(draft, old?.mode ?? options.mode ?? 0o666));
    // Conf takes a write that was cut short for a whole one.
    const { size } = withRetries(target, () => fs.statSync(draft));
    if (size !== Buffer.byteLength(content)) throw Object.assign(new Error('cut short'), { code: 'ENOSPC' });
    if (old) withRetries(target, () => keepOwnerAndMode(draft, old));
    if (lock) lock.rename(draft, target);
    else withRetries(target, () => fs.renameSync(draft, target));
  } finally {
    removeDrafts(draft);
  }
}
