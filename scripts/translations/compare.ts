/** Compares a translation with the English messages. */
import type { Messages } from './parse.ts';

/** How a translation differs from English. */
export interface Comparison {
  /** The ids that are not translated. The game shows these in English. */
  readonly missing: string[];
  /** One line for each message that the game cannot use. */
  readonly errors: string[];
}

/** Finds the messages that a translation lacks, and those that have an unknown id or value. */
export function compare(translation: Messages, english: Messages): Comparison {
  const errors = [...translation].flatMap(([id, values]) => {
    const given = english.get(id);
    if (!given) return `${id} is not in en.ftl`;
    return [...values].flatMap(([name, kind]) => {
      if (!given.has(name)) return `${id} is given no $${name}`;
      const givenKind = given.get(name);
      if (kind === 'list' && givenKind !== 'list') return `${id} uses $${name} as a list, and it is none`;
      const hasMisspeltPlural = kind === 'text' && givenKind === 'number';
      return hasMisspeltPlural ? `${id} uses the number $${name} as text; check the names of its plural forms` : [];
    });
  });
  return { missing: [...english.keys()].filter((id) => !translation.has(id)), errors };
}
