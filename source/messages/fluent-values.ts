/** Converts the values of a message into the types that Fluent formats. */
import { FluentNumber, FluentType, type FluentVariable } from '@fluent/bundle';
import type { Formats } from './formats.ts';

/** A number that selects plurals as usual, but is printed by the game's own formatter. */
export class NumberValue extends FluentNumber {
  readonly #formats: Formats;

  constructor(value: number, formats: Formats) {
    super(value);
    this.#formats = formats;
  }

  override toString(): string {
    return this.#formats.number(this.value);
  }
}

/** A list of texts, which Fluent has no type for. A message passes it to a function such as `AND`. */
export class ListValue extends FluentType<readonly string[]> {
  override toString(): string {
    return this.value.join(', ');
  }
}

/** Converts the texts, numbers and lists among an object's fields, and leaves out the other fields. */
export function toFluentValues(values: object, formats: Formats): Record<string, FluentVariable> {
  const converted: Record<string, FluentVariable> = {};
  for (const [name, value] of Object.entries(values)) {
    if (typeof value === 'string') converted[name] = value;
    else if (typeof value === 'number') converted[name] = new NumberValue(value, formats);
    else if (Array.isArray(value)) converted[name] = new ListValue(value);
  }
  return converted;
}
