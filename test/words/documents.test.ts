import { describe, expect, test } from 'vitest';
import { docx, odt } from '../drivers/office.ts';
import { readEntries } from '../drivers/reader.ts';

const PETS = [
  ['cat', 'purrs'],
  ['dog', 'barks'],
];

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
