/** Portuguese grammar. */
import { grammarOf } from '../grammar.ts';

const grammar = grammarOf('pt', ['one', 'other'], ['“', '”']);

export const { allOf, capitalised, dayOf, decimal, formatNumber, languageName, monthOf, oneOf, percent, quoted } =
  grammar;

/** The form that goes with a number. CLDR puts 0 with 1, but people write `0 palavras`. */
export function plural(value: number, one: string, many: string): string {
  return value === 0 ? many : grammar.plural(value, one, many);
}

/** `0 palavras`, `1 palavra`, `2 palavras`. */
export function count(value: number, one: string, many = `${one}s`): string {
  return `${formatNumber(value)} ${plural(value, one, many)}`;
}
