/** What every catalogue is written with, whatever its language. */
import type { ListTitle } from '../game/lists/topics.ts';
import { clean, printable } from '../words/entry.ts';

interface Coded {
  readonly code: string;
}

/** A sentence for each code of a union. The type checker finds a code that has none. */
type Wording<Union extends Coded> = {
  readonly [Member in Union as Member['code']]: string | ((values: Member) => string);
};

/** A function that puts any member of a union into words, with the table that it goes by. */
export type Worded<Union extends Coded> = ((coded: Union) => string) & { readonly wording: Wording<Union> };

const MAX_NAMED = 8;
/** French has one before some punctuation, which must not start a line. */
const NO_BREAK_SPACE = '\u00a0';

/** Makes a `Worded` function, whose sentences are safe to print. */
export function worded<Union extends Coded>(wording: Wording<Union>): Worded<Union> {
  const say = (coded: Union): string => {
    const sentence = (wording as Record<string, string | ((values: Union) => string)>)[coded.code] ?? coded.code;
    const said = typeof sentence === 'string' ? sentence : sentence(coded);
    return said.split(NO_BREAK_SPACE).map(printable).join(NO_BREAK_SPACE);
  };
  return Object.assign(say, { wording });
}

/** Makes the function that gives a list's title, from those of the game's own three lists. */
export function titled(titles: Readonly<Record<'all' | 'dictionary' | 'custom', string>>): (list: ListTitle) => string {
  const byId = new Map(Object.entries(titles));
  return ({ id, title }) => byId.get(id) ?? title;
}

/** The first few of many names, and then how many more there are. */
export function firstFew(names: readonly string[], more: (count: number) => string): readonly string[] {
  const rest = names.length - MAX_NAMED;
  return rest > 1 ? [...names.slice(0, MAX_NAMED), more(rest)] : names;
}

/** A user's text, safe to print and cut short if it is long. */
export function excerpt(text: string): string {
  const characters = Array.from(clean(text.slice(0, 400)));
  return characters.length > 70 ? `${characters.slice(0, 60).join('')}…` : characters.join('');
}

/** A share from 0 to 1 in hundredths. It is 0 or 100 only when it is exactly that. */
export function hundredths(share: number): number {
  return share <= 0 || share >= 1 ? Math.round(100 * share) : Math.min(99, Math.max(1, Math.round(100 * share)));
}

/** A change of score with its sign. */
export function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value);
}

/** Seconds as a clock shows them: `1:05`. */
export function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
