/** The keys to draw for a language or script, and the letters that a US keyboard lacks. */
import { type KeyboardLayout, LOAN_LETTERS, QWERTY, SCRIPT_KEYBOARDS, SHORT_ALPHABETS } from './keyboards.ts';
import { guessOf, lettersOf, type Spelling } from './letters.ts';

/** The letters on offer in a round. They never single out the letters of the answer. */
export interface Alphabet {
  /** The on-screen keyboard, a row of letters at a time. */
  readonly rows: readonly (readonly string[])[];
  /** Every letter on offer that is not a to z. */
  readonly special: readonly string[];
}

/** A spelling with its language's keys. Without them, any language has a US keyboard. */
export interface SpellingWithKeyboard extends Spelling {
  readonly keys?: KeyboardLayout;
}

const BLOCK = 16;

/** As cover for a letter that no keyboard has: all of its alphabet if that is short, or else the block around it. */
function coverFor(letter: string): string[] {
  const [base = '', ...marks] = letter;
  const short = SHORT_ALPHABETS.find((ends) => ends.charAt(0) <= base && base <= ends.charAt(1));
  const first = short?.charCodeAt(0) ?? (base.codePointAt(0) ?? 0) & -BLOCK;
  const length = short ? short.charCodeAt(1) - first + 1 : BLOCK;
  return Array.from({ length }, (_, offset) => String.fromCodePoint(first + offset) + marks.join(''));
}

/** The language's own keys, unless the words are of another script. One that the game has no keyboard for gets none. */
function keysFor(
  needed: readonly string[],
  words: readonly string[],
  spelling: SpellingWithKeyboard,
): Required<KeyboardLayout> {
  const { keyboard = QWERTY, moreLetters } = spelling.keys ?? {};
  const isUsed = (keys: string): boolean => needed.some((letter) => keys.includes(letter.charAt(0)));
  const isLatin = keyboard.includes('a');
  if (!isLatin && (words.length === 0 || isUsed(keyboard))) return { keyboard, moreLetters: moreLetters ?? '' };
  const script = SCRIPT_KEYBOARDS.find((keys) => isUsed(keys.keyboard + keys.moreLetters));
  if (script) return { ...script, moreLetters: script.moreLetters + (moreLetters ?? '') };
  if (needed.length > 0 && !words.some((word) => /\p{scx=Latn}/u.test(word))) return { keyboard: '', moreLetters: '' };
  // Forgiven loan letters all fall back to a to z, so they need not be looked at.
  const loans = spelling.accents === 'forgiving' ? '' : LOAN_LETTERS;
  return isLatin ? { keyboard, moreLetters: moreLetters ?? loans } : { keyboard: QWERTY, moreLetters: loans };
}

/** The alphabet for a round whose answer is one of `words`. Every letter of every word is in it. */
export function createAlphabet(words: readonly string[], spelling: SpellingWithKeyboard): Alphabet {
  const isSpecial = (letter: string): boolean => !/^[a-z]$/.test(letter);
  const guesses = (forms: Iterable<string>): string[] => [
    ...new Set(Array.from(forms).flatMap((form) => guessOf(form, spelling) ?? [])),
  ];
  const lettersIn = (word: string): string[] => lettersOf(word, spelling).filter((letter) => letter !== null);
  const needed = [...new Set(words.flatMap((word) => (/^[a-z]*$/.test(word) ? [] : lettersIn(word))))].filter(
    isSpecial,
  );
  const { keyboard, moreLetters } = keysFor(needed, words, spelling);
  const rows = (keyboard.match(/\S+/g) ?? []).map((row) =>
    row.split('').filter((key) => guessOf(key, spelling) === key),
  );
  const known = new Set([...rows.flat(), ...guesses(keyboard + moreLetters)]);
  const unknown = needed.filter((letter) => !known.has(letter));
  const special = [...new Set([...known, ...unknown, ...guesses(unknown.flatMap(coverFor))])];
  return { rows, special: special.filter(isSpecial).sort() };
}

/** Whether a letter is foreign to a word that its language's own, non-Latin keyboard can type: ы in Ukrainian. */
export function isOffKeyboard(
  letter: string,
  wordLetters: readonly string[],
  { keys = {} }: SpellingWithKeyboard,
): boolean {
  const { keyboard = QWERTY, moreLetters = '' } = keys;
  const isOn = (each: string): boolean => (keyboard + moreLetters).includes(each);
  return !isOn('a') && !isOn(letter) && wordLetters.every(isOn);
}

/** Every letter of an alphabet, with a to z. */
export function allLetters({ rows, special }: Alphabet): string[] {
  return [...new Set([...rows.flat(), ...special, ...QWERTY.replaceAll(' ', '').split('')])];
}
