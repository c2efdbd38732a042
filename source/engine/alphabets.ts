/** The keys to draw for a language or script, and the letters that a US keyboard lacks. */
import { guessOf, lettersOf, type Spelling } from './letters.ts';

/** The letters on offer in a round. They never single out the letters of the answer. */
export interface Alphabet {
  /** The on-screen keyboard, a row of letters at a time. */
  readonly rows: readonly (readonly string[])[];
  /** Every letter on offer that is not a to z. */
  readonly special: readonly string[];
}

/** What a language has besides a to z on a US keyboard. */
export interface Keys {
  /** The rows of its Latin keyboard, with a space between them. */
  readonly keyboard?: string;
  /** The letters that it uses beyond its keyboard. */
  readonly moreLetters?: string;
}

/** A spelling with its language's keys. Without them, any language has a US keyboard. */
export interface KeyedSpelling extends Spelling {
  readonly keys?: Keys;
}

const QWERTY = 'qwertyuiop asdfghjkl zxcvbnm';

/** Keyboards of other scripts. A word with any of a keyboard's letters gets that keyboard. */
const SCRIPT_KEYBOARDS = [
  'йцукенгшщзхъ фывапролджэ ячсмитьбюё',
  'ερτυθιοπ ασδφγηξκλ ζχψωβνμ',
  'קראטוןםפ שדגכעיחלךף זסבהנמצתץ',
  'ضصثقفغعهخحجد شسيبلاتنمكط ذئءؤرىةوزظ',
];

const LOAN_LETTERS = 'àáâäåæçèéêëíîïñóôöøœßúûü';

/** The block of 16 characters around a letter that no table knows, as cover for it. */
function neighboursOf(letter: string): string[] {
  const [base = '', ...marks] = letter;
  const first = (base.codePointAt(0) ?? 0) & ~15;
  return Array.from({ length: 16 }, (_, offset) => String.fromCodePoint(first + offset) + marks.join(''));
}

/** The alphabet for a round whose answer is one of `words`. Every letter of every word is in it. */
export function alphabetFor(words: readonly string[], spelling: KeyedSpelling): Alphabet {
  const { keyboard = QWERTY, moreLetters } = spelling.keys ?? {};
  const isSpecial = (letter: string): boolean => !/^[a-z]$/.test(letter);
  const guesses = (forms: Iterable<string>): string[] => [
    ...new Set(Array.from(forms).flatMap((form) => guessOf(form, spelling) ?? [])),
  ];
  const needed = new Set(
    words.flatMap((word) => (/^[a-z]*$/.test(word) ? [] : lettersOf(word, spelling).filter((x) => x !== null))),
  );
  const script = SCRIPT_KEYBOARDS.find((keys) => [...needed].some((letter) => keys.includes(letter.charAt(0))));
  const rows = (script ?? keyboard)
    .split(' ')
    .map((row) => row.split('').filter((key) => guessOf(key, spelling) === key));
  // Forgiven loan letters all fall back to a to z, so they need not be looked at.
  const more = moreLetters ?? (script || spelling.accents === 'forgiving' ? '' : LOAN_LETTERS);
  const known = new Set([...rows.flat(), ...guesses(more)]);
  const unknown = [...needed].filter((letter) => isSpecial(letter) && !known.has(letter));
  const special = [...new Set([...known, ...unknown, ...guesses(unknown.flatMap(neighboursOf))])];
  return { rows, special: special.filter(isSpecial).sort() };
}

/** Every letter of an alphabet, with a to z. */
export function allLetters({ rows, special }: Alphabet): string[] {
  return [...new Set([...rows.flat(), ...special, ...QWERTY.replaceAll(' ', '').split('')])];
}
