/** What counts as a letter, and which written forms one guess reveals. */
import { splitIntoJamo } from './jamo.ts';
import { normalizeKana } from './kana.ts';

export const ACCENT_MODES = ['forgiving', 'exact'] as const;

/** The two facts that decide whether two written forms are the same letter. */
export interface Spelling {
  readonly language: string;
  readonly accents: (typeof ACCENT_MODES)[number];
}

/** Forms that Unicode does not split into a plain letter and a mark, as they are written without them. */
const JOINED: Readonly<Record<string, string>> = { ß: 'ss', œ: 'oe', æ: 'ae', ø: 'o', ł: 'l', đ: 'd', ð: 'd', ħ: 'h' };

/** Pairs of a form and the letter that it is: the final forms of Greek and Hebrew, and the Persian kaf and yeh. */
const FORMS = new Map('ςσ ךכ םמ ןנ ףפ ץצ کك یي'.split(' ').map((pair) => [pair.charAt(0), pair.charAt(1)]));
/** These write kaf and yeh the Persian way, so that is how their keys and misses show them. */
const PERSIAN_WRITERS = ['fa', 'ps', 'ur'];

/** Apostrophes that Unicode calls letters, and the stroke that stretches Arabic. */
const FALSE_LETTER = /^[\u02b9-\u02bf\u02c8\u02ca\u02cb\u0374\u0559\u0640\ua78b\ua78c]/;
/** Ligatures and positional shapes, which text from a PDF is full of. */
const PRESENTATION_FORM = /[\ufb00-\ufdff\ufe70-\ufefc]/g;

const CHARACTER = /\p{L}[\p{M}\u200c\u200d]*|\p{RI}{2}|.(?:[\p{M}\p{EMod}]|\u200d\P{L})*/gsu;
const PRINTABLE_ASCII = /^[ -~]*$/;

/** A language's alphabetical order. One that `Intl` does not know gets English's, and never the machine's. */
export function createCollator(language: string, options?: Intl.CollatorOptions): Intl.Collator {
  return new Intl.Collator([language, 'en'], options);
}

/** Splits text as it is written: into letters with their marks, and other characters. */
export function splitIntoCharacters(text: string): string[] {
  return PRINTABLE_ASCII.test(text) ? text.split('') : (text.normalize('NFC').match(CHARACTER) ?? []);
}

/** Splits text into the cells of the board. A ligature or a Korean syllable has one for each of its letters. */
export function splitIntoCells(text: string): string[] {
  if (PRINTABLE_ASCII.test(text)) return text.split('');
  return splitIntoCharacters(splitIntoJamo(text.replace(PRESENTATION_FORM, (form) => form.normalize('NFKC'))));
}

/** Whether a cell is hidden at the start of a round. */
export function isLetter(cell: string): boolean {
  return cell < '\x80' ? /^[a-z]/i.test(cell) : /^\p{L}/u.test(cell) && !FALSE_LETTER.test(cell);
}

/** The letter that a lower-case character is a form of. Most are their own. */
export function toStandardForm(form: string, language = ''): string {
  const letter = FORMS.get(form) ?? form;
  return PERSIAN_WRITERS.includes(language) ? letter.replace('ك', 'ک').replace('ي', 'ی') : letter;
}

/** A letter without those marks that its language takes for accents. Vietnamese ệ loses its tone, and stays ê. */
function withoutAccents(letter: string, language: string): string {
  const parts = letter.normalize('NFD');
  const bare = parts.replace(/\p{M}/gu, '').normalize('NFC');
  // Vowel signs, as in Hindi or Thai, have no key of their own together with their consonant.
  if (letter.length > bare.length) return bare;
  const plainer = [
    JOINED[bare] ?? normalizeKana(bare),
    ...(parts.match(/\p{M}/gu) ?? []).map((mark) => (bare + mark).normalize()),
  ];
  if (plainer[0] === letter) return letter;
  const { compare } = createCollator(language, { sensitivity: 'base' });
  return plainer.find((form) => compare(letter, form) === 0) ?? letter;
}

/** A cell in lower case and, where the spelling forgives it, without its accent: ß gives `ss`. */
function plainForm(cell: string, { language, accents }: Spelling): string {
  if (cell.length === 1 && cell < '\x80' && cell !== 'I') return cell.toLowerCase();
  const lower = cell
    .toLocaleLowerCase(language)
    .replace(/^./, (form) => toStandardForm(form, language))
    .replace(/\u200c|\u200d/g, '')
    .normalize('NFC');
  return accents === 'exact' ? lower : withoutAccents(lower, language);
}

const knownForms = new Map<string, Map<string, string>>();

/** `plainForm` for one spelling, remembered, because a collator is slow to build. */
function plainFormsFor(spelling: Spelling): (cell: string) => string {
  const name = `${spelling.language} ${spelling.accents}`;
  const forms = knownForms.get(name) ?? new Map<string, string>();
  knownForms.set(name, forms);
  return (cell) => {
    const known = forms.get(cell);
    if (known !== undefined) return known;
    const form = plainForm(cell, spelling);
    forms.set(cell, form);
    return form;
  };
}

/** For each cell of a text, the guess that reveals it, or `null` where the cell shows from the start. */
export function lettersOf(text: string, spelling: Spelling): (string | null)[] {
  const plain = plainFormsFor(spelling);
  return splitIntoCells(text).map((cell) => {
    if (!isLetter(cell)) return null;
    const form = plain(cell);
    return /^[a-z]{2}$/.test(form) ? form.charAt(0) : form;
  });
}

/** The guess that typed text stands for, or `null` unless it is exactly one letter. */
export function parseLetterGuess(text: string, spelling: Spelling): string | null {
  if (/^[a-z]$/.test(text)) return text;
  const letters = lettersOf(text, spelling);
  return letters.length === 1 ? (letters[0] ?? null) : null;
}

/** The letters of one written character that has several, such as a Korean syllable. Of other text, none. */
export function splitCompoundLetter(text: string, spelling: Spelling): string[] {
  const letters =
    splitIntoCharacters(text).length === 1 ? lettersOf(text, spelling).filter((letter) => letter !== null) : [];
  return letters.length > 1 ? letters : [];
}

/** A text's letters alone, so that `wifi` matches `Wi-Fi` and, when forgiven, `strasse` matches `Straße`. */
export function normalizeWord(text: string, spelling: Spelling): string {
  return splitIntoCells(text).filter(isLetter).map(plainFormsFor(spelling)).join('');
}

/** A text with every letter blanked. Words of one shape look the same at the start of a round. */
export function wordShape(text: string): string {
  return splitIntoCells(text)
    .map((cell) => (isLetter(cell) ? '\0' : cell))
    .join('');
}
