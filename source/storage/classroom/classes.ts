/** `classes.json`: a teacher's classes, and the folders in which they have opened results. */
import * as v from 'valibot';
import { SCHOOL_CLASS, type SchoolClass } from '../../homework/school-class.ts';
import type { Home } from '../home.ts';
import { JsonFile } from '../json-file.ts';
import { findClassesMigration } from '../migrations/classes-v1.ts';

const FORMAT = {
  version: 2,
  schema: v.looseObject({ classes: v.array(SCHOOL_CLASS), folders: v.array(v.string()) }),
};
const MAX_FOLDERS = 5;

type ClassesFile = v.InferOutput<typeof FORMAT.schema>;

/** Stores the classes. Each change is applied to the current content of the file, under the lock. */
export class Classes {
  readonly #home: Home;
  readonly #file: JsonFile<ClassesFile>;

  constructor(home: Home) {
    this.#home = home;
    const findMigration = (value: unknown): ReturnType<typeof findClassesMigration> =>
      findClassesMigration(home, value);
    this.#file = new JsonFile<ClassesFile>(home, 'classes.json', { ...FORMAT, findMigration });
  }

  /** Returns the classes, the one that was changed last at the end. */
  all(): readonly SchoolClass[] {
    return this.#file.read()?.classes ?? [];
  }

  /** Changes a class as it is stored now, and returns the result. A class that is not stored yet is added. */
  update(schoolClass: SchoolClass, change: (current: SchoolClass) => SchoolClass): SchoolClass {
    return this.#home.change(() => {
      const changed = change(this.all().find(({ id }) => id === schoolClass.id) ?? schoolClass);
      this.#save({ classes: [...this.#without(schoolClass.id), changed] });
      return changed;
    });
  }

  /** Deletes a class, with its decisions. */
  delete(id: string): void {
    this.#home.change(() => this.#save({ classes: this.#without(id) }));
  }

  /** Returns the folders that were opened last, the latest first. */
  folders(): readonly string[] {
    return this.#file.read()?.folders ?? [];
  }

  /** Remembers a folder of results. */
  addFolder(folder: string): void {
    if (this.folders()[0] === folder) return;
    this.#home.change(() => this.#save({ folders: [...new Set([folder, ...this.folders()])].slice(0, MAX_FOLDERS) }));
  }

  #without(id: string): SchoolClass[] {
    return this.all().filter((other) => other.id !== id);
  }

  #save(changes: Partial<ClassesFile>): void {
    this.#file.save({ classes: [], folders: [], ...this.#file.read(), ...changes });
  }
}
