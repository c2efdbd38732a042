import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { compare } from '../../scripts/translations/compare.ts';
import { parseMessages } from '../../scripts/translations/parse.ts';
import { printTypes } from '../../scripts/translations/types.ts';
import schema from '../../settings.schema.json';
import { english, loadTranslate } from '../../source/messages/catalogues.ts';
import { createFormats } from '../../source/messages/formats.ts';
import { describeNews } from '../../source/messages/news-text.ts';
import { describeProblem } from '../../source/messages/problem-text.ts';
import { createTranslate } from '../../source/messages/translate.ts';
import { interfaceLanguages, readMessages } from '../../source/storage/languages.ts';
import { ROOT } from '../drivers/program.ts';
import { messagesIn, sampleValues, valuesIn } from '../drivers/sentences.ts';
import { filesIn } from '../drivers/store.ts';

const COUNTS = [0, 1, 2, 5, 21];
const englishMessages = messagesIn('en');

describe('the English catalogue', () => {
  test('matches the generated types; if not, run "npm run translations"', () => {
    const types = fs.readFileSync(path.join(ROOT, 'source/messages/message-ids.ts'), 'utf8');
    expect(types).toBe(printTypes(englishMessages));
  });

  test('has no message that the source never asks for', () => {
    const source = Object.entries(filesIn(path.join(ROOT, 'source')))
      .flatMap(([name, text]) => (/\.ftl$|message-ids/.test(name) ? [] : text))
      .join('\n');
    const templates = Array.from(source.matchAll(/\b(?:t|english)\(\s*`([^`]+)`/g), ([, id]) =>
      id.replace(/\$\{(?:[^{}]|\{[^}]*\})*\}/g, '.+'),
    );
    const codedGroups = Array.from(source.matchAll(/translateCoded\(t, '(\w+)'/g), ([, group]) => `${group}-.+`);
    const computed = new RegExp(`^(?:${[...templates, ...codedGroups].join('|')})$`);
    const isUsed = (id) => source.includes(`'${id}'`) || computed.test(id);
    expect([...englishMessages.keys(), 'menu-unused'].filter((id) => !isUsed(id))).toEqual(['menu-unused']);
  });

  test('describes each setting as the schema does', () => {
    const settings = Object.entries(schema.properties).filter(([, { title }]) => title);
    expect(
      settings.map(([key]) => [english(`settings-rows-${key}-label`), english(`settings-rows-${key}-about`)]),
    ).toEqual(settings.map(([, { title, description }]) => [title, description]));
  });
});

describe.each(interfaceLanguages())('the catalogue in %s', (tag) => {
  // Without the fallback, a message with a mistake throws.
  const t = createTranslate({ tag, read: () => readMessages(tag), formats: createFormats(tag) });
  const messages = messagesIn(tag);

  test.each(COUNTS)('has a sentence for a count of %i', (count) => {
    const sentences = Array.from(messages.keys(), (id) => [id, t(id, sampleValues(id, messages, count))]);
    expect(sentences.filter(([, text]) => text.trim() === '' || /undefined|NaN|\[object|[{}]/.test(text))).toEqual([]);
  });

  test('has letters for yes and no that cannot be taken for each other, and weekdays that fit', () => {
    const shown = loadTranslate(tag);
    expect([shown('keys-yes'), 'y'].filter((yes) => [shown('keys-no'), 'n'].includes(yes))).toEqual([]);
    expect(shown('calendar-weekdays')).toMatch(/^(\S\S ){6}\S\S$/);
  });
});

describe.each(interfaceLanguages().filter((tag) => tag !== 'en'))('the translation into %s', (tag) => {
  const messages = messagesIn(tag);

  test('has every message of English, and no other ids or values', () => {
    expect(compare(messages, englishMessages)).toEqual({ missing: [], errors: [] });
  });

  test('shows the same values, flags and commands as English', () => {
    const shown = (t) => Array.from(messages.keys(), (id) => [id, valuesIn(t(id, sampleValues(id, messages)))]);
    expect(shown(loadTranslate(tag))).toEqual(shown(english));
  });
});

describe('an unfinished translation', () => {
  const text =
    'menu-play-label = Играть\nmenu-playing = Играет { $player }\nmenu-gone = Нет\nmenu-streak = { AND($days) }';

  test('falls back to English, with English plurals', () => {
    const t = createTranslate({ tag: 'ru', read: () => text, formats: createFormats('ru'), fallback: english });
    expect([t('menu-play-label'), t('menu-due', { words: 21 })]).toEqual(['Играть', '21 words due']);
  });

  test('falls back to English for a message with a mistake', () => {
    const t = createTranslate({ tag: 'ru', read: () => text, formats: createFormats('ru'), fallback: english });
    expect([t('menu-playing', { name: 'Ann' }), t('menu-streak', { days: 2 })]).toEqual(['Playing: Ann', 'streak 2']);
  });

  test('is read with the line ends of Windows', () => {
    const read = () => readMessages('ru').replaceAll('\n', '\r\n');
    const t = createTranslate({ tag: 'ru', read, formats: createFormats('ru') });
    expect([t('menu-play-label'), t('menu-due', { words: 21 })]).toEqual(['Играть', 'ждёт 21 слово']);
  });

  test('is told what it lacks and what is wrong', () => {
    const { missing, errors } = compare(parseMessages(text, 'ru.ftl'), englishMessages);
    expect(missing).toHaveLength(englishMessages.size - 3);
    expect(missing).toContain('menu-due');
    expect(errors).toEqual([
      'menu-playing is given no $player',
      'menu-gone is not in en.ftl',
      'menu-streak uses $days as a list, and it is none',
    ]);
  });

  test.each([
    ['menu-due = { $words ->\n [fwe] A\n *[other] B\n }', 'check the names of its plural forms'],
    ['menu-due = { $words ->\n [one] A\n *[other] { AND($words) }\n }', 'uses $words as a list'],
  ])('is told of a mistake inside a plural', (broken, error) => {
    expect(compare(parseMessages(broken, 'ru.ftl'), englishMessages).errors).toEqual([expect.stringContaining(error)]);
  });

  test.each([
    ['a = A\nb = { $open\n', 'ru.ftl, line 2: Expected token'],
    ['a = A\n\na = B\n', 'ru.ftl, line 3: a is there twice'],
    ['a = Hr\ufffdt\n', 'ru.ftl is not UTF-8'],
    ['a = { QOUTED($word) }\n', 'ru.ftl, line 1: there is no QOUTED()'],
    ['a = A\nb = { word }\n', 'ru.ftl, line 2: a message cannot refer to word'],
    ['-a = A\nb = { -a }\n', 'ru.ftl, line 2: a message cannot refer to -a'],
  ])('is told the line of a mistake', (broken, error) => {
    expect(() => parseMessages(broken, 'ru.ftl')).toThrow(error);
  });
});

test.each([
  ['ru', 'menu-due', { words: 21 }, 'ждёт 21 слово'],
  ['pt', 'topics-stars', { stars: 0 }, '0 estrelas'],
  ['de', 'result-score', { points: 12_345 }, '12.345 Punkte'],
  ['en', 'result-score', { points: 12_345 }, 'Score 12,345'],
  ['en', 'plain-score', { total: 1234, letters: 1200, bonus: 34 }, 'Score: 1234 (letters 1200, bonus 34)'],
  ['fr', 'statistics-chartedDay', { rounds: 1, date: '2027-03-01' }, '1 partie, le 1er mars'],
  ['uk', 'round-noDictionary', { language: 'fr' }, 'французькою мовою'],
  ['en', 'round-wrongWord', { word: '{ $word }\u001b[31m' }, 'It is not "{ $word }"'],
])('%s formats %s', (tag, id, values, text) => {
  expect(loadTranslate(tag)(id, values).toLowerCase()).toContain(text.toLowerCase());
});

test('a problem translates the cause and the file inside it', () => {
  const problem = (file) => ({ code: 'unchangeableList', cause: { code: 'damaged', file } });
  const t = loadTranslate('es');
  expect(describeProblem(t, problem({ kind: 'list', name: 'uno' }))).toMatch(/^La lista «uno» está dañada/);
  expect(describeProblem(t, problem({ kind: 'file', name: 'a.json' }))).toMatch(/^El archivo a.json está dañado/);
});

test('French keeps the no-break space before its punctuation', () => {
  const t = loadTranslate('fr');
  expect(describeNews(t, { code: 'turn', name: 'Zoé\u0007' })).toBe('Zoé, à toi de jouer\u00a0!');
  expect(t('frame-labelled', { name: 'Dé', text: '+1' })).toBe('Dé\u00a0: +1');
});
