import fs from 'node:fs';
import { expect, test } from 'vitest';
import { checkSecret } from '../../source/game/modes/secrets.ts';
import { isUnsuitable } from '../../source/game/unsuitable.ts';
import { builtInWords, loadCategories } from '../../source/storage/built-in.ts';
import { unsuitableWords } from '../../source/storage/dictionary.ts';
import { builtInLanguages } from '../../source/storage/languages.ts';
import { createEntry } from '../../source/words/entry.ts';
import { fixture } from '../drivers/program.ts';

function verdict(word, language = 'en', clue = null) {
  try {
    checkSecret(createEntry(word, clue), language);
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
  ['joder', 'es'],
  ['Scheisse', 'de'],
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
  ['killer whale'],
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

test.each(builtInLanguages())('every built-in clue of %s passes', (language) => {
  const clues = loadCategories(language).flatMap(({ entries }) => entries.map(({ clue }) => clue ?? ''));
  expect(clues.filter((clue) => isUnsuitable(clue, language))).toEqual([]);
});

test.each(builtInLanguages())('the model-written examples of %s are told apart', (language) => {
  const { unsuitable, harmless } = JSON.parse(fs.readFileSync(fixture('unsuitable', `${language}.json`), 'utf8'));
  expect(unsuitable.filter((text) => !isUnsuitable(text, language))).toEqual([]);
  expect(harmless.filter((text) => isUnsuitable(text, language))).toEqual([]);
});

test('a clue is checked too', () => {
  expect(verdict('knife', 'en', 'For a murder')).toEqual({ code: 'blockedClue' });
});
