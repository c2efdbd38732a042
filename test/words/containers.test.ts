import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findLanguage } from '../../source/storage/languages.ts';
import { fixture } from '../drivers/program.ts';
import { read, readEntries, readNotes, refusal } from '../drivers/reader.ts';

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

test.each([
  ['cs', 'f8656b610a9e6c75ef', 'řeka|žluď'],
  ['hu', '66fb0a6573f5', 'fű|eső'],
  ['tr-TR', '61f061e70a6bfdfe', 'ağaç|kış'],
  ['lt', 'e0fe756f6c61730af0756f', 'ąžuolas|šuo'],
  ['fr', '6372e86d650a666f72ea74', 'crème|forêt'],
  ['pl', Buffer.from('crème\nforêt\nélève\nfenêtre', 'latin1').toString('hex'), 'crème|forêt|élève|fenêtre'],
  ['pl', 'eaeef20af1eee1e0eae00ae4eeec', 'кот|собака|дом'],
  ['pl', Buffer.from('crème\nżółw').toString('hex'), 'crème|żółw'],
  ['tr', Buffer.from('crème\nkış', 'utf16le').toString('hex'), 'crème|kış'],
])('in a list whose language is %s, the bytes %s are %s', async (language, hex, words) => {
  expect(await readEntries(Buffer.from(hex, 'hex'), '', { language })).toBe(words);
});

const EXAMPLES = [{ text: 'It is at home.', translation: 'Es ist zu Hause.' }];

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
    ['language tags beside examples', PETS.map(([en, de]) => ({ en, de, examples: EXAMPLES }))],
    ['an object for each pair', PETS.map(([word, clue]) => ({ [word]: clue }))],
    ['cards with examples', PETS.map(([front, back]) => ({ front, back, sentences: EXAMPLES }))],
    ['words with examples', Object.fromEntries(PETS.map(([word, hint]) => [word, { hint, Beispiele: EXAMPLES }]))],
  ])('as %s', async (_, value) => {
    expect(await readEntries(JSON.stringify(value))).toBe('cat=purrs|dog=barks');
  });

  test.each([
    ['keys of its own beside examples', PETS.map(([pet, does]) => ({ pet, does, examples: EXAMPLES }))],
    ['one key of its own', PETS.map(([pet]) => ({ pet }))],
    ['words as the examples of a topic', [{ topic: 'Pets', examples: ['cat', 'dog'] }]],
  ])('with %s gives the words', async (_, value) => {
    expect((await read(JSON.stringify(value))).entries.map(({ word }) => word)).toEqual(['cat', 'dog']);
  });

  test('may give a few words of a long map several clues', async () => {
    const pairs = Array.from('abcdefghijklm', (letter) => [`${letter}at`, 'a thing']);
    const text = JSON.stringify({ dog: ['barks', 'bites'], ...Object.fromEntries(pairs) });
    expect(await readEntries(text)).toBe(['dog=barks; bites', ...pairs.map((pair) => pair.join('='))].join('|'));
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

describe('YAML', () => {
  test('may have a no-break space after a key', async () => {
    const { entries } = await read('- cat:\u00a0a pet\n- dog: it barks\n', 'a.yaml');
    expect(entries).toMatchObject([{ word: 'cat', clue: 'a pet' }, { word: 'dog' }]);
  });

  test.each([
    ['a map', '# Pets\ncat: purrs # often\n"dog": >\n  barks'],
    ['records', '---\ntitle: Pets\nwords:\n  - word: cat\n    hint: purrs\n  - {word: dog, hint: barks}'],
    ['a document for each card', '---\nword: cat\nhint: purrs\n---\nword: dog\nhint: barks\n---\n'],
    ['examples', 'cat:\n  hint: purrs\n  examples:\n    - en: It naps.\n      de: Sie döst.\ndog:\n  hint: barks'],
    ['merged keys', 'meta: &pet {hint: purrs}\nwords:\n- {<<: *pet, word: cat}\n- {word: dog, hint: barks, <<: *pet}'],
  ])('as %s', async (_, text) => {
    expect(await readEntries(text, 'pets.YML')).toBe('cat=purrs|dog=barks');
  });

  test('keeps values as they were written', async () => {
    const text = 'no: null\ntrue: 1e3\nagent: 007\nnull: 2001-01-01\nempty:';
    expect(await readEntries(text, 'a.yaml')).toBe('no=null|true=1e3|agent=007|null=2001-01-01|empty');
  });

  test('keeps both entries of a word that comes twice', async () => {
    const { items } = await read('bank: of a river\nbank: for money', 'a.yaml');
    expect(items.map(({ cells }) => cells.join())).toEqual(['bank,of a river', 'bank,for money']);
  });

  test('may use an alias in every record', async () => {
    const records = Array.from({ length: 500 }, (_, index) => `- {word: cat${index}, hint: *pet}`);
    const { entries } = await read(['- {word: dog, hint: &pet a pet}', ...records].join('\n'), 'a.yaml');
    expect(entries.map(({ clue }) => clue)).toEqual(Array(501).fill('a pet'));
  });

  const doublings = Array.from({ length: 40 }, (_, level) => `a${level + 1}: &a${level + 1} [*a${level}, *a${level}]`);

  test.each([
    ['an open quote', 'cat: "purrs\ndog: barks', 'is not valid YAML on line 2'],
    ['an unknown alias', 'cat: *purrs', 'is not valid YAML on line 1'],
    ['an alias inside its own anchor', 'pets: &pets [cat, *pets]', 'is too large'],
    ['aliases that multiply', ['a0: &a0 [cat]', ...doublings].join('\n'), 'is too large'],
    ['more nodes than fit in memory', `[${'a,'.repeat(9_000_000)}]`, 'is too large'],
  ])('is refused with %s', async (_, text, reason) => {
    expect(await refusal(text, 'a.yaml')).toMatch(reason);
  });

  test.each([
    ['a.txt', '- Pets:\n  - cat: the #1 pet'],
    ['', 'Pets:\n  cat: the #1 pet\n  dog: barks'],
    ['', '- Pets:\n  - cat: the #1 pet\n  - dog: barks: loudly'],
  ])('is not how the typed list %j %j is read', async (name, text) => {
    const { format, entries } = await read(text, name);
    expect([format, entries.find(({ word }) => word === 'cat').clue]).toEqual(['pairs', 'the #1 pet']);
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
    ['front matter with hyphens in its keys', '---\nsr-due: 2026-01-01\n---\ncat::purrs\ndog::barks'],
    ['lines of tags', 'Tags: #cards\ncat::purrs\n#pets, #year-2\ndog::barks'],
    ['HTML comments', '<!-- Pets\n\nemu - runs\n-->\ncat - purrs <!-- ask Ann -->\ndog - barks'],
    ["Obsidian's comments", 'cat::purrs %%easy%%\n%%\nemu::runs\n%%\ndog::barks'],
    ['a comment among rows', '|Word|Clue|\n|-|-|\n|cat|purrs|\n|dog|barks|\n<!--\n|emu|runs|\n-->'],
    ['spaces inside its marks', '* **cat - **purrs\n* **dog -**barks'],
    [
      'a table in HTML',
      '<table><tr><th>Pet</th><th>Does</th></tr>\n<tr><td>cat</td><td>purrs</td></tr>\n<tr>\n<td>dog</td>\n<td>barks</td>\n</tr></table>',
    ],
  ])('with %s', async (_, text) => {
    expect(await readEntries(text, 'pets.md')).toBe('cat=purrs|dog=barks');
  });

  test('keeps the marks of a comment inside code', async () => {
    expect(await readEntries('open - `<!--`\nclose - `-->`', 'a.md')).toBe('open=<!--|close=-->');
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

  test('may start with a comment', async () => {
    expect(await readEntries('<!-- Pets -->\n<kvtml><e><o>cat</o></e></kvtml>')).toBe('cat');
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
