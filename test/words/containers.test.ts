import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findLanguage } from '../../source/storage/languages.ts';
import { docx, ods, odt, xlsx } from '../drivers/office.ts';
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

describe('a Word file', () => {
  const run = (xml) => `<w:r>${xml}</w:r>`;
  const text = (words) => run(`<w:t xml:space="preserve">${words}</w:t>`);
  const paragraph = (...xml) => `<w:p>${xml.join('')}</w:p>`;
  const styled = (id, words) => paragraph(`<w:pPr><w:pStyle w:val="${id}"/></w:pPr>`, text(words));
  const style = (id, name) => `<w:style w:type="paragraph" w:styleId="${id}"><w:name w:val="${name}"/></w:style>`;

  test('gives its text as it is now, without footnotes or comments', async () => {
    const blocks = [
      paragraph(text('cat'), run('<w:footnoteReference w:id="1"/>'), run('<w:commentReference w:id="1"/>')),
      paragraph(`<w:del>${run('<w:delText>old</w:delText>')}</w:del><w:ins>${text('dog')}</w:ins>`),
      paragraph(`<w:moveFrom>${text('emu')}</w:moveFrom>`),
      paragraph(text('x'), run('<w:noBreakHyphen/>'), text('ray'), run('<w:cr/>'), text('fox')),
    ];
    const aside = (tag) => `<w:${tag} w:id="1">${paragraph(text('aside'))}</w:${tag}>`;
    expect(await readEntries(docx(blocks, { footnotes: aside('footnote'), comments: aside('comment') }))).toBe(
      'cat|dog|x-ray|fox',
    );
  });

  test('has headings in any language', async () => {
    const styles = style('Titel', 'Title') + style('1', 'heading 1') + style('x', 'Überschrift 2');
    const blocks = [styled('Titel', 'Tiere'), 'Hund', styled('1', 'Pflanzen'), 'Baum', styled('x', 'Steine'), 'Kies'];
    expect(await readEntries(docx(blocks, { styles }))).toBe('Hund|Baum|Kies');
  });

  test('has tables with instructions and more words around them', async () => {
    const blocks = [
      'Learn these for Friday.',
      [['Word', 'Clue'], PETS[0]],
      'emu – runs',
      [['Clue', 'Word'], PETS[1].toReversed()],
    ];
    expect(await readEntries(docx(blocks))).toBe('cat=purrs|emu=runs|dog=barks');
  });

  test('keeps the cells beside a merged one in their columns', async () => {
    const merged = (value, words) => `<w:tcPr><w:vMerge w:val="${value}"/></w:tcPr>${paragraph(text(words))}`;
    expect(
      await readEntries(
        docx([
          [
            [merged('restart', 'Pets'), ...PETS[0]],
            [merged('continue', ''), ...PETS[1]],
          ],
        ]),
      ),
    ).toBe('cat=purrs|dog=barks');
  });
});

test('an OpenDocument text gives its text as it is now, without headings, notes or comments', async () => {
  const aside = (tag) => `<${tag}><text:p>aside</text:p></${tag}>`;
  const body = `${aside('text:tracked-changes')}<text:p text:style-name="P1">Tiere</text:p><text:h>Zahm</text:h>
    <text:list><text:list-item><text:p>cat${aside('text:note')}<text:tab/>purrs</text:p></text:list-item></text:list>
    <text:p>x\u2011ray${aside('office:annotation')}<text:s/>fish</text:p>`;
  expect(await readEntries(odt(body, '<style:style style:name="P1" style:parent-style-name="Title"/>'))).toBe(
    'cat=purrs|x-ray fish',
  );
});

describe('a workbook', () => {
  const book = xlsx(
    { name: 'Old', rows: [['emu'], ['fox'], ['gnu']], isHidden: true },
    { name: 'Week 2', rows: PETS },
    { name: '2026', rows: [['hen']] },
    [],
  );

  test('names the sheets with text that it leaves out', async () => {
    expect(await readNotes(book)).toContain('Sheet 2 of 4, "Week 2", was read, and "Old" and "2026" left out.');
  });

  test.each([
    [book, 'week 2', 'cat=purrs|dog=barks'],
    [book, '1', 'emu|fox|gnu'],
    [book, '2026', 'hen'],
    [sample('two-sheets.ods'), 'Seating', 'Table one=by the window|Table two=by the door'],
  ])('%# gives the sheet %s', async (bytes, sheet, words) => {
    expect(await readEntries(bytes, '', { sheet })).toBe(words);
  });

  test('says which sheets it has', async () => {
    expect(await refusal(book, '', { sheet: 'May' })).toMatch(
      'no sheet "May"; give --sheet a number up to 4, or "Old", "Week 2"',
    );
  });

  test('gives one column of a grid', async () => {
    expect(await readEntries(sample('weeks.xlsx'), '', { columns: [1] })).toBe('anvil|ladle|tongs');
  });

  test('with one far cell is read, and the cell reported', async () => {
    expect(await readEntries(sample('stray-cell.xlsx'))).toBe('otter|heron|newt');
    expect(await readNotes(sample('stray-cell.xlsx'))).toContain('Line 1048576: "x" has no word.');
  });

  test('is read no further than a long run of formatted empty rows, and says so', async () => {
    const bytes = xlsx({ rows: PETS, xml: '<row ht="12"/>'.repeat(60_000) });
    expect([await readEntries(bytes), (await readNotes(bytes))[0]]).toEqual([
      'cat=purrs|dog=barks',
      expect.stringContaining('row 50,003'),
    ]);
  });

  test('in OpenDocument keeps the lines of a cell apart, shows numbers as they look, and has rows in groups', async () => {
    const cell = (words, type = '') => `<table:table-cell${type}><text:p>${words}</text:p></table:table-cell>`;
    const half = cell('half') + cell('50%', ' office:value-type="percentage" office:value="0.5"');
    const group = `<table:table-row-group><table:table-row>${half}</table:table-row></table:table-row-group>`;
    expect(await readEntries(ods([['cat', 'purrs\nand naps'], group]))).toBe('cat=purrs and naps|half=50%');
  });

  test('in OpenDocument is refused if one word fills a whole sheet', async () => {
    const cell = '<table:table-cell table:number-columns-repeated="16384"><text:p>a</text:p></table:table-cell>';
    const row = `<table:table-row table:number-rows-repeated="1048576">${cell}</table:table-row>`;
    expect(await refusal(ods([row]))).toMatch('too large when unpacked');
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
