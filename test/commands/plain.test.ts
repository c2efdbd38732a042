import { once } from 'node:events';
import { expect, test } from 'vitest';
import { program } from '../drivers/program.ts';

const TRANSCRIPT = `Word: _ _ _
Wrong guesses: []
Enter a letter: e
Wrong!

Word: _ _ _
Wrong guesses: ['e']
Enter a letter: ii
Your guess should be one alphabetical character.
Enter a letter: e
You already guessed that. Please try again.
Enter a letter: o
Wrong!

Word: _ _ _
Wrong guesses: ['e', 'o']
Enter a letter: i
Good guess!

Word: _ i _
Wrong guesses: ['e', 'o']
Enter a letter: f
Good guess!

Word: f i _
Wrong guesses: ['e', 'o']
Enter a letter: g
Good guess!

You won! The word was: fig
Score: 11 (letters 3, bonus 8)
`;

const lines = (text) => text.replaceAll(' ', '\n').replaceAll('+', ' ');

test.each(['\n', '\r\n'])('a budget round with %j line ends is exactly the promised text', (end) => {
  const input = 'e ii e o i f g'.replaceAll(' ', end);
  const run = program().run('play --word fig --rules budget --difficulty medium', input);
  expect(run).toEqual({ status: 0, out: TRANSCRIPT, err: '' });
});

test('a loss is no failure', () => {
  const { status, out } = program().run('play --word fig --rules budget', lines('a b c d e f'));
  expect(status).toBe(0);
  expect(out).toMatch(/\n\nYou ran out of guesses! The word was: fig\nScore: -13 \(letters -13, bonus 0\)\n$/);
});

test('other rules add the picture and the lives, and a screen reader gets no picture', () => {
  expect(program().run('play --word fig', 'z').out).toMatch(/O\n[^]*==\+=+\nLives: 5\nWord: _ _ _\n/);
  const spoken = program(undefined, { INK_SCREEN_READER: 'true' }).run('play --word fig', 'z');
  expect(spoken.out).toMatch(/^Lives: 6\nWord: _ _ _\n/);
});

test('every command of a round works', () => {
  const game = program();
  const args = ['play', '--list', game.file('a.txt', 'año\tDoce meses'), '--language', 'es'];
  const { out } = game.run(args, lines('/help /oops /clue /best /special /special+1 /letter /word+añe /word+año'));
  expect(out).toMatch(
    /\/resign[^]*no such command[^]*Clue: Doce meses[^]*Try \w: [^]*1 ñ[^]*Word: a ñ _[^]*Wrong![^]*You won!/,
  );
});

test('a guess that cannot be right is free, and a clue does not show its answer', () => {
  const game = program();
  const args = ['play', '--list', game.file('a.txt', 'because\tLate because of the bus'), '--difficulty', 'easy'];
  const { out } = game.run(args, lines('/word+bus ж /word+because'));
  expect(out).toMatch(/Clue: Late ___ of the bus[^]*has 7 letters[^]*another alphabet[^]*bonus 6\)/);
});

test('input that ends early fails, and the round can be continued', () => {
  const game = program();
  game.run('words add fig');
  expect(game.run('play --list custom', lines('f z'))).toMatchObject({
    status: 1,
    err: expect.stringContaining('--continue'),
  });
  expect(game.run('play --continue', lines('i g')).out).toMatch(/Word: f _ _\nWrong guesses: \['z'\][^]*You won!/);
  expect(game.json('stats')).toMatchObject({
    played: 1,
    won: 1,
    bestScore: 14,
    averageScore: 14,
    currentStreak: 1,
    bestStreak: 1,
  });
  expect(game.run('stats').out).toMatch(/Won +1 \(100%\)[^]*Wins by misses[^]*High scores/);
});

test('a new round says that the waiting one is given up, and practice then has its word', () => {
  const game = program();
  game.run('words add fig');
  expect(game.run('practice').out).toContain('No words to practise');
  game.run('play --list custom', 'z');
  expect(game.run('play --list custom', lines('f i g')).err).toContain('counts as given up');
  expect(game.run('practice', lines('f i g')).out).toMatch(/^Practice: 1 word left[^]*You won!/);
});

test('flags hold for one run, and a chosen word or date does not count', () => {
  const game = program();
  expect(game.run('play --word a --difficulty hard --lives 2', 'a').out).toMatch(/Lives: 2[^]*Score: 21/);
  expect(game.run('daily --date 2026-12-25', '/resign').out).toMatch(/^Daily #1090\n[^]*Rumpelstiltskin/);
  expect([game.json('settings').difficulty, game.json('stats').played]).toEqual(['medium', 0]);
});

test('an evil round shows the words still possible', () => {
  const game = program();
  const { out } = game.run(['play', '--rules', 'evil', '--list', game.file('a.txt', 'cat\ndog')], lines('a d o g'));
  expect(out).toMatch(/2 words still possible[^]*Wrong![^]*1 word still possible[^]*You won! The word was: dog/);
});

test("a daily word's result has the computer's misses, before the line to share", () => {
  const { run } = program();
  expect(run('daily --date 2026-12-20', '/resign').out).toMatch(
    /\nScore: .*\nThe computer needed \d+ miss(es)?\.\nHangman Daily #1085 \(en\) lost\n$/,
  );
  expect(run('play --word dragon', '/resign').out).not.toContain('computer');
});

test('a daily word that was left midway waits through other words', () => {
  const game = program();
  game.run('daily', 'q');
  game.run('words add fig');
  expect(game.run('play --list custom', lines('f i g')).err).toBe('');
  expect(game.json('stats')).toMatchObject({ played: 1, won: 1 });
  expect(game.run('daily', 'q').out).toContain('You already guessed that');
});

test('two copies at one daily word count as one attempt', async () => {
  const game = program();
  const first = game.start('daily');
  await once(first.child.stdout, 'data');
  const [, answer] = /The word was: (.*)/.exec(game.run('daily', '/resign\n').out);
  first.child.stdin.end(`/word ${answer}\n`);
  expect(await first.ended).toMatchObject({
    out: expect.stringMatching(/You won![^]*\(en\) lost\n$/),
    err: expect.stringContaining('finished in another window'),
  });
  expect(game.json('stats')).toMatchObject({ played: 1, won: 0, dailyStreak: 0 });
});

test('a word removed from its list leaves practice', () => {
  const { run } = program();
  run('words add recieve --list spelling');
  run('play --list spelling', '/resign\n');
  expect(run('practice').out).toContain('1 word left');
  run('words remove recieve');
  expect(run('practice').out).toContain('No words to practise');
});
