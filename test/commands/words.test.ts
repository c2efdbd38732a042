import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { docx, xlsx } from '../drivers/office.ts';
import { environment, fixture, LAUNCHER, program } from '../drivers/program.ts';
import { filesIn } from '../drivers/store.ts';

const wordsIn = (game, list) => game.json(`words show --list ${list}`).map(({ word }) => word);

test('words are added once, shown and removed', () => {
  const game = program();
  game.run(['words', 'add', 'quokka', 'ice age', '--clue', 'Guess']);
  expect(game.run('words add QUOKKA')).toMatchObject({
    status: 0,
    out: '',
    err: expect.stringContaining('already in'),
  });
  game.run(['words', 'remove', 'Ice Age']);
  expect(game.json('words show --list custom')).toEqual([
    { word: 'quokka', answer: 'quokka', clue: 'Guess', list: 'custom', level: null },
  ]);
  expect(wordsIn(game, 'all')).toContain('quokka');
});

test('a built-in word is hidden and restored, and the sizes follow', () => {
  const game = program();
  const size = () => game.json('words').find(({ name }) => name === 'animals').count;
  const all = wordsIn(game, 'animals');
  game.run(['words', 'remove', all[0]]);
  expect([wordsIn(game, 'animals'), size()]).toEqual([all.slice(1), all.length - 1]);
  game.run(['words', 'restore', all[0]]);
  expect([wordsIn(game, 'animals'), size()]).toEqual([all, all.length]);
});

test('a list is made, renamed and, once confirmed, deleted, and the setting follows it', () => {
  const game = program();
  const own = () =>
    game
      .json('words')
      .filter(({ builtIn }) => !builtIn)
      .slice(1);
  game.run('words create week --language French');
  game.run('settings set list week');
  game.run('words rename week term');
  expect(game.run('words delete term').status).toBe(2);
  expect([own(), game.json('settings').list]).toMatchObject([[{ name: 'term', language: 'fr' }], 'term']);
  game.run('words delete term --yes');
  expect([own(), game.json('settings').list]).toEqual([[], 'all']);
});

test('an import tells how it read the file, and each line that it skipped', () => {
  const game = program();
  const file = game.file('week.xlsx', xlsx([['Word', 'Clue'], ['cat', 'a pet'], [42], ['Cat']]));
  expect(game.run(['words', 'import', file, '--list', 'week'])).toEqual({
    status: 0,
    out: '',
    err: `Read 1 word as a spreadsheet; skipped 3.
Line 1: "Word, Clue" is a header.
Line 3: "42" has no letter to guess.
Line 4: "Cat" is a duplicate of line 2.
  Word  Clue
  cat   a pet
Added 1 word to week.
`,
  });
});

test.each(['txt', 'csv'])('a list goes through %s and standard input unchanged', (format) => {
  const game = program();
  game.run(['words', 'import', fixture('samples', 'weather.kvtml')]);
  game.run('words import - --list copy', game.run(`words export --list custom --format ${format}`).out);
  expect(game.json('words export --list copy')).toEqual([
    { word: 'arc-en-ciel', clue: 'Sept couleurs après la pluie' },
    { word: 'neige', clue: 'snow' },
  ]);
});

test('--replace makes a list equal to the file, and says what that changed', () => {
  const game = program();
  game.run('words import - --list pets', 'cat\tpurrs\ndog\tbarks\nemu');
  const next = 'fox\tsly\ndog\twags\ncat\tpurrs\n';
  expect(game.run('words import - --list pets --replace', next).err).toContain(
    `pets now has the file's 3 words: 1 added, 1 changed, 1 removed.\nAdded "fox".\nChanged "dog".\nRemoved "emu".\n`,
  );
  expect(game.run('words export --list pets').out).toBe(next);
  expect(game.run('words import - --list pets --replace', '42').status).toBe(1);
  const { out } = game.run('words import - --list pets --replace --json', 'cat\nhen');
  expect(JSON.parse(out)).toMatchObject({ added: 1, alreadyThere: 1, changed: 1, removed: 2 });
});

test('undo takes back the latest replacement or deletion, of any list or of one', () => {
  const game = program();
  game.run('words add quokka --clue Smiles');
  game.run('words import - --list pets', 'cat');
  expect(game.run('words import - --replace', 'Dear Sir').err).toContain('words undo');
  game.run('words import - --list pets --replace', 'dog');
  expect(game.run('words delete pets --yes').err).toContain('words undo');
  game.run('words undo');
  expect(wordsIn(game, 'pets')).toEqual(['dog']);
  game.run('words add emu');
  game.run('words undo --list custom');
  expect([game.run('words export').out, wordsIn(game, 'pets')]).toEqual(['quokka\tSmiles\nemu\n', ['dog']]);
  game.run('words undo');
  expect(wordsIn(game, 'pets')).toEqual(['cat']);
  expect(game.run('words undo')).toMatchObject({ status: 1, err: expect.stringContaining('nothing to undo') });
});

test('a Word table too large for the memory is refused before Node would abort', () => {
  const game = program();
  const file = game.file('big.docx', docx([Array.from({ length: 20_000 }, () => ['a', 'b'])]));
  const { status, stderr } = spawnSync(
    process.execPath,
    // The limit that Node reports includes the young generation, whose default size depends on Node's version.
    ['--max-old-space-size=128', '--max-semi-space-size=16', LAUNCHER, 'words', 'stats', file],
    { env: environment(game.home), encoding: 'utf8' },
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining('too large when unpacked')]);
});

test('export writes a file in the form of its name, and replaces one only with consent', () => {
  const game = program();
  game.run('words add été --clue chaud');
  const file = game.file('old.csv', 'mine');
  expect([game.run(['words', 'export', '--output', file]).status, fs.readFileSync(file, 'utf8')]).toEqual([2, 'mine']);
  expect(game.run(['words', 'export', '--output', file, '--yes'])).toMatchObject({ status: 0, out: '' });
  expect(fs.readFileSync(file, 'utf8')).toBe('\ufeffword,clue\nété,chaud\n');
});

test.each([
  [['--columns', '2 1'], 'a,b\nc,d', 'b\ta\nd\tc\n'],
  [['--separator', ' is '], 'a is b\nc is d', 'a\tb\nc\td\n'],
  [['--separator', '\\t'], 'a, b\tc', 'a, b\tc\n'],
])('%j is taken', (flags, text, exported) => {
  const game = program();
  game.run(['words', 'import', '-', ...flags], text);
  expect(game.run('words export').out).toContain(exported);
});

test.each(['words stats --list animals --sheet 2', 'words stats - --sheet 2', 'play --word fig --plain --sheet 2'])(
  '%s says that the flag was not used',
  (command) => {
    expect(program().run(command, 'fig').err).toContain('--sheet was not used');
  },
);

test('a file that cannot be used gets one sentence, and changes nothing', () => {
  const game = program();
  for (const [file, cause] of [
    [game.file('big.txt', 'cat\n'.repeat(5_300_000)), 'larger than 20 MB'],
    [game.file('a.bin', Buffer.alloc(99)), 'is a binary file'],
    [game.file('empty.txt', '\n'), 'no playable word'],
    [fixture('samples'), 'it is a folder'],
    [fixture('nowhere'), 'does not exist'],
  ]) {
    const err = expect.stringMatching(new RegExp(`^.*${cause}.*; .*\\.\n$`));
    expect(game.run(['words', 'import', file, '--list', 'new'])).toEqual({ status: 1, out: '', err });
  }
  expect(filesIn(game.home)).toEqual({});
});

test('sort prints, or writes back with the same line ends', () => {
  const game = program();
  const file = game.file('a.txt', '\ufeffpear\r\nfig\r\nPear\r\n');
  expect(game.run(['words', 'sort', file]).out).toBe('fig\npear\n');
  expect(game.run(['words', 'sort', file, '--write']).out).toBe('');
  expect(fs.readFileSync(file, 'utf8')).toBe('\ufefffig\r\npear\r\n');
});

test('stats describe a file', () => {
  const { run } = program();
  const figures = { count: 2, duplicates: 1, shortest: 'fig', longest: 'pear', averageLength: 3.5 };
  expect(JSON.parse(run('words stats - --json', 'pear\nfig\nFig').out)).toMatchObject(figures);
  expect(run('words stats -', 'pear\nfig').out).toMatch(/Mean length +3.5[^]*Words by length\n3 ■+ 1/);
});

test('columns line up for wide scripts', () => {
  const game = program();
  game.run('words import -', '猫猫\tcats\nhorse\ta horse');
  expect(game.run('words show --list custom').out).toBe('猫猫   cats\nhorse  a horse\n');
});

test('in Turkish, a word with a dotless i is no duplicate of one with a dot, in any case', () => {
  const game = program();
  const shown = (list) => game.json(`words show --list ${list}`).map(({ word }) => word);
  game.run(['words', 'import', game.file('a.txt', 'ılık\nilik\nILIK\nİLİK'), '--list', 'one']);
  game.run('words add ILIK ilik İLİK --list two --language tr');
  expect([shown('one'), shown('two')]).toEqual([
    ['ılık', 'ilik'],
    ['ILIK', 'ilik'],
  ]);
  game.run('words remove ilik --list two');
  expect(shown('two')).toEqual(['ILIK']);
});
