/** English formats, for `en.ftl` and the text commands. They avoid `Intl`, so that no command waits for locale data. */
import { languageOf } from '../storage/languages.ts';
import { excerpt } from './excerpt.ts';
import { type Formats, toPercentage } from './formats.ts';

const MONTHS = 'January February March April May June July August September October November December'.split(' ');

function monthName(date: string): string {
  return MONTHS[Number(date.slice(5, 7)) - 1] ?? '';
}

/** Formats a whole number with thousands separators. */
export function formatNumber(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Formats a number with its noun: `1 word`, `2 words`. */
export function count(value: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(value)} ${Math.abs(value) === 1 ? singular : plural}`;
}

/** Formats a share from 0 to 1 as a percentage. */
export function percent(share: number): string {
  return `${toPercentage(share)}%`;
}

/** Joins choices: `a, b or c`. */
export function oneOf(choices: readonly (string | number)[]): string {
  return choices.length < 2 ? choices.join('') : `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`;
}

/** Joins items: `a, b and c`. */
export function allOf(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

/** Puts a user's text in quotes. */
export function quoted(text: string): string {
  return `"${excerpt(text)}"`;
}

/** Makes the first letter a capital. */
export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Returns the English name of a language. */
export function languageName(tag: string): string {
  return languageOf(tag).englishName;
}

/** The formatters that the English catalogue uses. */
export const ENGLISH_FORMATS: Formats = {
  number: formatNumber,
  decimal: (value) => value.toFixed(1),
  percent,
  allOf,
  oneOf,
  capitalise,
  month: (date) => `${monthName(date)} ${date.slice(0, 4)}`,
  day: (date) => `${monthName(date)} ${Number(date.slice(8))}`,
  languageName,
};
