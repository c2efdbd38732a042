/** The forms in which results come back: zips, responses files and the codes in them. */
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { collectResults } from '../../source/game/classroom/collecting.ts';
import { readWeek } from '../../source/game/classroom/marking.ts';
import { createCode, printResult, setHomework } from '../drivers/classroom.ts';
import { docx, ods, odt, xlsx, zipped } from '../drivers/office.ts';
import { fixture, program, scratch } from '../drivers/program.ts';

const RIGHT = ['f i g', 'o x'];
const MEGABYTE = 1024 * 1024;
const { file: ASSIGNMENT_PATH, ...WEEK } = setHomework(scratch(), ['fig', 'ox']);
const PAGE = `<!doctype html><script type="application/json" id="assignment">${fs.readFileSync(ASSIGNMENT_PATH, 'utf8')}</script><script>'HANGMAN-1-10-'</script>`;
const code = (pupil, words = RIGHT, options = {}) => createCode(WEEK, pupil, words, options);
const resultFile = (pupil) => printResult(WEEK, pupil, RIGHT);
const wrap = (text, separator) => text.match(/.{1,50}/g).join(separator);

function writeFolder(files) {
  const folder = scratch();
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

/** Marks a folder with these files. Returns the pupils' names, and each skipped file with its place and fault. */
async function mark(files) {
  const folder = writeFolder(files);
  const { handIns, rejected } = readWeek(WEEK, await collectResults([folder]));
  const describe = ({ file, place, fault }) =>
    [path.relative(folder, file), place?.sheet, place?.unit, place?.number, fault.code].filter(Boolean).join(' ');
  return { names: handIns.map(({ name }) => name).sort(), skipped: rejected.map(describe) };
}

/** Changes the directory's record of a zip's entry. `change` gets the bytes from that record on, and the whole zip. */
function withRecord(zip, name, change) {
  change(zip.subarray(zip.lastIndexOf(name) - 46), zip);
  return zip;
}
const stateSize = (size) => (record) => record.writeUInt32LE(size, 24);
const encrypt = (record) => record.writeUInt16LE(1, 8);

test("a platform's zip gives its files, its online texts and the zips of pupils", async () => {
  const zip = zipped({
    'Ann_1_assignsubmission_file/': '',
    'Ann_1_assignsubmission_file/a.hangman-result': resultFile('Ann'),
    'Зоя_2_assignsubmission_onlinetext/onlinetext.html': `<p>${wrap(code('Зоя'), '<br />')}</p>`,
    'Submitted files/Ben/Week 3/Version 1/mine.zip': zipped({
      'b.hangman-result': resultFile('Ben'),
      '__MACOSX/._b': 'x',
    }),
    'cleo_123_456_responses.xlsx': xlsx([[code('Cleo')]]),
    'Zoë\x1b[2J/notes.txt': 'I forgot',
    'deep.zip': zipped({ 'deeper.zip': zipped({ 'd.hangman-result': resultFile('Dan') }) }),
    '.DS_Store': 'x',
    '__MACOSX/Ann_1_assignsubmission_file/._a.hangman-result': 'x',
  });
  expect(await mark({ 'class.zip': zip })).toEqual({
    names: ['Ann', 'Ben', 'Cleo', 'Зоя'],
    skipped: ['class.zip/Zoë/notes.txt notHomework', 'class.zip/deep.zip/deeper.zip nestedTooDeep'],
  });
});

test.each([
  ['is a large photo', 'b.jpg', stateSize(900 * MEGABYTE), 'tooLarge'],
  ['is past its limit', 'b.csv', stateSize(21 * MEGABYTE), 'overSizeLimit'],
  ['is larger than stated', 'b.csv', stateSize(10), 'damagedInZip'],
  ['fails its checksum', 'b.csv', (_, zip) => zip.writeUInt32LE(0, 14), 'damagedInZip'],
  ['lies outside the zip', 'b.csv', (record) => record.writeUInt32LE(MEGABYTE, 42), 'damagedInZip'],
  ['is encrypted', 'b.csv', encrypt, 'encrypted'],
  ['is packed with LZMA', 'b.csv', (record) => record.writeUInt16LE(14, 10), 'unknownCompression'],
])('an entry that %s is named, and the others count', async (_, name, change, fault) => {
  const zip = withRecord(zipped({ [name]: code('Ben'), 'a.hangman-result': resultFile('Ann') }), name, change);
  expect(await mark({ 'class.zip': zip })).toEqual({ names: ['Ann'], skipped: [`class.zip/${name} ${fault}`] });
});

test('a zip or a responses file that cannot be used is named once, with the cause', async () => {
  const names = ['a', 'b', 'c', 'd', 'e', 'f'].map((name) => `${name}.csv`);
  const large = zipped(Object.fromEntries(names.map((name) => [name, code('Ann')])));
  for (const name of names) withRecord(large, name, stateSize(20 * MEGABYTE));
  const many = zipped({ a: '' });
  many.writeUInt16LE(5001, many.length - 14);
  many.writeUInt16LE(5001, many.length - 12);
  const folder = writeFolder({
    'cut.zip': zipped({ 'a.txt': code('Ann') }).subarray(0, -30),
    'holiday.zip': zipped({ 'a.jpg': 'x', 'b.jpg': 'x' }),
    'huge.csv': '',
    'huge.zip': '',
    'large.zip': large,
    'locked.zip': withRecord(zipped({ 'a.txt': code('Ann') }), 'a.txt', encrypt),
    'many.zip': many,
  });
  fs.truncateSync(path.join(folder, 'huge.csv'), 20 * MEGABYTE + 1);
  fs.truncateSync(path.join(folder, 'huge.zip'), 200 * MEGABYTE + 1);
  expect((await collectResults([folder])).map(({ fault }) => fault)).toEqual([
    { code: 'damagedZip' },
    { code: 'notHomework' },
    { code: 'overSizeLimit', megabytes: 20 },
    { code: 'overSizeLimit', megabytes: 200 },
    { code: 'overUnpackedLimit', megabytes: 100 },
    { code: 'encrypted' },
    { code: 'tooManyInZip', limit: 5000 },
  ]);
});

test('the page and its SCORM package are passed over, also unpacked or in a zip', async () => {
  const scorm = { 'imsmanifest.xml': '<manifest/>', 'index.html': PAGE };
  const files = {
    'Week-3.html': PAGE,
    'Week-3.zip': zipped(scorm),
    'scorm/imsmanifest.xml': '<manifest/>',
    'scorm/index.html': PAGE,
  };
  expect(await mark({ ...files, 'all.zip': zipped(files) })).toEqual({ names: [], skipped: [] });
});

const ZOE = code('Zoë');
const CUT = code('Ben').slice(0, -9);
const ROWS = [
  ['Name', 'Your code (HANGMAN-…)'],
  ['Zoë', wrap(ZOE, '\n')],
  ['Ben', CUT],
];
const CSV = ROWS.map((cells) => `"${cells.join('";"')}"\r\n`).join('');
const HIDDEN_ROW = `<row r="9" hidden="1"><c r="A9" t="inlineStr"><is><t>${ZOE}</t></is></c></row>`;

test.each([
  ['a.csv', CSV, 'row 3'],
  ['quiz-results.csv', CSV, 'row 3'],
  ['utf16.csv', Buffer.from(`\ufeff${CSV}`, 'utf16le'), 'row 3'],
  ['large.csv', `${CSV}${'x;y\r\n'.repeat(MEGABYTE / 4)}`, 'row 3'],
  ['a.xlsx', xlsx(ROWS), 'row 3'],
  ['filtered.xlsx', xlsx([['Cover']], { name: 'Form', rows: [[], [CUT]], xml: HIDDEN_ROW }), 'Form row 2'],
  ['a.ods', ods(ROWS), 'row 3'],
  ['a.docx', docx(['Codes', ZOE, CUT]), 'line 3'],
  ['a.odt', odt(`<text:p>${wrap(ZOE, '<text:soft-page-break/>')}</text:p><text:p>${CUT}</text:p>`), 'line 2'],
  ['a.eml', `Zo=C3=AB: ${wrap(ZOE, '=\r\n')} Ben: ${CUT}`, `line ${Math.ceil(ZOE.length / 50)}`],
  ['no extension', Buffer.from(`Zoë: ${ZOE}\rBen: ${CUT}`, 'latin1'), 'line 2'],
  ['week 3/pupil/onlinetext.html', `<p>${ZOE}</p>\n<p>See a.hangman-result: ${CUT}</p>`, 'line 2'],
])('%s gives its codes, and names the damaged one', async (name, content, place) => {
  expect(await mark({ [name]: content })).toEqual({ names: ['Zoë'], skipped: [`${name} ${place} damagedCodeOf`] });
});

test('a path of thousands of folders in a zip does no harm', async () => {
  const zip = zipped({ [`${'a/'.repeat(30_000)}a.hangman-result`]: resultFile('Ann') });
  expect(await mark({ 'class.zip': zip })).toEqual({ names: ['Ann'], skipped: [] });
});

test('the codes of one attempt merge as its files do', async () => {
  const full = code('Ann', RIGHT, { attempt: 'a' });
  const zip = zipped({ 'renamed.txt': code('An', ['f i g'], { attempt: 'a' }) });
  const files = {
    'a.txt': [code('Ann', ['f i g'], { attempt: 'a' }), full, full, code('Ben', ['f'])].join('\n'),
    'b.zip': zip,
  };
  const { names, skipped } = await mark(files);
  expect([names, skipped.sort()]).toEqual([
    ['Ann'],
    [
      'a.txt line 1 duplicate',
      'a.txt line 3 duplicate',
      'a.txt line 4 damagedCodeOf',
      'b.zip/renamed.txt line 1 duplicate',
    ],
  ]);
});

test('the commands take a zip and a responses file, and say where a damaged code is', () => {
  const folder = writeFolder({
    'class.zip': zipped({ 'Week-3.html': PAGE, 'a.txt': code('Ann') }),
    'form.xlsx': xlsx(ROWS),
  });
  const [zip, form] = ['class.zip', 'form.xlsx'].map((name) => path.join(folder, name));
  const reason = 'has a damaged code, probably from Ben; ask them to copy it again';
  expect(program().run(['homework', 'results', ASSIGNMENT_PATH, zip, form])).toMatchObject({
    status: 0,
    out: expect.stringContaining('2 pupils handed in'),
    err: expect.stringContaining(`Skipped: ${form}, row 3, ${reason}.`),
  });
  expect(JSON.parse(program().run(['homework', 'markbook', zip, form, '--json']).out)).toMatchObject({
    assignments: ['Week 3'],
    pupils: [
      { name: 'Ann', won: [2] },
      { name: 'Zoë', won: [2] },
    ],
    rejected: [{ file: form, row: 3, reason }],
  });
});

test('codes of version 1 still open', () => {
  const { out } = program().run(['homework', 'markbook', fixture('homework', 'code-1'), '--json']);
  expect(JSON.parse(out)).toEqual({
    assignments: ['Guess', 'Spell'],
    pupils: [{ name: 'Zoë', won: [1, 1], toPractise: ['élève'] }],
    rejected: [],
    warnings: [],
  });
});
