import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allLetters, alphabetFor } from '../../source/engine/alphabets.ts';
import { outcomeOf, replay } from '../../source/engine/round.ts';
import { printPattern } from '../../source/engine/view.ts';
import { withKeys } from '../../source/storage/languages.ts';
import { entryOf, faultOf } from '../../source/words/entry.ts';
import { ENGLISH, setup, view } from '../drivers/rounds.ts';

test.each([
  ['wi-fi', 'en', '', '_ _ - _ _'],
  ['R2 go!', 'en', '', '_ 2   _ _ !'],
  ['Vogel', 'de', 'v', 'V _ _ _ _'],
  ['Straße', 'de', 's', 'S _ _ _ ß _'],
  ['Käse', 'de', 'a', '_ ä _ _'],
  ['mère', 'fr', 'E', '_ è _ e'],
  ['mère', 'fr', 'é', '_ è _ e'],
  ['me\u0300re', 'fr', 'e', '_ è _ e'],
  ['œuf', 'fr', 'o', 'œ _ _'],
  ['smørrebrød', 'en', 'o', '_ _ ø _ _ _ _ _ ø _'],
  ['año', 'es', 'n', '_ _ _'],
  ['año', 'es', 'Ñ', '_ ñ _'],
  ['piñata', 'en', 'n', '_ _ ñ _ _ _'],
  ['Işık', 'tr', 'i', '_ _ _ _'],
  ['Işık', 'tr', 'ı', 'I _ ı _'],
  ['İzmir', 'tr', 'i', 'İ _ _ i _'],
  ['båtar', 'sv', 'a', '_ _ _ a _'],
  ['Σοφός', 'el', 'σ ο', 'Σ ο _ ό ς'],
  ['Мама', 'ru', 'м', 'М _ м _'],
  ['ねこ', 'ja', 'こ', '_ こ'],
])('%s in %s, guessed %j, shows %s', (word, language, guesses, shown) => {
  expect(printPattern(view(word, guesses, { language }).pattern)).toBe(shown);
});

test('with exact accents, each form is a letter of its own', () => {
  const exact = { language: 'fr', accents: 'exact' };
  expect(printPattern(view('élève', 'e', exact).pattern)).toBe('_ _ _ _ e');
  expect(printPattern(view('élève', 'É', exact).pattern)).toBe('é _ _ _ _');
});

test.each([
  ['Wi-Fi', 'wifi', 'forgiving', 'won'],
  ['Straße', 'STRASSE', 'forgiving', 'won'],
  ['café', 'cafe', 'forgiving', 'won'],
  ['café', 'cafe', 'exact', 'playing'],
])('the whole word %s guessed as %s with %s accents is %s', (word, guess, accents, outcome) => {
  expect(view(word, `=${guess}`, { accents }).outcome).toBe(outcome);
});

test('the letters on offer do not depend on which the word has', () => {
  for (const [language, one, other] of [
    ['es', 'año', 'gato'],
    ['de', 'Straße', 'Hund'],
    ['en', 'café', 'tea'],
    ['ru', 'кот', 'жук'],
  ]) {
    const spelling = withKeys({ language, accents: 'exact' });
    expect(alphabetFor([one], spelling)).toEqual(alphabetFor([other], spelling));
  }
  expect(alphabetFor(['apple'], ENGLISH).special).toEqual([]);
});

test('the keyboard follows the language and the script', () => {
  const topRow = (word, language) => alphabetFor([word], withKeys({ language, accents: 'forgiving' })).rows[0].join('');
  expect([topRow('chat', 'fr'), topRow('Hund', 'de'), topRow('кот', 'en').slice(2, 6)]).toEqual([
    'azertyuiop',
    'qwertzuiop',
    'укен',
  ]);
});

test('any answer can be won with the letters on offer', () => {
  const word = fc
    .array(fc.oneof(fc.string({ unit: 'grapheme', maxLength: 2 }), fc.constantFrom('İ', 'ı', 'ß', 'ς', 'ǅ', 'कि', 'ё')))
    .map((parts) => entryOf(parts.join('')))
    .filter((entry) => faultOf(entry) === null);
  const languages = fc.constantFrom('en', 'es', 'de', 'tr', 'el', 'ru', 'lt', 'da');
  fc.assert(
    fc.property(word, languages, fc.constantFrom('forgiving', 'exact'), (entry, language, accents) => {
      const own = setup(entry.word, { language, accents, lives: Infinity });
      const guesses = allLetters(alphabetFor(own.words, own)).map((text) => ({ kind: 'letter', text }));
      expect(outcomeOf(replay(own, guesses))).toBe('won');
    }),
    { numRuns: 40 },
  );
});
