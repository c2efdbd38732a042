/** English grammar and number formats. They do without `Intl`, so that no command waits for locale data. */
import { languageOf } from '../../storage/languages.ts';
import { excerpt, hundredths } from '../wording.ts';

/** A whole number with thousands separators. */
export function formatNumber(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** A number with one decimal place. */
export function decimal(value: number): string {
  return value.toFixed(1);
}

/** `1 word`, `2 words`. */
export function count(value: number, one: string, many = `${one}s`): string {
  return `${formatNumber(value)} ${Math.abs(value) === 1 ? one : many}`;
}

/** `a, b or c`. */
export function oneOf(choices: readonly (string | number)[]): string {
  return choices.length < 2 ? choices.join('') : `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`;
}

/** `a, b and c`. */
export function allOf(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

/** A user's text in quotes. */
export function quoted(text: string): string {
  return `"${excerpt(text)}"`;
}

/** Text with its first letter in capitals. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A share from 0 to 1 as a percentage. */
export function percent(share: number): string {
  return `${hundredths(share)}%`;
}

const MONTHS = 'January February March April May June July August September October November December'.split(' ');

function monthName(date: string): string {
  return MONTHS[Number(date.slice(5, 7)) - 1] ?? '';
}

/** `March 2026`, for a date such as `2026-03-09`. */
export function monthOf(date: string): string {
  return `${monthName(date)} ${date.slice(0, 4)}`;
}

/** `March 9`. */
export function dayOf(date: string): string {
  return `${monthName(date)} ${Number(date.slice(8))}`;
}

/** A language's name. */
export function languageName(tag: string): string {
  return languageOf(tag).englishName;
}
