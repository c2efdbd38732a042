import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { docx, odt, zipped } from '../drivers/office.ts';
import { environment, fixture, LAUNCHER, program } from '../drivers/program.ts';
import { read, readEntries, readNotes, refusal } from '../drivers/reader.ts';

const PETS = [
  ['cat', 'purrs'],
  ['dog', 'barks'],
];

const sample = (name) => fs.readFileSync(fixture('samples', 'office', name));

test.each(Object.entries(JSON.parse(sample('expected.json'))).filter(([name]) => name.endsWith('.docx')))(
  'the sample %s reads as Word shows it',
  async (name, expected) => {
    expect((await read(sample(name))).entries).toMatchObject(expected);
  },
);

test.each([
  ['hidden.docx', 'Hidden text was left out of 2 lines.'],
  ['strike.docx', 'Text that is struck through was left out of 2 lines.'],
])('the sample %s reports what is left out', async (name, note) => {
  expect(await readNotes(sample(name))).toContain(note);
});

test('an archive whose main part is a presentation is refused', async () => {
  const rels = '<Relationships><Relationship Type="x/officeDocument" Target="slides.xml"/></Relationships>';
  expect(await refusal(zipped({ '_rels/.rels': rels, 'slides.xml': '<p:presentation/>' }))).toMatch('is an archive');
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

  const formatted = (properties, words) => run(`<w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${words}</w:t>`);
  const struck = (words) => formatted('<w:strike/>', words);
  const styles = `
    <w:style w:styleId="Old"><w:rPr><w:dstrike/></w:rPr></w:style>
    <w:style w:styleId="Older"><w:basedOn w:val="Old"/></w:style>
    <w:style w:styleId="Key"><w:rPr><w:vanish/></w:rPr></w:style>
    <w:style w:styleId="Loop"><w:basedOn w:val="Loop"/></w:style>
    <w:style w:styleId="Item"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>`;
  const box = `<w:txbxContent>${paragraph(text('fox'))}</w:txbxContent>`;

  test.each([
    ['a double strike', paragraph(text('emu'), formatted('<w:dstrike/>', 's')), 'emu'],
    ['a strike that is turned off', paragraph(formatted('<w:strike w:val="0"/>', 'emu')), 'emu'],
    ['a hidden character style', paragraph(text('emu'), formatted('<w:rStyle w:val="Key"/>', 's')), 'emu'],
    ['a paragraph style that inherits a strike', styled('Older', 'fox') + paragraph(text('emu')), 'emu'],
    [
      'a run that undoes its style',
      paragraph('<w:pPr><w:pStyle w:val="Key"/></w:pPr>', formatted('<w:vanish w:val="false"/>', 'emu'), text('s')),
      'emu',
    ],
    ['a style that is based on itself', styled('Loop', 'emu'), 'emu'],
    ['a struck pilcrow', paragraph('<w:pPr><w:rPr><w:strike/></w:rPr></w:pPr>', text('emu')), 'emu'],
    [
      'a strike that a tracked change removed',
      paragraph(formatted('<w:rPrChange><w:rPr><w:strike/></w:rPr></w:rPrChange>', 'emu')),
      'emu',
    ],
    ['a struck word within a phrase', paragraph(text('sea '), struck('big old'), text(' lion')), 'sea lion'],
    ['a struck word before its clue', paragraph(struck('fox'), text(' - sly')) + paragraph(text('emu')), 'emu'],
    ['a corrected word', paragraph(struck('emmu'), text(' emu - runs')), 'emu=runs'],
    [
      'a field with its code',
      paragraph(run('<w:fldChar w:fldCharType="begin"/><w:instrText>REF bird</w:instrText>'), text('emu')),
      'emu',
    ],
    [
      'content controls and a bidi override',
      paragraph(
        `<w:sdt><w:sdtPr><w14:checkbox/></w:sdtPr><w:sdtContent>${text('☒')}</w:sdtContent></w:sdt>`,
        `<w:sdt><w:sdtContent><w:bdo w:val="ltr">${text('emu')}</w:bdo></w:sdtContent></w:sdt>`,
      ),
      'emu',
    ],
    [
      'tab stops',
      paragraph('<w:pPr><w:tabs><w:tab w:pos="1"/></w:tabs></w:pPr>', text('emu'), run('<w:tab/>'), text('runs')),
      'emu=runs',
    ],
    ['a symbol', paragraph(run('<w:sym w:font="Symbol" w:char="F061"/>'), text('-ray')), 'α-ray'],
    [
      'a text box, which is stored twice',
      paragraph(
        text('emu'),
        run(`<mc:Choice><wp:posOffset>7</wp:posOffset>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback>`),
      ),
      'emu|fox',
    ],
    [
      'a paragraph break that a tracked change deleted',
      paragraph('<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>', text('e')) + paragraph(text('mu')),
      'emu',
    ],
  ])('is read as shown with %s', async (_, xml, entries) => {
    expect(await read(docx(['cat', xml, 'dog'], { styles }))).toMatchObject({ skipped: [] });
    expect(await readEntries(docx(['cat', xml, 'dog'], { styles }))).toBe(`cat|${entries}|dog`);
  });

  test('has lists that a style numbers, which set an instruction apart', async () => {
    const blocks = [styled('Item', 'cat'), styled('Item', 'dog'), 'Say each one aloud.', styled('Item', 'emu')];
    expect(await readEntries(docx(blocks, { styles }))).toBe('cat|dog|emu');
  });

  test('leaves no gap for a struck line, which would make a heading of the next', async () => {
    const gone = paragraph(struck('fox'));
    expect(await readEntries(docx(['cat', 'dog', gone, 'Paris', gone, 'emu', 'hen']))).toBe('cat|dog|Paris|emu|hen');
  });

  test('keeps a table whose first row is struck', async () => {
    const table = [[paragraph(struck('fox')), paragraph(struck('sly'))], ...PETS];
    expect(await readEntries(docx(['hen', table, 'Learn these for Friday.']))).toBe('hen|cat=purrs|dog=barks');
  });

  test('is refused if its XML is cut short', async () => {
    expect(await refusal(docx(['<w:p><w:r>']))).toMatch('is damaged or cut short; save it again');
  });

  test('has headings in any language', async () => {
    const headingStyles = style('Titel', 'Title') + style('1', 'heading 1') + style('x', 'Überschrift 2');
    const blocks = [styled('Titel', 'Tiere'), 'Hund', styled('1', 'Pflanzen'), 'Baum', styled('x', 'Steine'), 'Kies'];
    expect(await readEntries(docx(blocks, { styles: headingStyles }))).toBe('Hund|Baum|Kies');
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

describe('an OpenDocument text', () => {
  const style = (name, properties, parent = 'Standard') =>
    `<style:style style:name="${name}" style:parent-style-name="${parent}"><style:text-properties ${properties}/></style:style>`;
  const span = (name, words) => `<text:span text:style-name="${name}">${words}</text:span>`;
  const styles =
    style('T1', 'text:display="none"') +
    style('T2', 'style:text-line-through-style="none"') +
    style('P1', 'fo:color="#ff0000"', 'Old');
  const namedStyles = `<office:styles>${style('Old', 'style:text-line-through-style="solid"')}</office:styles>
    <office:automatic-styles>${style('P1', 'text:display="none"')}</office:automatic-styles>`;
  const HIDDEN = 'Hidden text was left out of 1 line.';
  const STRUCK = 'Text that is struck through was left out of 1 line.';

  test.each([
    ['hidden text', `<text:p>emu${span('T1', 's')}</text:p>`, [HIDDEN]],
    ['a style that inherits a strike', '<text:p text:style-name="P1">fox</text:p><text:p>emu</text:p>', [STRUCK]],
    ['a span that undoes a strike', `<text:p text:style-name="Old">${span('T2', 'emu')}s</text:p>`, [STRUCK]],
    [
      'a hidden section',
      '<text:section text:display="none"><text:p>fox</text:p></text:section><text:p>emu</text:p>',
      [HIDDEN],
    ],
    ['a hidden field', '<text:p>emu<text:hidden-text text:is-hidden="true">s</text:hidden-text></text:p>', [HIDDEN]],
    [
      'ruby',
      '<text:p><text:ruby><text:ruby-base>emu</text:ruby-base><text:ruby-text>ee</text:ruby-text></text:ruby></text:p>',
      [],
    ],
    [
      'a field',
      '<text:p><text:title>emu</text:title><draw:frame><svg:title>bird</svg:title></draw:frame></text:p>',
      [],
    ],
  ])('is read as shown with %s', async (_, xml, notes) => {
    const bytes = odt(`<text:p>cat<text:line-break/>dog</text:p>${xml}`, styles, namedStyles);
    expect([await readEntries(bytes), await readNotes(bytes)]).toEqual(['cat|dog|emu', notes]);
  });
});

test.each([
  [20_000, 0, 'Read 20,000 words'],
  [150_000, 1, 'too large when unpacked'],
])('with a small heap, a Word table of %i rows is read or refused, and never aborts Node', (rows, status, message) => {
  const game = program();
  const file = game.file('big.docx', docx([Array.from({ length: rows }, (_, index) => [`a${index}`, 'b'])]));
  const result = spawnSync(
    process.execPath,
    // The young generation has the size that it has in Node 24, which counts towards the limit that Node reports.
    ['--max-old-space-size=128', '--max-semi-space-size=64', LAUNCHER, 'words', 'stats', file],
    { env: environment(game.home), encoding: 'utf8' },
  );
  expect([result.status, result.stderr]).toEqual([status, expect.stringContaining(message)]);
});
