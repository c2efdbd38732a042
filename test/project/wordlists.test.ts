import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { QWERTY } from '../../source/engine/keyboards.ts';
import { DIFFICULTIES } from '../../source/engine/rules.ts';
import { loadDependency, wordlistPath } from '../../source/package-files.ts';
import { categoryLevels, dailySchedule, loadCategories } from '../../source/storage/built-in.ts';
import { allowedWords, publiclyBlockedWords, rudeWords, unsuitableWords } from '../../source/storage/dictionary.ts';
import { builtInLanguages, findLanguage, languageOf } from '../../source/storage/languages.ts';
import { sortEntries } from '../../source/words/sort.ts';

/** Players compare daily words across releases, so a schedule never changes. */
const SCHEDULES = {
  en: '4cb18eca304eb281',
  es: '62d46ea660fe5ce1',
  fr: '16c69f1a3affd2a8',
  de: '054ff8825312c933',
  it: '41c63cb26200e9c2',
  pt: '08c40082cacd0a7c',
  nl: 'b21e8389b36760d9',
  pl: '477be452e57f38fd',
  sv: 'dee6338151603a3c',
  tr: '7cf7ad47d2f584b9',
  uk: '437ba532623cf37d',
  ru: '29233768b7da5abc',
};

/** Words on the public blocklists that are harmless where the lists use them. */
const HARMLESS = { en: 'africa', fr: 'chat' };

const wordsOf = (text) => text.toLowerCase().match(/\p{L}+/gu) ?? [];
const folded = (text) => text.normalize('NFD').replace(/\p{M}/gu, '');

function blockedIn(language) {
  if (language === 'en') {
    const allowed = new Set(allowedWords());
    return [...publiclyBlockedWords().filter((word) => !allowed.has(word)), ...unsuitableWords()];
  }
  const rated = { es: ['es'], fr: ['fr'], it: ['it'], pt: ['pt', 'pt-pt'] }[language] ?? [];
  return [...rudeWords(language), ...rated.flatMap((tag) => Object.keys(loadDependency(`cuss/${tag}`).cuss))];
}

describe.each(builtInLanguages())('the built-in words in %s', (language) => {
  const categories = loadCategories(language);
  const entries = categories.flatMap((category) => category.entries);

  test('are many, in many categories, and none comes twice', () => {
    expect(entries.length).toBeGreaterThanOrEqual(language === 'en' ? 1500 : 370);
    expect(categories.length).toBeGreaterThanOrEqual(language === 'en' ? 15 : 6);
    expect(new Set(entries.map(({ word }) => word.toLowerCase())).size).toBe(entries.length);
  });

  test.each(categories)('in $name are sorted, read as written, and labelled only by their own words', (category) => {
    const lines = fs
      .readFileSync(wordlistPath(language, `${category.name}.txt`), 'utf8')
      .trim()
      .split('\n');
    const sorted = sortEntries(category.entries, language);
    expect(lines.filter((line) => !line.startsWith('#'))).toEqual(sorted.map(({ word, clue }) => `${word}\t${clue}`));
    const labelled = lines.flatMap((line) => /^# (?:Everyday|Rare): (.*)/.exec(line)?.[1].split(', ') ?? []);
    expect(labelled.filter((word) => !sorted.some((entry) => entry.word === word))).toEqual([]);
  });

  test('each have a short clue of their own, free of the answer and its stem', () => {
    expect(new Set(entries.map(({ clue }) => clue)).size).toBe(entries.length);
    const givesAway = ({ word, clue }) => {
      const parts = wordsOf(folded(word));
      const stems = parts.filter((part) => parts.length === 1 || part.length > 4);
      return stems.some((part) =>
        wordsOf(folded(clue)).some((used) => used.startsWith(part.slice(0, Math.max(5, part.length - 2)))),
      );
    };
    expect(entries.filter((entry) => entry.clue.length > 100 || givesAway(entry))).toEqual([]);
  });

  test('and their clues pass the blocklists', () => {
    const blocked = new Set(blockedIn(language));
    const used = entries.flatMap(({ word, clue }) => [word.toLowerCase(), ...wordsOf(`${word} ${clue}`)]);
    expect(
      [...new Set(used)]
        .filter((word) => blocked.has(word))
        .sort()
        .join(', '),
    ).toBe(HARMLESS[language] ?? '');
  });

  test('are easy if they are everyday words and no others, and hard if they are rare', () => {
    const pairs = categories.flatMap((category) =>
      category.entries.map(({ word, familiarity }) => `${familiarity} ${categoryLevels(category).get(word)}`),
    );
    expect(new Set(pairs)).toEqual(new Set(['everyday easy', 'common medium', 'common hard', 'rare hard']));
  });

  test.each(DIFFICULTIES)('are %s for at least a fifth, and for eight or more of each category', (difficulty) => {
    const counts = categories.map(
      (each) => [...categoryLevels(each).values()].filter((level) => level === difficulty).length,
    );
    expect(Math.min(...counts)).toBeGreaterThanOrEqual(8);
    expect(counts.reduce((a, b) => a + b)).toBeGreaterThanOrEqual(entries.length / 5);
  });

  test('keep their daily schedule, which has no repeat for over a year', () => {
    const schedule = dailySchedule(language);
    expect(createHash('sha256').update(schedule.join('\n')).digest('hex').slice(0, 16)).toBe(SCHEDULES[language]);
    expect(new Set(schedule).size).toBe(schedule.length);
    expect(schedule.length).toBeGreaterThan(366);
    expect(schedule.filter((word) => !entries.some((entry) => entry.word === word))).toEqual([]);
  });
});

test('a child would agree with the levels', () => {
  const levels = new Map(loadCategories('en').flatMap((category) => [...categoryLevels(category)]));
  expect(['dog', 'bee', 'fox', 'pizza'].map((word) => levels.get(word))).toEqual(Array(4).fill('easy'));
  expect(['albatross', 'retina'].map((word) => levels.get(word))).not.toContain('easy');
});

test.each(fs.readdirSync(wordlistPath()))('the language %s has its facts, and is found by either name', (tag) => {
  const { name, englishName, keyboard = QWERTY } = languageOf(tag);
  expect([name, englishName, tag.toUpperCase()].map(findLanguage)).toEqual([tag, tag, tag]);
  expect(['', 'abcdefghijklmnopqrstuvwxyz']).toContain((keyboard.match(/[a-z]/g) ?? []).sort().join(''));
  expect(keyboard).not.toMatch(/(\S).*\1/);
});

test.each([
  ['Japanese', 'ja'],
  ['日本語', 'ja'],
  ['japanisch', 'ja'],
  ['francais', 'fr'],
  ['Hebrew', 'he'],
  ['Hawaiian', 'haw'],
  ['ko_KR.UTF-8', 'ko'],
  ['xx', undefined],
  ['foo', undefined],
  ['und', undefined],
  ['Elvish', undefined],
  ['', undefined],
])('the language %j is %s', (text, tag) => {
  expect(findLanguage(text)).toBe(tag);
});
