/**
 * Splits text into the cells of the board, and decides which guess reveals each cell. A cell is one tile, such as `É`
 * or `-`. A letter is the guess that reveals a cell, such as `e`.
 */
import { splitIntoJamo } from './jamo.ts';
import { normalizeKana } from './kana.ts';

export const ACCENT_MODES = ['forgiving', 'exact'] as const;

/** The settings that decide whether two characters count as the same letter. */
export interface Spelling {
  readonly language: string;
  readonly accents: (typeof ACCENT_MODES)[number];
}

/** The unaccented spelling of letters that Unicode does not decompose into a base letter and a mark. */
const ASCII_EQUIVALENTS: Readonly<Record<string, string>> = {
  ß: 'ss',
  œ: 'oe',
  æ: 'ae',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
};

/** Maps a variant to its standard letter: the final forms in Greek and Hebrew, and the Persian kaf and yeh. */
const VARIANT_FORMS = new Map('ςσ ךכ םמ ןנ ףפ ץצ کك یي'.split(' ').map((pair) => [pair.charAt(0), pair.charAt(1)]));
/** In these languages the Persian kaf and yeh are the standard forms, and so are shown on keys and in misses. */
const PERSIAN_SCRIPT_LANGUAGES = ['fa', 'ps', 'ur'];

/** Apostrophes that Unicode classes as letters, and the Arabic tatweel, which only lengthens a word. */
const NOT_REALLY_A_LETTER = /^[\u02b9-\u02bf\u02c8\u02ca\u02cb\u0374\u0559\u0640\ua78b\ua78c]/;
/** Ligatures and positional glyphs, which are common in text copied from a PDF. */
const PRESENTATION_FORM = /[\ufb00-\ufdff\ufe70-\ufefc]/g;

/** Matches a letter with its marks and joiners, or a flag, or any other character with its modifiers, as in emoji. */
const CHARACTER = /\p{L}[\p{M}\u200c\u200d]*|\p{RI}{2}|.(?:[\p{M}\p{EMod}]|\u200d\P{L})*/gsu;
const PRINTABLE_ASCII = /^[ -~]*$/;

/**
 * Creates a collator for a language. If `Intl` lacks the language, it falls back to English, not the system's locale.
 */
export function createCollator(language: string, options?: Intl.CollatorOptions): Intl.Collator {
  return new Intl.Collator([language, 'en'], options);
}

/** Splits text into characters as a reader sees them, so that a letter and its marks stay together. */
export function splitIntoCharacters(text: string): string[] {
  return PRINTABLE_ASCII.test(text) ? text.split('') : (text.normalize('NFC').match(CHARACTER) ?? []);
}

/** Splits text into the cells of the board. A ligature or a Korean syllable gets one cell for each of its letters. */
export function splitIntoCells(text: string): string[] {
  if (PRINTABLE_ASCII.test(text)) return text.split('');
  const expanded = text.replace(PRESENTATION_FORM, (form) => form.normalize('NFKC'));
  return splitIntoCharacters(splitIntoJamo(expanded));
}

function startsWithAscii(cell: string): boolean {
  return cell < '\x80';
}

/** Returns whether a cell is a letter. Letters are hidden at the start of a round, and other cells are shown. */
export function isLetter(cell: string): boolean {
  if (startsWithAscii(cell)) return /^[a-z]/i.test(cell);
  return /^\p{L}/u.test(cell) && !NOT_REALLY_A_LETTER.test(cell);
}

/** Converts a lower-case variant, such as the final ς, to its standard form. Most characters are unchanged. */
export function toStandardForm(form: string, language = ''): string {
  const letter = VARIANT_FORMS.get(form) ?? form;
  return PERSIAN_SCRIPT_LANGUAGES.includes(language) ? letter.replace('ك', 'ک').replace('ي', 'ی') : letter;
}

/**
 * Removes the marks that the language treats as accents, which are those that its collator ignores. For example, the
 * Vietnamese ệ loses its tone mark and becomes ê.
 */
function removeAccents(letter: string, language: string): string {
  const decomposed = letter.normalize('NFD');
  const base = decomposed.replace(/\p{M}/gu, '').normalize('NFC');
  // Marks with no precomposed form, such as Hindi or Thai vowel signs, cannot be typed with their letter in one key.
  if (letter.length > base.length) return base;
  const plainest = ASCII_EQUIVALENTS[base] ?? normalizeKana(base);
  if (plainest === letter) return letter;
  const withOneMark = (decomposed.match(/\p{M}/gu) ?? []).map((mark) => (base + mark).normalize());
  const { compare } = createCollator(language, { sensitivity: 'base' });
  return [plainest, ...withOneMark].find((form) => compare(letter, form) === 0) ?? letter;
}

/** Lower-cases a cell and, if accents are forgiven, removes its accent. The result can be two letters: ß gives `ss`. */
function normalizeCell(cell: string, { language, accents }: Spelling): string {
  // `I` is excluded from the fast path, because its lower case is ı in Turkish.
  if (cell.length === 1 && startsWithAscii(cell) && cell !== 'I') return cell.toLowerCase();
  const lowerCase = cell
    .toLocaleLowerCase(language)
    .replace(/^./, (form) => toStandardForm(form, language))
    .replace(/\u200c|\u200d/g, '')
    .normalize('NFC');
  return accents === 'exact' ? lowerCase : removeAccents(lowerCase, language);
}

const cacheBySpelling = new Map<string, Map<string, string>>();

/** Returns a memoised `normalizeCell` for one spelling. The cache matters, because a collator is slow to create. */
function getCellNormalizer(spelling: Spelling): (cell: string) => string {
  const key = `${spelling.language} ${spelling.accents}`;
  const cache = cacheBySpelling.get(key) ?? new Map<string, string>();
  cacheBySpelling.set(key, cache);
  return (cell) => {
    const cached = cache.get(cell);
    if (cached !== undefined) return cached;
    const normalized = normalizeCell(cell, spelling);
    cache.set(cell, normalized);
    return normalized;
  };
}

/** Returns the guess that reveals each cell of a text, or `null` for a cell that is not a letter. */
export function lettersOf(text: string, spelling: Spelling): (string | null)[] {
  const normalize = getCellNormalizer(spelling);
  return splitIntoCells(text).map((cell) => {
    if (!isLetter(cell)) return null;
    const normalized = normalize(cell);
    // A cell that stands for two letters, such as ß or œ, is revealed by the first.
    return /^[a-z]{2}$/.test(normalized) ? normalized.charAt(0) : normalized;
  });
}

/** Normalises typed text to the letter that it guesses. Returns `null` unless it is exactly one letter. */
export function parseLetterGuess(text: string, spelling: Spelling): string | null {
  if (/^[a-z]$/.test(text)) return text;
  const letters = lettersOf(text, spelling);
  return letters.length === 1 ? (letters[0] ?? null) : null;
}

/** Splits one character that has several letters, such as a Korean syllable. Returns no letters for any other text. */
export function splitCompoundLetter(text: string, spelling: Spelling): string[] {
  if (splitIntoCharacters(text).length !== 1) return [];
  const letters = lettersOf(text, spelling).filter((letter) => letter !== null);
  return letters.length > 1 ? letters : [];
}

/**
 * Reduces text to its normalised letters, for comparing whole words. `wifi` then equals `Wi-Fi` and, if accents are
 * forgiven, `strasse` equals `Straße`.
 */
export function normalizeWord(text: string, spelling: Spelling): string {
  return splitIntoCells(text).filter(isLetter).map(getCellNormalizer(spelling)).join('');
}

/** Replaces every letter with `\0`. Words with the same shape look the same at the start of a round. */
export function wordShape(text: string): string {
  return splitIntoCells(text)
    .map((cell) => (isLetter(cell) ? '\0' : cell))
    .join('');
}
