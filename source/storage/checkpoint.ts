/**
 * What the start of a long history comes to, kept in `history.cache` so that only the lines after it need reading.
 * It holds nothing that the history does not, so one that is missing, damaged or out of date is simply made again.
 */
import fs from 'node:fs';

/** Raise this whenever the state of a fold changes its shape or meaning. */
const VERSION = 1;
const CHECKSUM_BYTES = 4;

export interface Checkpoint {
  /** How much of the history it stands for, and what tells that history from another. */
  readonly bytes: number;
  readonly mark: string;
  /** The latest rounds in it, which a copy that was killed may yet record again. */
  readonly ids: readonly string[];
  /** When the last of its rounds ended. Any other from no later may be a repeat, as when a backup is added. */
  readonly latestAt: string;
  /** The state of each fold, packed apart, because most runs need only one of them. */
  readonly folds: Readonly<Record<string, Buffer>>;
}

// These take some milliseconds to load, and a short history never needs them.
const v8 = () => process.getBuiltinModule('node:v8');
const checksumOf = (bytes: Buffer): number => process.getBuiltinModule('node:zlib').crc32(bytes);

/** A value as bytes, with its maps and sets. */
export function pack(value: unknown): Buffer {
  return v8().serialize(value);
}

/** The value that `pack` was given. */
export function unpack(bytes: Buffer): unknown {
  return v8().deserialize(bytes);
}

/** The checkpoint in a file, if there is a sound one. */
export function readCheckpoint(file: string): Checkpoint | undefined {
  try {
    const bytes = fs.readFileSync(file);
    const body = bytes.subarray(CHECKSUM_BYTES);
    if (bytes.readUInt32BE() !== checksumOf(body)) return undefined;
    const checkpoint = unpack(body) as Checkpoint & { readonly version: number };
    return checkpoint.version === VERSION ? checkpoint : undefined;
  } catch {
    return undefined;
  }
}

/** Saves a checkpoint if it can. A write that is cut short fails its checksum. */
export function writeCheckpoint(file: string, checkpoint: Checkpoint): void {
  const body = pack({ version: VERSION, ...checkpoint });
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32BE(checksumOf(body));
  try {
    fs.writeFileSync(file, Buffer.concat([checksum, body]));
  } catch {
    // The next run is slower, and that is all.
  }
}
