import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { measureCards } from '../../source/ui/components/cards.tsx';
import { truncate, wrap } from '../../source/ui/text.ts';
import { openApp } from '../drivers/app.tsx';
import { pasted } from '../drivers/terminal.ts';

const text = fc.string({
  unit: fc.constantFrom('a', ' ', 'é', '猫', 'हि', 'न्दी', 'கொ', 'ｶﾞ', '👩‍🚀', '❤️'),
  maxLength: 30,
});

test.each([
  ['abcdef', 6, 'abcdef'],
  ['abcdefg', 5, 'abcd…'],
  ['猫猫猫', 4, '猫…'],
  ['हिहिहि', 5, 'हिहि…'],
  ['abc', 0, ''],
])('cuts %j at %i columns', (line, width, expected) => {
  expect(truncate(line, width)).toBe(expected);
});

test('text in any script is cut and wrapped to its width', () => {
  fc.assert(
    fc.property(text, fc.nat(40), (line, width) => {
      expect(stringWidth(truncate(line, width))).toBeLessThanOrEqual(width);
      expect(Math.max(...wrap(line, width + 2).map((each) => stringWidth(each)))).toBeLessThanOrEqual(width + 2);
    }),
  );
});

test('columns line up for wide scripts', async () => {
  const app = openApp({ words: ['猫猫猫猫猫猫猫\tClue one', 'horse\tClue two'] });
  await app.choose('Words');
  const [wide, narrow] = app.frame().match(/.* {2}(?=Clue (one|two))/g);
  expect(stringWidth(wide)).toBe(stringWidth(narrow));
});

test.each([
  ['ab\x1b[D\x1b[DX', 'Xab'],
  ['ab\x02X\x06Y', 'aXbY'],
  ['ab cd\x1b[1;5DX\x1bb\x1bbY\x1bfZ', 'YabZ Xcd'],
  ['ab\x1b[HX\x1b[FY\x01Z\x05W', 'ZXabYW'],
  ['abc\x01\x1b[3~\x04', 'c'],
  ['ab cd ef\x17\x1b\x7fX', 'ab X'],
  ['abcd\x02\x0b\x02\x15', 'c'],
  ['a👩‍🚀\x7fहि\x7fb', 'ab'],
  ['a👩‍🚀b\x02\x02X\x04', 'aXb'],
  ['jk?e\u0301\x02X', 'jk?Xé'],
  [`ad\x02${pasted('b\x1b[31mc\n')}\x7fC`, 'abCd'],
  [`${'abcdefghij'.repeat(3)}\x7f\x02X`, `${'abcdefghij'.repeat(2)}abcdefghXi`],
])('a field turns the keys %j into %s', async (keys, name) => {
  const app = openApp({ columns: 40, rows: 10 });
  await app.press('tab', 'a', keys, 'enter');
  expect(app.store.settings.get().name).toBe(name);
});

test('a list in Devanagari stays inside the window', async () => {
  const long = 'हिन्दी किताबों '.repeat(4).trim();
  const app = openApp({ words: [`${long}\t${long} ${long}`], settings: { name: 'हिन्दी'.repeat(3) }, rows: 10 });
  const expectFit = async (shown) => {
    for (const columns of [40, 41, 55, 60]) {
      expect(await app.resize(columns, 10)).toContain(shown);
      expect(
        Math.max(
          ...app
            .frame()
            .split('\n')
            .map((line) => stringWidth(line)),
        ),
        app.frame(),
      ).toBeLessThanOrEqual(columns);
    }
  };
  await app.choose('Words');
  await expectFit('हिन्दी');
  await app.press('escape', 'home');
  await app.choose('Play');
  await app.press('abcdefghij');
  await expectFit('Enter next');
});

test('cards leave out their sentences rather than split a word', () => {
  const measure = (text) => measureCards([{ title: 'Domino', details: [], text }], 15, 1).sentenceRows;
  expect(['Adds 1 to the multiplier.', 'Ajoute 1 au multiplicateur.'].map(measure)).toEqual([2, 0]);
});
