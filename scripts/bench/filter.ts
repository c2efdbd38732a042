/** How often the check of typed words is wrong, each way, on model-written words that the patterns were not tuned on. */
import fs from 'node:fs';
import { isUnsuitable } from '../../source/game/unsuitable.ts';
import { builtInLanguages } from '../../source/storage/languages.ts';

const rows = builtInLanguages().map((language) => {
  const file = new URL(`held-out/${language}.json`, import.meta.url);
  const { unsuitable, harmless }: Record<'unsuitable' | 'harmless', string[]> = JSON.parse(
    fs.readFileSync(file, 'utf8'),
  );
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
console.table(rows);
