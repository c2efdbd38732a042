/** Swedish grammar. */
import { grammarOf } from '../grammar.ts';

export const {
  allOf,
  capitalised,
  count,
  dayOf,
  decimal,
  formatNumber,
  languageName,
  monthOf,
  oneOf,
  percent,
  plural,
  quoted,
} = grammarOf('sv', ['one', 'other'], ['”', '”']);

/** `1 ord`, `2 ord`. */
export const words = (value: number): string => `${formatNumber(value)} ord`;

/** `1 poäng`, `2 poäng`. */
export const points = (value: number): string => `${formatNumber(value)} poäng`;

/** `1 tips`, `2 tips`. */
export const hints = (value: number): string => `${formatNumber(value)} tips`;

/** `2 missar`. */
export const misses = (value: number): string => count(value, 'miss', 'missar');

/** `2 bokstäver`. */
export const letters = (value: number): string => count(value, 'bokstav', 'bokstäver');

/** `2 stjärnor`. */
export const stars = (value: number): string => count(value, 'stjärna', 'stjärnor');

/** `2 omgångar`. */
export const rounds = (value: number): string => count(value, 'omgång', 'omgångar');

/** `2 dagar`. */
export const days = (value: number): string => count(value, 'dag', 'dagar');
