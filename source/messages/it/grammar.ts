/** Italian grammar. */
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
} = grammarOf('it', ['one', 'other'], ['«', '»']);

/** `2 parole`. */
export const words = (value: number): string => count(value, 'parola', 'parole');

/** `2 lettere`. */
export const letters = (value: number): string => count(value, 'lettera', 'lettere');

/** `2 errori`. */
export const misses = (value: number): string => count(value, 'errore', 'errori');

/** `2 aiuti`. */
export const hints = (value: number): string => count(value, 'aiuto', 'aiuti');

/** `2 punti`. */
export const points = (value: number): string => count(value, 'punto', 'punti');

/** `2 partite`. */
export const rounds = (value: number): string => count(value, 'partita', 'partite');

/** `2 stelle`. */
export const stars = (value: number): string => count(value, 'stella', 'stelle');

/** `2 giorni`. */
export const days = (value: number): string => count(value, 'giorno', 'giorni');
