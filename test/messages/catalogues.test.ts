import { describe, expect, test } from 'vitest';
import { loadMessages } from '../../source/messages/catalogues.ts';
import * as en from '../../source/messages/en/index.ts';
import { interfaceLanguages } from '../../source/storage/languages.ts';
import { sentencesOf, valuesIn } from '../drivers/sentences.ts';

const COUNTS = [0, 1, 2, 5, 21];
const withValues = (messages) => sentencesOf(messages).map(([key, text]) => `${key}: ${valuesIn(text).join(' ')}`);

describe.each(interfaceLanguages())('the catalogue in %s', (tag) => {
  test('has every message of the English one, with the same values', async () => {
    expect(withValues(await loadMessages(tag))).toEqual(withValues(en));
  });

  test.each(COUNTS)('has a sentence for a count of %i', async (count) => {
    const sentences = sentencesOf(await loadMessages(tag), count);
    const isBroken = ([key, text]) =>
      text.trim() === '' || /undefined|\[object|\$\{/.test(text) || (/NaN/.test(text) && key !== 'statistics.wonShare');
    expect(sentences.filter(isBroken)).toEqual([]);
  });

  test('has letters for yes and no that cannot be taken for each other, and weekdays that fit', async () => {
    const { keys, calendar } = await loadMessages(tag);
    expect([keys.yes, 'y'].filter((yes) => [keys.no, 'n'].includes(yes))).toEqual([]);
    expect(calendar.weekdays.map(({ length }) => length)).toEqual(Array(7).fill(2));
  });
});

test('French keeps the no-break space before its punctuation', async () => {
  const { frame, news } = await loadMessages('fr');
  expect(news({ code: 'turn', name: 'Zoé\u0007' })).toBe('Zoé, à toi de jouer\u00a0!');
  expect(frame.labelled('Dé', '+1')).toBe('Dé\u00a0: +1');
});
