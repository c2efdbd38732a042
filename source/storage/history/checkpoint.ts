/**
 * What the start of a long history comes to, kept in `history.cache` so that only the lines after it need reading.
 * It holds nothing that the history does not, so one that is missing, damaged or out of date is simply made again.
 *
 * The file is a row of blocks, each its checksum, its length and its bytes. The first says where the others are, and
 * each of those is one part, so that a run reads only the parts that it uses.
 */
import { saveFile } from '../disk/save-file.ts';
import { type LogPosition, readBytes } from './log.ts';

/** Raise this whenever the state of a fold changes its shape or meaning. */
const VERSION = 6;
const BLOCK_START = 8;

/** What a checkpoint stands for. */
export interface CheckpointCoverage {
  readonly place: LogPosition;
  /** The latest rounds in it, which a copy that was killed may yet record again. */
  readonly ids: readonly string[];
  /** When the last of its rounds ended. Any other from no later may be a repeat, as when a backup is added. */
  readonly latestAt: string;
}

interface Head extends CheckpointCoverage {
  readonly version: number;
  /** Where each part's block is, counted from the end of the head's, and its checksum. */
  readonly parts: ReadonlyMap<string, readonly [at: number, checksum: number]>;
}

/** The checkpoint cannot be used, and the history has to be read whole. */
export class InvalidCheckpointError extends Error {}

// A short history never needs these, and does not wait for them to load.
const v8 = () => process.getBuiltinModule('node:v8');
const checksumOf = (bytes: Buffer): number => process.getBuiltinModule('node:zlib').crc32(bytes);

function blockOf(value: unknown): Buffer {
  const bytes = v8().serialize(value);
  const start = Buffer.alloc(BLOCK_START);
  start.writeUInt32BE(checksumOf(bytes));
  start.writeUInt32BE(bytes.length, 4);
  return Buffer.concat([start, bytes]);
}

function readBlock(file: string, at: number, checksum?: number): { readonly value: unknown; readonly end: number } {
  try {
    const start = readBytes(file, at, BLOCK_START);
    const bytes = readBytes(file, at + BLOCK_START, start.readUInt32BE(4));
    const isSound = checksumOf(bytes) === (checksum ?? start.readUInt32BE());
    if (isSound) return { value: v8().deserialize(bytes), end: at + BLOCK_START + bytes.length };
  } catch {
    // A file that cannot be read is of as little use as a damaged one.
  }
  throw new InvalidCheckpointError();
}

/** A checkpoint on the disk. */
export class Checkpoint {
  readonly #file: string;
  readonly #head: Head;
  readonly #partsAt: number;

  /** Throws `InvalidCheckpointError` unless the file holds one of this version. */
  constructor(file: string) {
    const { value, end } = readBlock(file, 0);
    [this.#file, this.#head, this.#partsAt] = [file, value as Head, end];
    if (this.#head.version !== VERSION) throw new InvalidCheckpointError();
  }

  get extent(): CheckpointCoverage {
    return this.#head;
  }

  /** The names of its parts. */
  names(): string[] {
    return [...this.#head.parts.keys()];
  }

  /** A part, if it has one of that name. Throws `InvalidCheckpointError` if it is damaged, or another copy has replaced it. */
  part(name: string): unknown {
    const found = this.#head.parts.get(name);
    return found && readBlock(this.#file, this.#partsAt + found[0], found[1]).value;
  }
}

/** Saves a checkpoint if it can. */
export function writeCheckpoint(file: string, extent: CheckpointCoverage, parts: ReadonlyMap<string, unknown>): void {
  const places = new Map<string, readonly [number, number]>();
  let at = 0;
  const blocks = [...parts].map(([name, value]) => {
    const block = blockOf(value);
    places.set(name, [at, block.readUInt32BE()]);
    at += block.length;
    return block;
  });
  const head: Head = { version: VERSION, ...extent, parts: places };
  try {
    saveFile(file, Buffer.concat([blockOf(head), ...blocks]), { flush: false });
  } catch {
    // The next run is slower, and that is all.
  }
}
