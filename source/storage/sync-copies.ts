/** The copies that a sync program makes in the data folder, such as `games/X (1).json`. The game opens none of them. */
import path from 'node:path';
import * as v from 'valibot';
import type { Home } from './home.ts';
import { isId } from './ids.ts';
import { JsonFile } from './json-file.ts';
import type { ModeFormat } from './mode-format.ts';
import { listFiles } from './places.ts';
import { isGameName } from './saved-games.ts';

/** `copies.json` has the paths of those that have been named. */
const FORMAT = { version: 1, schema: v.looseObject({ named: v.array(v.string()) }) };

/** The name of a file at the top of the folder, with something added before its ending. */
const COPY_AT_TOP = /^(?:settings|words|history|records|classes)[^\p{L}].*\.jsonl?$/u;

/** Tells copies from the game's own files, and names each of them once. */
export class SyncCopies {
  readonly #home: Home;
  readonly #modes: readonly ModeFormat[];
  readonly #file: JsonFile<v.InferOutput<typeof FORMAT.schema>>;

  constructor(home: Home, modes: readonly ModeFormat[]) {
    this.#home = home;
    this.#modes = modes;
    this.#file = new JsonFile(home, 'copies.json', FORMAT);
  }

  /**
   * The copies among the names in `lists/`. A list's file may have any name, so a copy is one that has another file's
   * name in its own. It stays a copy when that list is deleted.
   */
  findListCopies(names: readonly string[]): string[] {
    const hasOriginal = (name: string): boolean => names.some((other) => isId(other) && name.includes(other));
    return names.filter((name) => !isId(name) && (hasOriginal(name) || this.#named().includes(`lists/${name}.json`)));
  }

  /** Gives a notice for each copy that has had none yet. */
  reportNewCopies(): void {
    const unnamed = this.#all().filter((file) => !this.#named().includes(file));
    if (unnamed.length === 0) return;
    for (const file of unnamed) this.#home.addNotice({ code: 'syncCopy', path: this.#home.pathOf(file) });
    this.#home.tryLocked(() => this.#file.save({ ...this.#file.read(), named: this.#all() }));
  }

  #named(): readonly string[] {
    return this.#file.read()?.named ?? [];
  }

  #all(): string[] {
    const namesIn = (folder: string): string[] =>
      listFiles(this.#home.pathOf(folder)).flatMap((file) => (file.endsWith('.json') ? path.parse(file).name : []));
    const inFolder = (folder: string, names: readonly string[]): string[] =>
      names.map((name) => `${folder}/${name}.json`);
    return [
      ...listFiles(this.#home.folder)
        .map((file) => path.basename(file))
        .filter((name) => COPY_AT_TOP.test(name)),
      ...inFolder('lists', this.findListCopies(namesIn('lists'))),
      ...inFolder(
        'games',
        namesIn('games').filter((name) => !isGameName(this.#modes, name)),
      ),
      ...inFolder(
        'rounds',
        namesIn('rounds').filter((name) => !isId(name)),
      ),
    ];
  }
}
