/** Chooses the letters that are offered in a round: the on-screen keyboard, and the letters other than a to z. */
import { type KeyboardLayout, LOAN_LETTERS, QWERTY, SCRIPT_KEYBOARDS, SHORT_ALPHABET_RANGES } from './keyboards.ts';
import { lettersOf, parseLetterGuess, type Spelling } from './letters.ts';

/** The letters that are offered in a round. They never reveal which letters the answer has. */
export interface Alphabet {
  /** The rows of the on-screen keyboard. */
  readonly rows: readonly (readonly string[])[];
  /** Every offered letter other than a to z. */
  readonly special: readonly string[];
}

/** A spelling with its language's keyboard layout. Without `keys`, the layout is QWERTY. */
export interface SpellingWithKeyboard extends Spelling {
  readonly keys?: KeyboardLayout;
}

const DECOY_BLOCK_SIZE = 16;

/**
 * Returns letters to offer beside one that is on no keyboard, so that it does not stand out. They are its whole
 * alphabet if that is short, and otherwise the block of 16 code points that contains it.
 */
function createDecoyLetters(letter: string): string[] {
  const [base = '', ...marks] = letter;
  const range = SHORT_ALPHABET_RANGES.find((ends) => ends.charAt(0) <= base && base <= ends.charAt(1));
  const codePoint = base.codePointAt(0) ?? 0;
  const first = range ? range.charCodeAt(0) : codePoint - (codePoint % DECOY_BLOCK_SIZE);
  const length = range ? range.charCodeAt(1) - first + 1 : DECOY_BLOCK_SIZE;
  return Array.from({ length }, (_, offset) => String.fromCodePoint(first + offset) + marks.join(''));
}

/** Returns the language's layout, or another script's if the words are in it. A script with no layout gets no keys. */
function chooseLayout(
  neededLetters: readonly string[],
  words: readonly string[],
  spelling: SpellingWithKeyboard,
): Required<KeyboardLayout> {
  const { keyboard = QWERTY, moreLetters } = spelling.keys ?? {};
  const hasNeededLetter = (keys: string): boolean => neededLetters.some((letter) => keys.includes(letter.charAt(0)));
  const isLatinKeyboard = keyboard.includes('a');
  if (!isLatinKeyboard && (words.length === 0 || hasNeededLetter(keyboard))) {
    return { keyboard, moreLetters: moreLetters ?? '' };
  }
  const scriptLayout = SCRIPT_KEYBOARDS.find((layout) => hasNeededLetter(layout.keyboard + layout.moreLetters));
  if (scriptLayout) return { ...scriptLayout, moreLetters: scriptLayout.moreLetters + (moreLetters ?? '') };
  const isUnknownScript = neededLetters.length > 0 && !words.some((word) => /\p{scx=Latn}/u.test(word));
  if (isUnknownScript) return { keyboard: '', moreLetters: '' };
  // With forgiving accents, every loan letter is guessed as one of a to z, so none needs to be offered.
  const loanLetters = spelling.accents === 'forgiving' ? '' : LOAN_LETTERS;
  if (!isLatinKeyboard) return { keyboard: QWERTY, moreLetters: loanLetters };
  return { keyboard, moreLetters: moreLetters ?? loanLetters };
}

function isSpecialLetter(letter: string): boolean {
  return !/^[a-z]$/.test(letter);
}

/** Returns the distinct letters other than a to z that occur in the words. */
function findSpecialLetters(words: readonly string[], spelling: Spelling): string[] {
  const letters = words.flatMap((word) => (/^[a-z]*$/.test(word) ? [] : lettersOf(word, spelling)));
  return [...new Set(letters)].filter((letter) => letter !== null).filter(isSpecialLetter);
}

/** Creates the alphabet for a round whose answer is one of `words`. It contains every letter of every word. */
export function createAlphabet(words: readonly string[], spelling: SpellingWithKeyboard): Alphabet {
  const toGuesses = (characters: Iterable<string>): string[] =>
    Array.from(characters).flatMap((character) => parseLetterGuess(character, spelling) ?? []);
  const neededLetters = findSpecialLetters(words, spelling);
  const { keyboard, moreLetters } = chooseLayout(neededLetters, words, spelling);
  // A key is left out if it counts as another letter, as ё counts as е with forgiving accents.
  const rows = (keyboard.match(/\S+/g) ?? []).map((row) =>
    row.split('').filter((key) => parseLetterGuess(key, spelling) === key),
  );
  const layoutLetters = new Set([...rows.flat(), ...toGuesses(keyboard + moreLetters)]);
  const missingLetters = neededLetters.filter((letter) => !layoutLetters.has(letter));
  const decoys = toGuesses(missingLetters.flatMap(createDecoyLetters));
  const offered = new Set([...layoutLetters, ...missingLetters, ...decoys]);
  return { rows, special: [...offered].filter(isSpecialLetter).sort() };
}

/**
 * Creates the alphabet for all the words of a list. In Latin script it has the player's own layout, and only the special
 * letters that the words need. Any other script keeps the language's layout.
 */
export function createListAlphabet(
  words: readonly string[],
  spelling: SpellingWithKeyboard,
  { keyboard = QWERTY }: KeyboardLayout,
): Alphabet {
  const alphabet = createAlphabet(words, spelling);
  if (!alphabet.rows.flat().includes('a')) return alphabet;
  const special = findSpecialLetters(words, spelling).sort();
  const { rows } = createAlphabet([], { ...spelling, keys: { keyboard: keyboard.includes('a') ? keyboard : QWERTY } });
  return { rows: rows.map((row) => row.filter((key) => !isSpecialLetter(key) || special.includes(key))), special };
}

/**
 * Returns whether a letter is missing from the language's non-Latin keyboard, such as ы in Ukrainian. It is always
 * false if the word itself has a letter that is missing from that keyboard.
 */
export function isOffKeyboard(
  letter: string,
  wordLetters: readonly string[],
  { keys = {} }: SpellingWithKeyboard,
): boolean {
  const { keyboard = QWERTY, moreLetters = '' } = keys;
  const isOnKeyboard = (key: string): boolean => (keyboard + moreLetters).includes(key);
  const isLatinKeyboard = isOnKeyboard('a');
  return !isLatinKeyboard && !isOnKeyboard(letter) && wordLetters.every(isOnKeyboard);
}

/** Returns every letter of an alphabet, and always a to z as well. */
export function allLetters({ rows, special }: Alphabet): string[] {
  return [...new Set([...rows.flat(), ...special, ...QWERTY.replaceAll(' ', '').split('')])];
}
