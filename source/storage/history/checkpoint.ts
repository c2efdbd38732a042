/**
 * The checkpoint, `history.cache`, caches the totals over the start of a long history, so that only later lines need to
 * be read. It is derived from the history, so a missing, damaged or outdated one is rebuilt.
 *
 * The file is a sequence of blocks, each with a checksum, a length and the serialized bytes. The first block has the
 * offsets of the others. Each of those holds one part, so a run reads only the parts that it uses.
 */
import { saveFile } from '../disk/save-file.ts';
import { type LogPosition, readBytes } from './log.ts';

/** Raise this whenever the state of a fold changes its shape or meaning. */
const VERSION = 9;
/** A block's header has two 32-bit numbers: the checksum, and then the length. */
const BLOCK_HEADER_BYTES = 8;
const LENGTH_OFFSET = 4;

/** Describes the part of the history that a checkpoint covers. */
export interface CheckpointCoverage {
  readonly place: LogPosition;
  /** The ids of its latest rounds, which may be recorded again after a process was killed. */
  readonly ids: readonly string[];
  /** When its last round ended. A later line with no later time may be a duplicate, as when a backup is appended. */
  readonly latestAt: string;
}

interface CheckpointIndex extends CheckpointCoverage {
  readonly version: number;
  /** The offset of each part's block, counted from the end of the first block, and its checksum. */
  readonly parts: ReadonlyMap<string, readonly [offset: number, checksum: number]>;
}

/** Thrown when the checkpoint cannot be used, and the whole history must be read. */
export class InvalidCheckpointError extends Error {}

// These modules are loaded on first use, because a short history never needs them.
const v8 = () => process.getBuiltinModule('node:v8');
const checksumOf = (bytes: Buffer): number => process.getBuiltinModule('node:zlib').crc32(bytes);

function encodeBlock(value: unknown): Buffer {
  const bytes = v8().serialize(value);
  const header = Buffer.alloc(BLOCK_HEADER_BYTES);
  header.writeUInt32BE(checksumOf(bytes));
  header.writeUInt32BE(bytes.length, LENGTH_OFFSET);
  return Buffer.concat([header, bytes]);
}

function readBlock(file: string, offset: number, checksum?: number): { readonly value: unknown; readonly end: number } {
  try {
    const header = readBytes(file, offset, BLOCK_HEADER_BYTES);
    const bytes = readBytes(file, offset + BLOCK_HEADER_BYTES, header.readUInt32BE(LENGTH_OFFSET));
    const isValid = checksumOf(bytes) === (checksum ?? header.readUInt32BE());
    if (isValid) return { value: v8().deserialize(bytes), end: offset + BLOCK_HEADER_BYTES + bytes.length };
  } catch {
    // An unreadable file is treated like a damaged one.
  }
  throw new InvalidCheckpointError();
}

/** A checkpoint on the disk. */
export class Checkpoint {
  readonly #file: string;
  readonly #index: CheckpointIndex;
  readonly #partsOffset: number;

  /** Opens a checkpoint. Throws `InvalidCheckpointError` unless the file is valid and of this version. */
  constructor(file: string) {
    const { value, end } = readBlock(file, 0);
    this.#file = file;
    this.#index = value as CheckpointIndex;
    this.#partsOffset = end;
    if (this.#index.version !== VERSION) throw new InvalidCheckpointError();
  }

  get coverage(): CheckpointCoverage {
    return this.#index;
  }

  /** Returns the names of the parts. */
  names(): string[] {
    return [...this.#index.parts.keys()];
  }

  /**
   * Returns the part with a name, if there is one. Throws `InvalidCheckpointError` if it is damaged, or if another
   * process has replaced the file.
   */
  part(name: string): unknown {
    const location = this.#index.parts.get(name);
    if (!location) return undefined;
    const [offset, checksum] = location;
    return readBlock(this.#file, this.#partsOffset + offset, checksum).value;
  }
}

/** Writes a checkpoint, and ignores a failure. */
export function writeCheckpoint(file: string, coverage: CheckpointCoverage, parts: ReadonlyMap<string, unknown>): void {
  const locations = new Map<string, readonly [number, number]>();
  let offset = 0;
  const blocks = [...parts].map(([name, value]) => {
    const block = encodeBlock(value);
    locations.set(name, [offset, block.readUInt32BE()]);
    offset += block.length;
    return block;
  });
  const index: CheckpointIndex = { version: VERSION, ...coverage, parts: locations };
  try {
    saveFile(file, Buffer.concat([encodeBlock(index), ...blocks]), { flush: false });
  } catch {
    // The checkpoint is only a cache, so a failure just makes the next run slower.
  }
}
