import { expect, test } from 'vitest';
import {
  allowedWords,
  DICTIONARY_SIZE,
  dictionaryWords,
  publiclyBlockedWords,
  referenceWords,
  unsuitableWords,
} from '../../source/storage/dictionary.ts';

const all = new Set(referenceWords());
const kept = new Set(dictionaryWords());
const blocked = new Set(unsuitableWords());

function inflectionsOf(word) {
  const stems = [word, word + word.at(-1), word.replace(/e$/, '')];
  const forms = [`${word}s`, `${word}es`, ...stems.flatMap((stem) => [`${stem}ed`, `${stem}ing`])];
  return [...forms, word.replace(/y$/, 'ies'), word.replace(/y$/, 'ied')].filter((form) => all.has(form));
}

test('the dictionary is large, holds no word twice and starts with familiar words', () => {
  const words = dictionaryWords();
  expect([words.length, kept.size]).toEqual([DICTIONARY_SIZE, DICTIONARY_SIZE]);
  expect(DICTIONARY_SIZE).toBeGreaterThanOrEqual(50_000);
  expect(words.indexOf('water')).toBeLessThan(words.indexOf('abacus'));
});

test.each([
  ['harmless words of the public blocklists', 'fire fires firing black color colors fruit fruits bananas bone bones'],
  ['religions, peoples and identities', 'church catholic protestant rabbi refugee gay lesbian bisexual welsh'],
  ['British spellings', 'colour coloured favourite centre theatre realise travelled aeroplane'],
])('it has %s', (_, words) => expect(words.split(' ').filter((word) => !kept.has(word))).toEqual([]));

test.each([
  ['violence', 'massacre massacred tortures terrorise disembowelled'],
  ['second meanings', 'boning boned humping pegging rogering arse'],
  ['insults and dated ethnic terms', 'cretin cretins coloureds aborigines squaw numbskull'],
  ['drugs, drink and poisons', 'overdosing opium toke vodka whisky cigarettes arsenic cyanide strychnine'],
])('it lacks %s', (_, words) =>
  expect(words.split(' ').filter((word) => kept.has(word) || !all.has(word))).toEqual([]),
);

test('every word that a public blocklist would take is judged once, by the allowlist or by our blocklist', () => {
  const undecided = new Set(publiclyBlockedWords().filter((word) => all.has(word) && !blocked.has(word)));
  expect(allowedWords().sort()).toEqual([...undecided].sort());
});

test('a blocked word takes its inflections along, unless they belong to a harmless word or sense', () => {
  const left = [...blocked].flatMap(inflectionsOf).filter((form) => kept.has(form));
  expect([...new Set(left)].sort().join(' ')).toBe(
    'assess assessed assessing booties brass buttes crapes erected erecting erects hosed hoses hosing pricked pricking psychoses unmanned unmanning',
  );
});
