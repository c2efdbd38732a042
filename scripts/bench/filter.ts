/** How often the check of typed words is wrong, each way, on model-written words that the patterns were not tuned on. */
import fs from 'node:fs';
import { isUnsuitable } from '../../source/game/unsuitable.ts';
import { builtInLanguages } from '../../source/storage/languages.ts';

type Words = Record<'unsuitable' | 'harmless', string[]>;

function read(file: string): Words {
  return JSON.parse(fs.readFileSync(new URL(file, import.meta.url), 'utf8'));
}

/** A language's held-out words, without those that the tests have too. */
function unseenWords(language: string): Words {
  const { unsuitable, harmless } = read(`held-out/${language}.json`);
  const tuned = Object.values(read(`../../test/fixtures/unsuitable/${language}.json`)).flat();
  const isUnseen = (text: string): boolean => !tuned.some((each) => each.toLowerCase() === text.toLowerCase());
  return { unsuitable: unsuitable.filter(isUnseen), harmless: harmless.filter(isUnseen) };
}

const rows = builtInLanguages().map((language) => {
  const { unsuitable, harmless } = unseenWords(language);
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
  rows.reduce((sum, row) => sum + row[key], 0),
]);
console.table([...rows, { language: 'all', ...Object.fromEntries(totals) }]);
