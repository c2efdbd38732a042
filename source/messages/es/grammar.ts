/** Spanish grammar. */
import { grammarOf } from '../grammar.ts';

const grammar = grammarOf('es', ['one', 'other'], ['«', '»']);

export const {
  allOf,
  capitalised,
  dayOf,
  decimal,
  formatNumber,
  languageName,
  monthOf,
  oneOf,
  percent,
  plural,
  quoted,
} = grammar;

/** `0 palabras`, `1 palabra`, `2 palabras`. */
export function count(value: number, one: string, many = `${one}s`): string {
  return grammar.count(value, one, many);
}
