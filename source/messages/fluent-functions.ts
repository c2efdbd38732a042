/**
 * The functions that a message may call, such as `{ QUOTED($word) }`. In English they give:
 *
 * - `QUOTED`: a user's text, or each item of a list, in the marks of `format-quoted`, and shortened if it is long.
 * - `CAPITALISED`: text with a capital first letter.
 * - `LANGUAGE`: `French` for a tag. Ukrainian may add `case: "instrumental"`.
 * - `DAY`: `March 9` for a date.
 * - `DIGITS`, `SIGNED`, `PERCENT`, `CLOCK`: a number as `1234`, `+3`, `37%` and `1:05`.
 * - `AND`, `OR`, `COMMAS`: a list as `a, b and c`, `a, b or c` and `a, b, c`.
 * - `COUNT`: a list's length, to print or to choose a plural form by.
 * - `FEW`: a list's first eight items and `5 more`, if it has ten or more.
 */
import type { FluentFunction, FluentValue } from '@fluent/bundle';
import { excerpt } from './excerpt.ts';
import { ListValue, NumberValue } from './fluent-values.ts';
import { formatClock, formatSigned } from './formats.ts';
import type { Translate } from './translate-type.ts';

const MAX_LISTED = 8;

function asText(value: FluentValue | undefined): string {
  return String(value?.valueOf());
}

function asNumber(value: FluentValue | undefined): number {
  return Number(value?.valueOf());
}

function asList(value: FluentValue | undefined): readonly string[] {
  if (!(value instanceof ListValue)) throw new TypeError('expected a list');
  return value.value;
}

/** Declines a Ukrainian language name: `французькою мовою`. A noun, such as `іврит`, follows `мовою` unchanged. */
function toInstrumental(name: string): string {
  const declined = name.replace(/^(\S+ьк)а(?= \(|$)/, '$1ою мовою');
  return declined === name ? `мовою ${name}` : declined;
}

/** Shortens a long list to its first items and the number of the others. */
export function firstFew(t: Translate, items: readonly string[]): readonly string[] {
  const count = items.length - MAX_LISTED;
  return count > 1 ? [...items.slice(0, MAX_LISTED), t('format-more', { count })] : items;
}

/** Creates the functions for one language. */
export function createFunctions(t: Translate): Record<string, FluentFunction> {
  const quote = (text: string): string => t('format-quoted', { text: excerpt(text) });
  return {
    QUOTED: ([value]) => (value instanceof ListValue ? new ListValue(value.value.map(quote)) : quote(asText(value))),
    CAPITALISED: ([text]) => t.capitalise(asText(text)),
    DAY: ([date]) => t.day(asText(date)),
    LANGUAGE: ([tag], options) => {
      const name = t.languageName(asText(tag));
      return options.case === 'instrumental' ? toInstrumental(name) : name;
    },
    DIGITS: ([number]) => String(asNumber(number)),
    SIGNED: ([number]) => formatSigned(asNumber(number)),
    PERCENT: ([share]) => t.percent(asNumber(share)),
    CLOCK: ([seconds]) => formatClock(asNumber(seconds)),
    AND: ([list]) => t.allOf(asList(list)),
    OR: ([list]) => t.oneOf(asList(list)),
    COMMAS: ([list]) => asList(list).join(', '),
    COUNT: ([list]) => new NumberValue(asList(list).length, t),
    FEW: ([list]) => new ListValue(firstFew(t, asList(list))),
  };
}
