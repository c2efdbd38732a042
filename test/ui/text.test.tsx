import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { cut, fit, widthOf, wrap } from '../../source/ui/text.ts';
import { openApp } from '../drivers/app.tsx';

const text = fc.string({
  unit: fc.constantFrom('a', ' ', 'é', '猫', 'हि', 'न्दी', 'கொ', 'ｶﾞ', '👩‍🚀', '❤️'),
  maxLength: 30,
});

test.each([
  [['abc', ['def', 'bad']], 6, ['abc', ['def', 'bad']]],
  [['abc', ['def', 'bad'], 'g'], 5, ['abc', ['d…', 'bad']]],
  [['abc', ['def', 'bad']], 4, ['abc', ['…', 'bad']]],
  [['猫猫猫'], 4, [['猫…', 'plain']]],
  [['हिहिहि'], 5, [['हिहि…', 'plain']]],
  [['abc'], 0, []],
])('cuts %j at %i columns', (line, width, expected) => {
  expect(cut(line, width)).toEqual(expected);
});

test('text in any script is cut, padded and wrapped to its width', () => {
  fc.assert(
    fc.property(fc.array(text, { maxLength: 4 }), fc.nat(40), (line, width) => {
      expect(widthOf(cut(line, width))).toBeLessThanOrEqual(width);
      expect(stringWidth(fit(line.join(''), width))).toBe(width);
      expect(Math.max(...wrap(line.join(''), width + 2).map(widthOf))).toBeLessThanOrEqual(width + 2);
    }),
  );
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
