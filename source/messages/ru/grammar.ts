/** Russian grammar. */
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
} = grammarOf('ru', ['one', 'few', 'many'], ['«', '»']);

/** `2 слова`, in the nominative or accusative. */
export const words = (value: number): string => count(value, 'слово', 'слова', 'слов');

/** `из 2 слов`. */
export const ofWords = (value: number): string => `из ${count(value, 'слова', 'слов', 'слов')}`;

/** `2 буквы`, in the nominative. */
export const letters = (value: number): string => count(value, 'буква', 'буквы', 'букв');

/** `2 промаха`, in the nominative or accusative. */
export const misses = (value: number): string => count(value, 'промах', 'промаха', 'промахов');

/** `2 подсказки`, in the nominative. */
export const hints = (value: number): string => count(value, 'подсказка', 'подсказки', 'подсказок');

/** `2 очка`, in the nominative or accusative. */
export const points = (value: number): string => count(value, 'очко', 'очка', 'очков');

/** `2 раунда`, in the nominative or accusative. */
export const rounds = (value: number): string => count(value, 'раунд', 'раунда', 'раундов');

/** `2 звезды`, in the nominative. */
export const stars = (value: number): string => count(value, 'звезда', 'звезды', 'звёзд');

/** `2 дня`, in the nominative or accusative. */
export const days = (value: number): string => count(value, 'день', 'дня', 'дней');

/** `2 раза`. */
export const times = (value: number): string => count(value, 'раз', 'раза', 'раз');

/** `2 символов`, in the genitive: after `до`, `больше` or `длиннее`. */
export const ofCharacters = (value: number): string => count(value, 'символа', 'символов', 'символов');
