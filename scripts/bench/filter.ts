/**
 * Counts the errors of the check for unsuitable words, in both directions, on model-written words that its patterns
 * were not tuned on. `--words` also prints the words that it got wrong.
 */
import fs from 'node:fs';
import { isUnsuitable } from '../../source/game/unsuitable.ts';
import { builtInLanguages } from '../../source/storage/languages.ts';
import { sum } from './statistics.ts';

type Words = Record<'unsuitable' | 'harmless', string[]>;

function readWords(file: string): Words {
  return JSON.parse(fs.readFileSync(new URL(file, import.meta.url), 'utf8'));
}

/** Returns a language's held-out words, except those that the tests' fixtures also contain. */
function readHeldOutWords(language: string): Words {
  const { unsuitable, harmless } = readWords(`held-out/${language}.json`);
  const tunedOn = Object.values(readWords(`../../test/fixtures/unsuitable/${language}.json`)).flat();
  const isUnseen = (text: string): boolean => !tunedOn.some((word) => word.toLowerCase() === text.toLowerCase());
  return { unsuitable: unsuitable.filter(isUnseen), harmless: harmless.filter(isUnseen) };
}

const rows = builtInLanguages().map((language) => {
  const { unsuitable, harmless } = readHeldOutWords(language);
  const passed = unsuitable.filter((text) => !isUnsuitable(text, language));
  const refused = harmless.filter((text) => isUnsuitable(text, language));
  if (process.argv.includes('--words')) console.log(language, { passed, refused });
  return {
    language,
    unsuitable: unsuitable.length,
    passed: passed.length,
    harmless: harmless.length,
    refused: refused.length,
  };
});
const totals = (['unsuitable', 'passed', 'harmless', 'refused'] as const).map((key) => [
  key,
  sum(rows.map((row) => row[key])),
]);
console.table([...rows, { language: 'all', ...Object.fromEntries(totals) }]);
