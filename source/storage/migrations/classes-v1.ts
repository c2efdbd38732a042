/** Migrates version 1 of `classes.json`, which had a nameless list of pupils for each assignment. */
import * as v from 'valibot';
import { shortHash } from '../../engine/random.ts';
import { createClass, type SchoolClass } from '../../homework/school-class.ts';
import { SAFE_TEXT } from '../../words/schemas.ts';
import type { Home } from '../home.ts';
import type { Migration } from '../json-file.ts';
import { backUp } from './backup.ts';

const VERSION_1 = v.looseObject({
  version: v.optional(v.literal(1)),
  classes: v.array(v.object({ assignment: v.string(), names: v.array(SAFE_TEXT) })),
});

/** Returns the migration for a parsed `classes.json` of version 1. Each different list becomes a class. */
export function findClassesMigration(
  home: Home,
  value: unknown,
): Migration<{ classes: SchoolClass[]; folders: string[] }> | undefined {
  if (!v.is(VERSION_1, value)) return undefined;
  const convert = (): { classes: SchoolClass[]; folders: string[] } => {
    backUp(home, 'classes.json', 1);
    const byNames = new Map<string, SchoolClass>();
    for (const { assignment, names } of value.classes) {
      const key = names.join('\n');
      const schoolClass = byNames.get(key) ?? createClass(shortHash(key), '', names);
      // Deleting the key first moves the class to the end, as the one that was changed last.
      byNames.delete(key);
      byNames.set(key, { ...schoolClass, assignments: [...schoolClass.assignments, assignment] });
    }
    return { ...value, classes: [...byNames.values()], folders: [] };
  };
  return { convert };
}
