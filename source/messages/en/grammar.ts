/** English grammar and number formats, for the catalogue and the commands. */
import { languageOf } from '../../storage/languages.ts';
import { clean } from '../../words/entry.ts';

/** A whole number with thousands separators. By hand, because `toLocaleString` loads locale data. */
export function formatNumber(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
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

/** A user's text in quotes, safe to print and cut short if it is long. */
export function quoted(text: string): string {
  const characters = Array.from(clean(text.slice(0, 400)));
  return `"${characters.length > 70 ? `${characters.slice(0, 60).join('')}…` : characters.join('')}"`;
}

/** Text with its first letter in capitals. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A share from 0 to 1 as a percentage. It reads 0% or 100% only when it is exactly that. */
export function percent(share: number): string {
  return `${share <= 0 || share >= 1 ? Math.round(100 * share) : Math.min(99, Math.max(1, Math.round(100 * share)))}%`;
}

/** A change of score with its sign. */
export function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value);
}

const MONTHS = 'January February March April May June July August September October November December'.split(' ');

/** The month of a date such as `2026-03-09`. */
export function monthOf(date: string): string {
  return MONTHS[Number(date.slice(5, 7)) - 1] ?? '';
}

/** `March 9`. */
export function dayOf(date: string): string {
  return `${monthOf(date)} ${Number(date.slice(8))}`;
}

/** A language's name. */
export function languageName(tag: string): string {
  return languageOf(tag).englishName;
}
