/** The names of the pupils that a teacher expects each assignment from: `classes.json`. */
import * as v from 'valibot';
import { SAFE_TEXT } from '../../words/schemas.ts';
import type { Home } from '../home.ts';
import { JsonFile } from '../json-file.ts';

const FORMAT = {
  version: 1,
  schema: v.looseObject({ classes: v.array(v.object({ assignment: v.string(), names: v.array(SAFE_TEXT) })) }),
};

/** Keeps the class lists that were given on the results screen. */
export class ClassLists {
  readonly #home: Home;
  readonly #file: JsonFile<v.InferOutput<typeof FORMAT.schema>>;

  constructor(home: Home) {
    this.#home = home;
    this.#file = new JsonFile(home, 'classes.json', FORMAT);
  }

  /** The class of an assignment. One that has none yet has the class that was given last. */
  get(assignment: string): readonly string[] {
    const classes = this.#file.read()?.classes ?? [];
    return (classes.find((each) => each.assignment === assignment) ?? classes.at(-1))?.names ?? [];
  }

  /** Saves the class of an assignment. */
  set(assignment: string, names: readonly string[]): void {
    this.#home.change(() => {
      const file = this.#file.read();
      const others = file?.classes.filter((each) => each.assignment !== assignment) ?? [];
      this.#file.save({ ...file, classes: [...others, { assignment, names: [...names] }] });
    });
  }
}
