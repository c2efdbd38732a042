/**
 * Detects the conflict copies that a sync program makes in the data folder, such as `games/X (1).json`. They are never
 * opened.
 */
import path from 'node:path';
import * as v from 'valibot';
import type { Home } from './home.ts';
import { isId } from './ids.ts';
import { JsonFile } from './json-file.ts';
import type { ModeFormat } from './mode-format.ts';
import { listFiles } from './places.ts';
import { isGameName } from './saved-games.ts';

/** `copies.json` has the paths of the copies that have been reported. */
const FORMAT = { version: 1, schema: v.looseObject({ named: v.array(v.string()) }) };

/** Matches the name of a top-level file with something inserted before its extension. */
const TOP_LEVEL_COPY = /^(?:settings|words|history|records|classes)[^\p{L}].*\.jsonl?$/u;

/** Distinguishes copies from the game's own files, and reports each copy once. */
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
   * Returns the copies among the file names in `lists/`. A list's file may have any name, so a copy is a file whose
   * name contains another file's. Once reported, it still counts as a copy after the original is deleted.
   */
  findListCopies(names: readonly string[]): string[] {
    const hasOriginal = (name: string): boolean => names.some((other) => isId(other) && name.includes(other));
    return names.filter(
      (name) => !isId(name) && (hasOriginal(name) || this.#reported().includes(`lists/${name}.json`)),
    );
  }

  /** Adds a notice for each copy that has not been reported yet, and saves that it has been. */
  reportNewCopies(): void {
    const unreported = this.#findAll().filter((file) => !this.#reported().includes(file));
    if (unreported.length === 0) return;
    for (const file of unreported) this.#home.addNotice({ code: 'syncCopy', path: this.#home.pathOf(file) });
    this.#home.tryLocked(() => this.#file.save({ ...this.#file.read(), named: this.#findAll() }));
  }

  #reported(): readonly string[] {
    return this.#file.read()?.named ?? [];
  }

  #findAll(): string[] {
    const jsonNames = (folder: string): string[] =>
      listFiles(this.#home.pathOf(folder)).flatMap((file) => (file.endsWith('.json') ? path.parse(file).name : []));
    const toRelativePaths = (folder: string, names: readonly string[]): string[] =>
      names.map((name) => `${folder}/${name}.json`);
    return [
      ...listFiles(this.#home.folder)
        .map((file) => path.basename(file))
        .filter((name) => TOP_LEVEL_COPY.test(name)),
      ...toRelativePaths('lists', this.findListCopies(jsonNames('lists'))),
      ...toRelativePaths(
        'games',
        jsonNames('games').filter((name) => !isGameName(this.#modes, name)),
      ),
      ...toRelativePaths(
        'rounds',
        jsonNames('rounds').filter((name) => !isId(name)),
      ),
    ];
  }
}
