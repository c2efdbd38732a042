import { expect, test } from 'vitest';
import { checkSecret } from '../../source/game/modes/secrets.ts';
import { builtInWords } from '../../source/storage/built-in.ts';
import { unsuitableWords } from '../../source/storage/dictionary.ts';
import { builtInLanguages } from '../../source/storage/languages.ts';
import { entryOf } from '../../source/words/entry.ts';

function verdict(word, language = 'en', clue = null) {
  try {
    checkSecret(entryOf(word, clue), language);
    return 'passes';
  } catch ({ problem }) {
    return problem;
  }
}

test('every word of the blocklist is refused, and the problem does not hold it', () => {
  expect(new Set(unsuitableWords().map((word) => JSON.stringify(verdict(word))))).toEqual(
    new Set(['{"code":"blockedSecret"}']),
  );
});

test.each([
  ['MURDER'],
  ['a murder!'],
  ['mürder'],
  ['m u r d e r'],
  ['ｍｕｒｄｅｒ'],
  ['twat'],
  ['dickhead'],
  ['muuurder'],
  ['Scheiße'],
  ['merde'],
  ['blue tit murder'],
  ['murder', 'fr'],
  ['merde', 'fr'],
])('%s is refused', (word, language) => expect(verdict(word, language)).toEqual({ code: 'blockedSecret' }));

test.each([
  ['banana'],
  ['black'],
  ['fire'],
  ['big black cat'],
  ['classic'],
  ['skill'],
  ['snatch'],
  ['sperm whale'],
  ['ding dong'],
  ['martillo'],
  ['bras', 'fr'],
  ['martillo', 'es'],
  ['hell', 'de'],
  ['amour', 'fr'],
  ['plastique', 'fr'],
  ['Welsh'],
])('%s passes', (word, language) => expect(verdict(word, language)).toBe('passes'));

test.each(builtInLanguages())('every built-in word of %s passes', (language) => {
  expect(builtInWords(language).filter((word) => verdict(word, language) !== 'passes')).toEqual([]);
});

test('a clue is checked too', () => {
  expect(verdict('knife', 'en', 'For a murder')).toEqual({ code: 'blockedClue' });
});
