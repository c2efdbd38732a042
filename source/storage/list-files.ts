/** The folder `lists/`: one conf store a list, and an index that spares opening those that are not in use. */
import * as v from 'valibot';
import { saveFile } from './disk/save-file.ts';
import type { Home } from './home.ts';
import { fileStamp, JsonFile } from './json-file.ts';
import { readJson } from './read-json.ts';
import type { SyncCopies } from './sync-copies.ts';

export const CUSTOM = 'custom';

const FOLDER = 'lists';
const INDEX = 'index';

const ABOUT = {
  name: v.string(),
  /** `null` follows the language setting, as `custom` does. */
  language: v.nullable(v.string()),
  /** Lists are shown by this, the lowest first. */
  order: v.number(),
  /** Its name in version 1, whose results know it by that alone. */
  formerName: v.optional(v.string()),
};

export const LIST_FORMAT = {
  version: 1,
  schema: v.looseObject({
    ...ABOUT,
    /** Lines of the native form. As plain strings they load several times faster than objects would. */
    entries: v.array(v.string()),
  }),
};

const SUMMARY = v.object({
  /** The name of its file. It stays the same when the list is renamed. */
  id: v.string(),
  ...ABOUT,
  count: v.number(),
  /** The state of the file that all this was read from. */
  stamp: v.string(),
});

const INDEX_FORMAT = { version: 1, schema: v.object({ lists: v.array(SUMMARY) }) };

export type StoredList = v.InferOutput<typeof LIST_FORMAT.schema>;
export type ListSummary = Readonly<v.InferOutput<typeof SUMMARY>>;

/**
 * The lists' files. They alone are the truth, so every change to a list is one write. A row of the index counts only
 * while its stamp is the file's, so an index that is lost, damaged or out of date is simply made again.
 */
export class ListFiles {
  readonly #home: Home;
  readonly #copies: SyncCopies;
  readonly #indexPath: string;
  readonly #files = new Map<string, JsonFile<StoredList>>();
  #index: ReadonlyMap<string, ListSummary> | undefined;
  #isIndexOurs = true;

  constructor(home: Home, copies: SyncCopies) {
    this.#home = home;
    this.#copies = copies;
    this.#indexPath = home.pathOf(FOLDER, `${INDEX}.json`);
  }

  /** The file of a list, whether or not it exists. */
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

  /** Every list, in order. Only those that have changed since the index was written are opened. */
  summaries(): ListSummary[] {
    const index = (this.#index ??= this.#readIndex());
    const unsaved = [...this.#files].flatMap(([id, file]) => (file.isUnsaved ? id : []));
    const names = this.#home.listJsonNames(FOLDER);
    const others = [INDEX, ...this.#copies.findListCopies(names)];
    const ids = new Set([...names.filter((id) => !others.includes(id)), ...unsaved]);
    const lists = [...ids].flatMap((id) => this.#summary(id, index.get(id)) ?? []).sort((a, b) => a.order - b.order);
    this.#index = new Map(lists.map((list) => [list.id, list]));
    const isOutdated = lists.length !== index.size || lists.some(({ id, stamp }) => stamp !== index.get(id)?.stamp);
    if (isOutdated && unsaved.length === 0 && this.#isIndexOurs) {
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
    // A list that must be left alone keeps its place and its name. With no stamp, each run names it again.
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
    this.#isIndexOurs = content.kind !== 'newer' && content.kind !== 'unreadable';
    return new Map(content.kind === 'valid' ? content.data.lists.map((list) => [list.id, list]) : []);
  }

  #writeIndex(lists: readonly ListSummary[]): void {
    const text = JSON.stringify({ version: INDEX_FORMAT.version, lists }, undefined, '\t');
    try {
      saveFile(this.#indexPath, text, { flush: false });
    } catch {
      // The next run is slower, and that is all.
    }
  }
}
