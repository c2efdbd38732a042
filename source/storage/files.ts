/** The player's own files, such as a list to import or sort. */
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { causeOf, UserError } from '../errors.ts';
import type { SourceLabel } from '../problems.ts';
import { printable } from '../words/entry.ts';
import type { Progress } from '../words/read.ts';
import { MAX_BYTES, type Reading, type ReadOptions, Unreadable } from '../words/reading.ts';
import { saveFile } from './disk/save-file.ts';
import { isFolder } from './places.ts';

/** Bytes to read as a list, and where they came from. */
export interface Source extends SourceLabel {
  readonly bytes: Buffer;
}

/** Pasted text as a source. */
export function pastedSource(text: string): Source {
  return { kind: 'paste', name: '', bytes: Buffer.from(text) };
}

/** Reads a file, or standard input for `-`. It stops at the size limit, so an endless input is refused too. */
export async function readSource(file: string): Promise<Source> {
  const source: SourceLabel = file === '-' ? { kind: 'input', name: '' } : { kind: 'file', name: printable(file) };
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (file === '-' ? process.stdin : fs.createReadStream(file)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_BYTES) break;
    }
  } catch (error) {
    throw new UserError({ code: 'unreadableSource', source, cause: causeOf(error) });
  }
  if (size > MAX_BYTES) throw new UserError({ code: 'rejectedSource', source, rejection: { code: 'tooLarge' } });
  return { ...source, bytes: Buffer.concat(chunks) };
}

/** Runs a reader of some source, and names the source in any refusal. */
export async function naming<T>(source: Source, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof Unreadable
      ? new UserError({ code: 'rejectedSource', source, rejection: error.rejection })
      : error;
  }
}

/** Reads a source as a word list. The reader is loaded only now. */
export async function readListFrom(source: Source, options?: ReadOptions, onProgress?: Progress): Promise<Reading> {
  const { readList } = await import('../words/read.ts');
  return naming(source, () => readList(source.bytes, source.name, options, onProgress));
}

/** Replaces a file in one step, so that it is never left half written. */
export function replaceFile(file: string, text: string): void {
  try {
    saveFile(file, text);
  } catch (error) {
    throw new UserError({ code: 'notReplaced', path: file, cause: causeOf(error) });
  }
}

/** Writes a file that the player has asked for. Whether it may replace one is for the caller to settle. */
export function writeOwnFile(file: string, text: string): void {
  try {
    saveFile(file, text);
  } catch (error) {
    throw new UserError({ code: 'notWritten', path: file, cause: causeOf(error) });
  }
}

/** A path written on another computer: as it stands from `folder`, in any letter case, or else just its last part. */
export function findFile(folder: string, written: string): string {
  const within = (parent: string, name: string): string => {
    const names = fs.statSync(parent, { throwIfNoEntry: false })?.isDirectory() ? fs.readdirSync(parent) : [];
    return path.join(parent, names.find((each) => each.toLowerCase() === name.toLowerCase()) ?? name);
  };
  const exact = path.resolve(folder, written);
  try {
    const others = [written.split('/').reduce(within, folder), within(folder, path.basename(written))];
    return [exact, ...others].find(fs.existsSync) ?? exact;
  } catch {
    return exact;
  }
}

/** The path that typed text stands for. A file dragged into a terminal arrives in quotes, escaped or as a URL. */
export function typedPath(text: string): string {
  const bare = text.trim().replace(/^(?:& )?(["'])(.*)\1$/, '$2');
  // To `readSource`, a lone hyphen would be standard input, which the screen is using.
  if (bare === '-') return './-';
  const expanded = bare.replace(/^~(?=$|[\\/])/, os.homedir());
  const unescaped = expanded
    .replace(/^file:\/\//, '')
    .replace(/\\(.)|%(20)/g, (_, mark: string | undefined) => mark ?? ' ');
  return !fs.existsSync(expanded) && fs.existsSync(unescaped) ? unescaped : expanded;
}

/** The folder that typed text stands for, or that holds the file that it names. Throws if there is none. */
export function typedFolder(text: string): string {
  const typed = path.resolve(typedPath(text));
  if (!fs.existsSync(typed)) throw new UserError({ code: 'noFolder', path: typed });
  return isFolder(typed) ? typed : path.dirname(typed);
}

/** The files and folders whose paths start with the typed text. Folders end in a separator. */
export function completionsOf(text: string): string[] {
  const cut = Math.max(text.lastIndexOf('/'), text.lastIndexOf(path.sep)) + 1;
  const start = text.slice(cut).toLowerCase();
  try {
    return fs
      .readdirSync(typedPath(text.slice(0, cut)) || '.', { withFileTypes: true })
      .filter(({ name }) => name.toLowerCase().startsWith(start) && (start !== '' || !name.startsWith('.')))
      .map((item) => printable(text.slice(0, cut) + item.name + (item.isDirectory() ? path.sep : '')));
  } catch {
    return [];
  }
}
