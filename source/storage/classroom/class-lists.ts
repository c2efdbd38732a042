/** `classes.json`: the names of the pupils from whom a teacher expects each assignment. */
import * as v from 'valibot';
import { SAFE_TEXT } from '../../words/schemas.ts';
import type { Home } from '../home.ts';
import { JsonFile } from '../json-file.ts';

const FORMAT = {
  version: 1,
  schema: v.looseObject({ classes: v.array(v.object({ assignment: v.string(), names: v.array(SAFE_TEXT) })) }),
};

/** Stores the class lists that were entered on the results screen. */
export class ClassLists {
  readonly #home: Home;
  readonly #file: JsonFile<v.InferOutput<typeof FORMAT.schema>>;

  constructor(home: Home) {
    this.#home = home;
    this.#file = new JsonFile(home, 'classes.json', FORMAT);
  }

  /** Returns an assignment's class list. An assignment without one gets the list that was saved last. */
  get(assignment: string): readonly string[] {
    const classes = this.#file.read()?.classes ?? [];
    return (classes.find((item) => item.assignment === assignment) ?? classes.at(-1))?.names ?? [];
  }

  /** Saves an assignment's class list. */
  set(assignment: string, names: readonly string[]): void {
    this.#home.change(() => {
      const file = this.#file.read();
      const others = file?.classes.filter((item) => item.assignment !== assignment) ?? [];
      this.#file.save({ ...file, classes: [...others, { assignment, names: [...names] }] });
    });
  }
}
