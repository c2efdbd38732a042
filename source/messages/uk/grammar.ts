/** Ukrainian grammar. */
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
} = grammarOf('uk', ['one', 'few', 'many'], ['«', '»']);

/** `2 слова`, in the nominative or accusative. */
export const words = (value: number): string => count(value, 'слово', 'слова', 'слів');

/** `з 2 слів`. */
export const ofWords = (value: number): string => `з ${count(value, 'слова', 'слів', 'слів')}`;

/** `2 літери`, in the nominative. */
export const letters = (value: number): string => count(value, 'літера', 'літери', 'літер');

/** `2 промахи`, in the nominative or accusative. */
export const misses = (value: number): string => count(value, 'промах', 'промахи', 'промахів');

/** `2 підказки`, in the nominative. */
export const hints = (value: number): string => count(value, 'підказка', 'підказки', 'підказок');

/** `2 бали`, in the nominative or accusative. */
export const points = (value: number): string => count(value, 'бал', 'бали', 'балів');

/** `2 раунди`, in the nominative or accusative. */
export const rounds = (value: number): string => count(value, 'раунд', 'раунди', 'раундів');

/** `2 зірки`, in the nominative. */
export const stars = (value: number): string => count(value, 'зірка', 'зірки', 'зірок');

/** `2 дні`, in the nominative or accusative. */
export const days = (value: number): string => count(value, 'день', 'дні', 'днів');

/** `2 рази`. */
export const times = (value: number): string => count(value, 'раз', 'рази', 'разів');

/** `2 символи`, in the nominative or accusative. */
export const characters = (value: number): string => count(value, 'символ', 'символи', 'символів');

/** `від 1 до 20 символів`. */
export const upToCharacters = (value: number): string => `від 1 до ${count(value, 'символу', 'символів', 'символів')}`;

/** `французькою мовою`. A name that is no adjective, such as `іврит`, follows `мовою` as it is. */
export function inLanguage(tag: string): string {
  const name = languageName(tag);
  const declined = name.replace(/^(\S+ьк)а(?= \(|$)/, '$1ою мовою');
  return declined === name ? `мовою ${name}` : declined;
}
