/**
 * Writes a file atomically: first to a draft, which is a temporary file in the same folder, and then by a rename. All
 * files but the history are written this way.
 */
import fs from 'node:fs';
import path from 'node:path';
import { FileError, systemErrorCode } from '../../errors.ts';
import { newId } from '../ids.ts';
import type { Lock } from './lock.ts';
import { withRetries } from './retry.ts';

const DRAFT_PREFIX = '.hangman-draft-';
const ABANDONED_DRAFT_AGE_MS = 3_600_000;

/** Options for `saveFile`. */
export interface SaveOptions {
  /** The file is replaced only while this lock is held. */
  readonly lock?: Lock;
  /** The permissions, if the file is new. */
  readonly mode?: number;
  /** Whether to flush the content to the disk before the rename. The default is `true`. */
  readonly flush?: boolean;
  /** Writes the draft in place of `fs.writeFileSync`, so that conf can do it. */
  readonly write?: (draft: string, mode: number) => void;
}

/** Resolves a path's symbolic links, even if their target does not exist yet. */
function resolveLinks(file: string): string {
  try {
    return fs.realpathSync(file);
  } catch (error) {
    if (systemErrorCode(error) !== 'ENOENT') throw error;
    const isLink = fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();
    return isLink ? resolveLinks(path.resolve(fs.realpathSync(path.dirname(file)), fs.readlinkSync(file))) : file;
  }
}

function keepOwnerAndMode(draft: string, existing: fs.Stats): void {
  const { uid, gid, mode } = fs.statSync(draft);
  try {
    if (uid !== existing.uid || gid !== existing.gid) fs.chownSync(draft, existing.uid, existing.gid);
  } catch {
    // Only an administrator may change a file's owner.
  }
  if (mode !== existing.mode) fs.chmodSync(draft, existing.mode);
}

/** Returns whether a file name is that of a draft. */
export function isDraft(name: string): boolean {
  return name.startsWith(DRAFT_PREFIX);
}

/** Removes this save's draft if it still exists, and any old drafts that killed processes left behind. */
function removeDrafts(ownDraft: string): void {
  const folder = path.dirname(ownDraft);
  try {
    for (const name of fs.readdirSync(folder).filter(isDraft)) {
      const draft = path.join(folder, name);
      const modifiedAt = fs.statSync(draft, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
      if (draft.startsWith(ownDraft) || modifiedAt < Date.now() - ABANDONED_DRAFT_AGE_MS)
        fs.rmSync(draft, { force: true });
    }
  } catch {
    // A leftover draft does no harm.
  }
}

/** Returns whether the user has the permission to write to an existing file, even if another program has it open. */
function isPermittedToWrite(file: string): boolean {
  try {
    fs.closeSync(fs.openSync(file, 'r+'));
    return true;
  } catch (error) {
    return systemErrorCode(error) === 'EBUSY';
  }
}

/**
 * Renames a draft to its target. Windows gives EPERM both for a missing permission and for a target that is open in
 * another program, so the second is thrown as EBUSY.
 */
function renameDraft(draft: string, target: string, lock?: Lock): void {
  try {
    if (lock) lock.rename(draft, target);
    else withRetries(target, () => fs.renameSync(draft, target));
  } catch (error) {
    const isInUse = process.platform === 'win32' && systemErrorCode(error) === 'EPERM' && isPermittedToWrite(target);
    throw isInUse ? Object.assign(new Error('in use'), { code: 'EBUSY' }) : error;
  }
}

/**
 * Replaces a file with a complete new one, or throws and leaves it unchanged. The file keeps its mode and owner, and
 * symbolic links to it stay valid.
 */
export function saveFile(file: string, content: string | Uint8Array, options: SaveOptions = {}): void {
  const target = withRetries(file, () => resolveLinks(file));
  const existing = withRetries(file, () => fs.statSync(target, { throwIfNoEntry: false }));
  // A rename would replace even a device, or a file that is read-only.
  if (existing && !existing.isFile()) throw new FileError({ code: 'notAFile', name: path.basename(file) });
  if (existing) fs.accessSync(target, fs.constants.W_OK);
  const { lock, flush = true, write = (draft, mode) => fs.writeFileSync(draft, content, { mode, flush }) } = options;
  const draft = path.join(path.dirname(target), DRAFT_PREFIX + newId());
  try {
    withRetries(target, () => write(draft, existing?.mode ?? options.mode ?? 0o666));
    // Conf does not notice a partial write.
    const { size } = withRetries(target, () => fs.statSync(draft));
    if (size !== Buffer.byteLength(content)) throw Object.assign(new Error('cut short'), { code: 'ENOSPC' });
    if (existing) withRetries(target, () => keepOwnerAndMode(draft, existing));
    renameDraft(draft, target, lock);
  } finally {
    removeDrafts(draft);
  }
}
