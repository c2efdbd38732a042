/** The letters that are offered for a word of a series, or in a spelling round. */
import { type Alphabet, createListAlphabet } from '../engine/alphabets.ts';
import type { KeyboardLayout } from '../engine/keyboards.ts';
import { isLetter, splitIntoCells } from '../engine/letters.ts';
import type { Setup } from '../engine/round.ts';
import type { Series } from './activities.ts';

/** Returns the series' answers, so that the letters say nothing about one word. Without a series it is the round's. */
function listWords(setup: Setup, series?: Series): readonly string[] {
  return series?.entries.map(({ word, answer = word }) => answer) ?? setup.words;
}

/** Returns the letters to guess: the player's own layout, with the special letters of the series. */
export function createSeriesAlphabet(setup: Setup, series: Series, playerKeys: KeyboardLayout): Alphabet {
  return createListAlphabet(listWords(setup, series), setup, playerKeys);
}

/** Returns the special letters for typing a whole word. They have their accents, even where those are forgiven. */
export function listTypingLetters(setup: Setup, series?: Series): readonly string[] {
  const words = listWords(setup, series);
  const { special } = createListAlphabet(words, { ...setup, accents: 'exact' }, {});
  // A final form such as ς has no key of its own in hangman, but a spelling needs it.
  const writtenLetters = splitIntoCells(words.join(' ').toLocaleLowerCase(setup.language)).filter(isLetter);
  return [...new Set([...special, ...writtenLetters.filter((letter) => !/^[a-z]$/.test(letter))])];
}
