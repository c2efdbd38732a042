/** The folder `lists/`: one JSON file for each list, and an index so that unused lists need not be opened. */
import * as v from 'valibot';
import { ANSWER_RULES } from '../engine/answers.ts';
import { saveFile } from './disk/save-file.ts';
import type { Home } from './home.ts';
import { fileStamp, JsonFile } from './json-file.ts';
import { readJson } from './read-json.ts';
import type { SyncCopies } from './sync-copies.ts';

/** The id and the name of the list that always exists. */
export const CUSTOM = 'custom';

const FOLDER = 'lists';
const INDEX = 'index';

const METADATA_FIELDS = {
  name: v.string(),
  /** `null` means that the list follows the language setting, as `custom` does. */
  language: v.nullable(v.string()),
  /** The sort key for showing lists, in ascending order. */
  order: v.number(),
  /** The list's name in version 1. Results of that version have this name in place of the list's id. */
  formerName: v.optional(v.string()),
};

/** The format of a list's file. */
export const LIST_FORMAT = {
  version: 1,
  schema: v.looseObject({
    ...METADATA_FIELDS,
    /** One `word⇥clue` line for each entry. Strings load several times faster than objects would. */
    entries: v.array(v.string()),
    /** Which part of each entry is played. */
    answerRule: v.optional(v.picklist(ANSWER_RULES)),
  }),
};

const SUMMARY = v.object({
  /** The list's file name without the extension. It stays the same when the list is renamed. */
  id: v.string(),
  ...METADATA_FIELDS,
  count: v.number(),
  /** The `fileStamp` of the file that this summary was made from. */
  stamp: v.string(),
});

const INDEX_FORMAT = { version: 1, schema: v.object({ lists: v.array(SUMMARY) }) };

export type StoredList = v.InferOutput<typeof LIST_FORMAT.schema>;
/** A row of the index: a list without its entries. */
export type ListSummary = Readonly<v.InferOutput<typeof SUMMARY>>;

/**
 * The lists' files. They are the source of truth, so every change to a list is a single write. A row of the index is
 * used only while its stamp matches the file, so a missing, damaged or outdated index is rebuilt.
 */
export class ListFiles {
  readonly #home: Home;
  readonly #copies: SyncCopies;
  readonly #indexPath: string;
  readonly #files = new Map<string, JsonFile<StoredList>>();
  #index: ReadonlyMap<string, ListSummary> | undefined;
  #canWriteIndex = true;

  constructor(home: Home, copies: SyncCopies) {
    this.#home = home;
    this.#copies = copies;
    this.#indexPath = home.pathOf(FOLDER, `${INDEX}.json`);
  }

  /** Returns the file of a list, whether or not it exists. */
  file(id: string): JsonFile<StoredList> {
    const label = { kind: 'list', name: this.#index?.get(id)?.name ?? id } as const;
    const file = this.#files.get(id) ?? new JsonFile(this.#home, `${FOLDER}/${id}.json`, { ...LIST_FORMAT, label });
    this.#files.set(id, file);
    return file;
  }

  /** Drops every list that exists only in memory, so that it is read from the disk again. */
  discardUnsaved(): void {
    for (const [id, file] of this.#files) {
      if (file.isUnsaved) this.#files.delete(id);
    }
  }

  /** Returns a summary of every list, in order. Only lists that have changed since the index was written are opened. */
  summaries(): ListSummary[] {
    const index = this.#index ?? this.#readIndex();
    // `file` takes a list's name for messages from the index.
    this.#index = index;
    const unsavedIds = [...this.#files].flatMap(([id, file]) => (file.isUnsaved ? id : []));
    const names = this.#home.listJsonNames(FOLDER);
    const notLists = [INDEX, ...this.#copies.findListCopies(names)];
    const ids = new Set([...names.filter((id) => !notLists.includes(id)), ...unsavedIds]);
    const lists = [...ids].flatMap((id) => this.#summary(id, index.get(id)) ?? []).sort((a, b) => a.order - b.order);
    this.#index = new Map(lists.map((list) => [list.id, list]));
    const isOutdated = lists.length !== index.size || lists.some(({ id, stamp }) => stamp !== index.get(id)?.stamp);
    if (isOutdated && unsavedIds.length === 0 && this.#canWriteIndex) {
      this.#home.queueRepair(this.#indexPath, () => this.#writeIndex(lists));
    }
    return lists;
  }

  #summary(id: string, indexed: ListSummary | undefined): ListSummary | undefined {
    const file = this.file(id);
    const stamp = fileStamp(file.path);
    if (stamp === indexed?.stamp && !file.isUnsaved) return indexed;
    const list = file.read();
    const problem = file.readOnlyCause();
    // A list that cannot be read keeps its position and name. Its stamp is empty, so every run reports it again.
    if (!list) return problem ? { id, name: id, language: null, order: 0, count: 0, ...indexed, stamp: '' } : undefined;
    const { name, language, order, formerName, entries } = list;
    return {
      id,
      name,
      language,
      order,
      formerName,
      count: entries.length,
      stamp: problem || file.isUnsaved ? '' : stamp,
    };
  }

  #readIndex(): Map<string, ListSummary> {
    const content = readJson(this.#indexPath, INDEX_FORMAT);
    this.#canWriteIndex = content.kind !== 'newer' && content.kind !== 'unreadable';
    return new Map(content.kind === 'valid' ? content.data.lists.map((list) => [list.id, list]) : []);
  }

  #writeIndex(lists: readonly ListSummary[]): void {
    const text = JSON.stringify({ version: INDEX_FORMAT.version, lists }, undefined, '\t');
    try {
      saveFile(this.#indexPath, text, { flush: false });
    } catch {
      // The index is only a cache, so a failure just makes the next run slower.
    }
  }
}
