/** German grammar. */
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
} = grammarOf('de', ['one', 'other'], ['„', '“']);

/** `2 Wörter`, in the nominative or accusative. */
export const words = (value: number): string => count(value, 'Wort', 'Wörter');

/** `2 Wörtern`, as after `von` or `mit`. */
export const wordsDative = (value: number): string => count(value, 'Wort', 'Wörtern');

/** `2 Fehlern`, as after `mit`. */
export const missesDative = (value: number): string => count(value, 'Fehler', 'Fehlern');

/** `2 Punkte`. */
export const points = (value: number): string => count(value, 'Punkt', 'Punkte');

/** `2 Sterne`. */
export const stars = (value: number): string => count(value, 'Stern', 'Sterne');

/** `2 Runden`. */
export const rounds = (value: number): string => count(value, 'Runde', 'Runden');
