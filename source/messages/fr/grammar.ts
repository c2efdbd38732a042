/** French grammar. 0 and 1 are singular. A no-break space (U+00A0) stands before ! ? : ; and inside guillemets. */
import { grammarOf } from '../grammar.ts';

const french = grammarOf('fr', ['one', 'other'], ['« ', ' »']);

export const {
  allOf,
  capitalised,
  count,
  decimal,
  formatNumber,
  languageName,
  monthOf,
  oneOf,
  percent,
  plural,
  quoted,
} = french;

/** `9 mars`. The first of a month is an ordinal: `1er mars`. */
export const dayOf = (date: string): string => french.dayOf(date).replace(/^1(?=\s)/, '1er');

/** `2 mots`. */
export const words = (value: number): string => count(value, 'mot', 'mots');

/** `2 lettres`. */
export const letters = (value: number): string => count(value, 'lettre', 'lettres');

/** `2 caractères`. */
export const characters = (value: number): string => count(value, 'caractère', 'caractères');

/** `2 erreurs`. */
export const misses = (value: number): string => count(value, 'erreur', 'erreurs');

/** `2 jokers`. */
export const hints = (value: number): string => count(value, 'joker', 'jokers');

/** `2 points`. */
export const points = (value: number): string => count(value, 'point', 'points');

/** `2 étoiles`. */
export const stars = (value: number): string => count(value, 'étoile', 'étoiles');

/** `2 parties`. */
export const rounds = (value: number): string => count(value, 'partie', 'parties');

/** `2 jours`. */
export const days = (value: number): string => count(value, 'jour', 'jours');

/** `2 mots trouvés`. */
export const wordsFound = (value: number): string => count(value, 'mot trouvé', 'mots trouvés');

/** `avec 2 erreurs`, or `sans erreur`. */
export const withMisses = (value: number): string => (value === 0 ? 'sans erreur' : `avec ${misses(value)}`);
