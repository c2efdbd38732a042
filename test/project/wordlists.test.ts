import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DIFFICULTIES } from '../../source/engine/rules.ts';
import { loadDependency, wordlistPath } from '../../source/package-files.ts';
import { categoriesOf, dailySchedule, levelsIn } from '../../source/storage/built-in.ts';
import {
  DICTIONARY_SIZE,
  dictionaryWords,
  publiclyBlockedWords,
  unsuitableWords,
} from '../../source/storage/dictionary.ts';
import { builtInLanguages, findLanguage, languageOf } from '../../source/storage/languages.ts';
import { sortedEntries } from '../../source/words/sort.ts';

/** Players compare daily words across releases, so a schedule never changes. */
const SCHEDULES = { en: '4cb18eca304eb281', es: '62d46ea660fe5ce1', fr: '16c69f1a3affd2a8', de: '054ff8825312c933' };

/** Words on the public blocklists that are harmless where the lists use them. */
const HARMLESS = { en: 'africa, banana, black, chin, coconut, fairy, guinea, hole, slime, tongue', fr: 'chat' };

const wordsOf = (text) => text.toLowerCase().match(/\p{L}+/gu) ?? [];
const folded = (text) => text.normalize('NFD').replace(/\p{M}/gu, '');

function blockedIn(language) {
  if (language === 'en') return [...publiclyBlockedWords(), ...unsuitableWords()];
  const cuss = ['es', 'fr'].includes(language) ? loadDependency(`cuss/${language}`).cuss : {};
  return [...loadDependency(`naughty-words/${language}.json`), ...Object.keys(cuss)];
}

describe.each(builtInLanguages())('the built-in words in %s', (language) => {
  const categories = categoriesOf(language);
  const entries = categories.flatMap((category) => category.entries);

  test('are many, in many categories, and none comes twice', () => {
    expect(entries.length).toBeGreaterThanOrEqual(language === 'en' ? 1500 : 300);
    expect(categories.length).toBeGreaterThanOrEqual(language === 'en' ? 15 : 5);
    expect(new Set(entries.map(({ word }) => word.toLowerCase())).size).toBe(entries.length);
  });

  test.each(categories)('in $name are sorted, read as written, and labelled only by their own words', (category) => {
    const lines = fs
      .readFileSync(wordlistPath(language, `${category.name}.txt`), 'utf8')
      .trim()
      .split('\n');
    const sorted = sortedEntries(category.entries, language);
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

  test('have at least a fifth of each category at each level', () => {
    for (const category of categories) {
      const levels = [...levelsIn(category).values()];
      const fewest = Math.min(...DIFFICULTIES.map((level) => levels.filter((each) => each === level).length));
      expect(fewest, category.name).toBeGreaterThanOrEqual(levels.length / 5);
    }
  });

  test('keep their daily schedule, which has no repeat for over a year', () => {
    const schedule = dailySchedule(language);
    expect(createHash('sha256').update(schedule.join('\n')).digest('hex').slice(0, 16)).toBe(SCHEDULES[language]);
    expect(new Set(schedule).size).toBe(schedule.length);
    expect(schedule.length).toBeGreaterThan(366);
    expect(schedule.filter((word) => !entries.some((entry) => entry.word === word))).toEqual([]);
  });
});

test('the dictionary is large, starts with familiar words, and lacks what the public blocklists miss', () => {
  const words = dictionaryWords();
  expect(words).toHaveLength(DICTIONARY_SIZE);
  expect(DICTIONARY_SIZE).toBeGreaterThanOrEqual(50_000);
  expect(words.indexOf('water')).toBeLessThan(words.indexOf('abacus'));
  const unfit = 'massacre massacred tortures overdose overdosing opium vodka cigarettes adultery cretin cretins';
  expect(unfit.split(' ').filter((word) => words.includes(word))).toEqual([]);
});

test.each(fs.readdirSync(wordlistPath()))('the language %s has its facts, and is found by either name', (tag) => {
  const { name, englishName, keyboard = 'qwertyuiopasdfghjklzxcvbnm' } = languageOf(tag);
  expect([name, englishName, tag.toUpperCase()].map(findLanguage)).toEqual([tag, tag, tag]);
  expect(keyboard.match(/[a-z]/g).sort().join('')).toBe('abcdefghijklmnopqrstuvwxyz');
});
