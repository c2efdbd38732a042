/** How often the check of typed words is wrong, each way, on the model-written words in `test/fixtures/unsuitable/`. */
import fs from 'node:fs';
import { isUnsuitable } from '../../source/game/unsuitable.ts';
import { builtInLanguages } from '../../source/storage/languages.ts';

const rows = builtInLanguages().map((language) => {
  const file = new URL(`../../test/fixtures/unsuitable/${language}.json`, import.meta.url);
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
