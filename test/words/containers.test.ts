import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findLanguage } from '../../source/storage/languages.ts';
import { fixture } from '../drivers/program.ts';
import { read, readEntries, readNotes } from '../drivers/reader.ts';

const sample = (name) => fs.readFileSync(fixture('samples', 'misread', name));
const PETS = [
  ['cat', 'purrs'],
  ['dog', 'barks'],
];

test.each([
  ['windows-1251', 'eaeef20af1eee1e0eae00ae4eeec', 'кот|собака|дом'],
  ['windows-1253', 'e3dcf4e10af3eafdebeff2', 'γάτα|σκύλος'],
  ['macintosh', '8e636f6c650a66656e907472650a6761728d6f6e', 'école|fenêtre|garçon'],
  ['UTF-16 with its high byte first', 'feff5c71000a5ddd', '山|川'],
  ['a start that a picture could have', Buffer.from('BMW\nCitroën').toString('hex'), 'BMW|Citroën'],
])('finds out %s', async (_, hex, words) => {
  expect(await readEntries(Buffer.from(hex, 'hex'))).toBe(words);
});

describe('JSON', () => {
  test.each([
    ['a map of word to clue', { cat: 'purrs', dog: 'barks' }],
    ['a wrapped map', { title: 'Pets', words: { cat: 'purrs', dog: 'barks' } }],
    ['maps by topic', { small: { cat: 'purrs' }, large: { dog: 'barks' } }],
    ['pairs', PETS],
    ['records by topic', { small: [{ word: 'cat', hint: 'purrs' }], large: [{ word: 'dog', hint: 'barks' }] }],
    [
      'topics in an array',
      PETS.map(([word, hint]) => ({ name: 'Pets', description: 'Tame', words: [{ word, hint }] })),
    ],
    [
      'cards in a deck',
      { name: 'Pets', description: 'Tame', tags: ['easy'], cards: PETS.map(([front, back]) => ({ front, back })) },
    ],
    ['records by their ids', { 1: { word: 'cat', hint: 'purrs' }, 2: { word: 'dog', hint: 'barks' } }],
    ['words with their details', { cat: { level: 1, hint: 'purrs' }, dog: { level: 2, hint: 'barks' } }],
    ['lists of hints', PETS.map(([name, hint]) => ({ id: 1, name, hints: [hint] }))],
    ['questions', PETS.map(([answer, question]) => ({ question, answer }))],
    ['keys of its own', PETS.map(([animal, sound]) => ({ animal, sound2: sound, size: 3 }))],
    ['languages', PETS.map(([english, german]) => ({ id: 'x', english, german, tags: ['pet'] }))],
    ['language tags', PETS.map(([en, de]) => ({ en, de }))],
  ])('as %s', async (_, value) => {
    expect(await readEntries(JSON.stringify(value))).toBe('cat=purrs|dog=barks');
  });

  test('may have "word" as one of its words', async () => {
    expect(await readEntries('{"cat": "purrs", "word": "has letters"}')).toBe('cat=purrs|word=has letters');
  });

  test('names the keys and the lists that it leaves out', async () => {
    expect(await readNotes('[{"word": "cat", "hint": "purrs", "fact": "sleeps a lot"}]')).toEqual([
      'The text of column 3 ("fact") was left out.',
    ]);
    expect(await readNotes('{"words": ["cat"], "pupils": ["Ann"]}')).toEqual([
      'Line 2: "pupils: Ann" is outside the list.',
    ]);
  });
});

describe('Markdown', () => {
  test.each([
    ['marks of every kind', '# Pets\n\n- **cat**: _purrs_\n- [dog](dog.md) - `barks`'],
    ['front matter', '---\ntitle: Pets\ntags:\n  - easy\n---\n1. *cat* – purrs\n2. ~~dog~~ – barks'],
    [
      'tables whose columns differ',
      '|Word|Clue|\n|-|-|\n|cat|purrs|\n\nMore\n\nMeaning | Term\n--- | ---\nbarks | dog',
    ],
    ['a table and a list', '| Pet | Does |\n|---|---|\n| cat | purrs |\n\nAnd also:\n\n- dog - barks'],
    [
      'instructions and a quote',
      '|Word|Clue|\n|-|-|\n|cat|purrs|\n|dog|barks|\n\n1. Say each word aloud: twice.\n\n> More soon',
    ],
    ['a list of contents', '- [Pets](#pets)\n\n## Pets\n\n- cat - purrs\n- dog - barks'],
    ['links beside a table', '- [Index](index.md)\n\n|Word|Clue|\n|-|-|\n|cat|purrs|\n|dog|barks|'],
    [
      'numbered rows',
      '|Pet|Clue|Colour|\n|-|-|-|\n|1. cat|purrs|grey with white paws|\n|2. dog|barks|brown with long ears|',
    ],
    ['spaces inside its marks', '* **cat - **purrs\n* **dog -**barks'],
    [
      'a table in HTML',
      '<table><tr><th>Pet</th><th>Does</th></tr>\n<tr><td>cat</td><td>purrs</td></tr>\n<tr>\n<td>dog</td>\n<td>barks</td>\n</tr></table>',
    ],
  ])('with %s', async (_, text) => {
    expect(await readEntries(text, 'pets.md')).toBe('cat=purrs|dog=barks');
  });

  test('tells of the text around its tables', async () => {
    expect(await readNotes(sample('md-two-tables.md'))).toContain(
      'Line 3: "See last week first." is outside the list.',
    );
  });
});

describe('KVTML', () => {
  test('1 has translations and a language', async () => {
    const text = '<kvtml><e><o l="fr">chat</o><t l="en">cat</t></e>\n<e><o>chien</o><t>dog</t></e></kvtml>';
    expect([await readEntries(text), (await read(text)).language]).toEqual(['chat=cat|chien=dog', 'fr']);
    expect(await read(text, '', { columns: [1, 0] })).toMatchObject({
      language: 'en',
      entries: [{ line: 1 }, { line: 2 }],
    });
  });

  test.each(['sr@latin', 'sr_RS.UTF-8@latin', 'sr-Latn'])('may have the locale %s', (locale) => {
    expect(findLanguage(locale)).toBe('sr');
  });
});

test.each([
  [
    'languages as tags among other names',
    'batch,en,de\nb1,cat,Katze\nb1,dog,Hund\nb1,owl,Eule',
    'cat=Katze|dog=Hund|owl=Eule',
  ],
  ['codes before the words', 'B1.001,cat,Katze\nB1.002,dog,Hund', 'cat=Katze|dog=Hund'],
  ["codes in Anki's first field", '#separator:tab\nB1.001\tcat\tKatze\nB1.002\tdog\tHund', 'cat=Katze|dog=Hund'],
  ['spelling words that could label a line', 'Sign ____\nSigned ____\nSignature ____', 'Sign|Signed|Signature'],
  ['short words that are tags too', 'en,de,para\ncomo,pero,cuando', 'en|de|para|como|pero|cuando'],
  ['numbered lines of words', '1. cat\tdog\temu\n2. fox\tgnu\then', 'cat|dog|emu|fox|gnu|hen'],
  ['a line for a signature', 'cat\ndog\nParent/Carer signature: ......\nScore: __ / 10', 'cat|dog'],
  [
    'text too long to guess before the answer',
    JSON.stringify([{ plot: 'so '.repeat(30).trim(), film: 'The Snow Queen' }]),
    `The Snow Queen=${'so '.repeat(30).trim()}`,
  ],
])('a list with %s', async (_, text, entries) => {
  expect(await readEntries(text)).toBe(entries);
});
