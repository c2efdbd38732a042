/** The player's own lists and hidden built-in words, in `words.json`. */
import type { Home } from './home.ts';
import { type Data, isData, JsonFile } from './json-file.ts';

export const CUSTOM = 'custom';

export interface UserList {
  /** Stays the same when the list is renamed. */
  readonly id: string;
  readonly name: string;
  /** `null` follows the language setting, as `custom` does. */
  readonly language: string | null;
  /** Lines of the native form. As plain strings they load several times faster than objects would. */
  readonly entries: readonly string[];
}

export interface UserWords {
  /** `custom` is always among them. */
  readonly lists: readonly UserList[];
  /** Hidden built-in words, each as its language, a space and the word in lower case. */
  readonly hidden: readonly string[];
}

function areStrings(value: unknown): boolean {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}

function isList(list: unknown): boolean {
  return isData(list) && areStrings([list.id, list.name, list.language ?? '']) && areStrings(list.entries);
}

function isSound({ lists = [], hidden = [] }: Data): boolean {
  return Array.isArray(lists) && lists.every(isList) && areStrings(hidden);
}

const EMPTY_CUSTOM: UserList = { id: CUSTOM, name: CUSTOM, language: null, entries: [] };

const views = new WeakMap<Data, UserWords>();

function wordsOf(data: Data): UserWords {
  const { lists = [], hidden = [] } = data as Partial<UserWords>;
  const words = views.get(data) ?? {
    lists: lists.some(({ name }) => name === CUSTOM) ? lists : [EMPTY_CUSTOM, ...lists],
    hidden,
  };
  views.set(data, words);
  return words;
}

/** Reads and changes the player's words. The file is not opened until they are needed. */
export class UserWordsStore {
  readonly #file: JsonFile;

  constructor(home: Home) {
    this.#file = new JsonFile(home, 'words', isSound);
  }

  /** The words now. It is the same object for as long as they do not change. */
  get(): UserWords {
    return wordsOf(this.#file.read());
  }

  /** Changes the words as they are on disk at this moment. If `change` throws, nothing is changed. */
  update(change: (words: UserWords) => Partial<UserWords>): void {
    this.#file.update((data) => ({ ...data, ...change(wordsOf(data)) }));
  }
}
