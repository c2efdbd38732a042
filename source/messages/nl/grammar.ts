/** Dutch grammar. */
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
} = grammarOf('nl', ['one', 'other'], ['‘', '’']);

/** `2 woorden`. */
export const words = (value: number): string => count(value, 'woord', 'woorden');

/** `2 letters`. */
export const letters = (value: number): string => count(value, 'letter', 'letters');

/** `2 fouten`. */
export const misses = (value: number): string => count(value, 'fout', 'fouten');

/** `2 hints`. */
export const hints = (value: number): string => count(value, 'hint', 'hints');

/** `2 punten`. */
export const points = (value: number): string => count(value, 'punt', 'punten');

/** `2 sterren`. */
export const stars = (value: number): string => count(value, 'ster', 'sterren');

/** `2 rondes`. */
export const rounds = (value: number): string => count(value, 'ronde', 'rondes');

/** `2 dagen`. */
export const days = (value: number): string => count(value, 'dag', 'dagen');
