/** Polish grammar. */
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
} = grammarOf('pl', ['one', 'few', 'many'], ['„', '”']);

/** `2 słowa`, as a subject or an object. */
export const words = (value: number): string => count(value, 'słowo', 'słowa', 'słów');

/** `2 słów`, the genitive, as after `z`. */
export const ofWords = (value: number): string => count(value, 'słowa', 'słów', 'słów');

/** `2 pudła`, as a subject or an object. */
export const misses = (value: number): string => count(value, 'pudło', 'pudła', 'pudeł');

/** `2 podpowiedzi`, as a subject or an object. */
export const hints = (value: number): string => count(value, 'podpowiedź', 'podpowiedzi', 'podpowiedzi');

/** `2 punkty`, as a subject or an object. */
export const points = (value: number): string => count(value, 'punkt', 'punkty', 'punktów');

/** `2 gwiazdki`, as a subject. */
export const stars = (value: number): string => count(value, 'gwiazdka', 'gwiazdki', 'gwiazdek');

/** `2 rundy`, as a subject. */
export const rounds = (value: number): string => count(value, 'runda', 'rundy', 'rund');

/** `2 dni`, as a subject or an object. */
export const days = (value: number): string => count(value, 'dzień', 'dni', 'dni');

/** `2 znaki`, as a subject or an object. */
export const characters = (value: number): string => count(value, 'znak', 'znaki', 'znaków');

/** `od 1 do 40 znaków`. */
export const upToCharacters = (value: number): string => `od 1 do ${count(value, 'znaku', 'znaków', 'znaków')}`;
