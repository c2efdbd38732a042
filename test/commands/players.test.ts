import { expect, test } from 'vitest';
import { program } from '../drivers/program.ts';

const WIN = 'f\ni\ng\n';

/** Ann has won a round of the list `week` and Ben, who is playing, has lost one. */
function family() {
  const game = program();
  game.run('words add fig --list week');
  game.run('settings set name Ann');
  game.run('play --list week', WIN);
  game.run('settings set name Ben');
  game.run('play --list week', '/resign\n');
  return game;
}

const rowsOf = (game) =>
  game.json('players').map(({ name, current, played }) => `${name} ${played}${current ? '*' : ''}`);

test('a new player starts with the current settings, and then has their own', () => {
  const { run, json } = program();
  for (const change of ['name Ann', 'lives 9', 'name Ben', 'theme mono']) run(`settings set ${change}`);
  expect(json('settings')).toMatchObject({ name: 'Ben', lives: 9, theme: 'mono' });
  expect(run('settings set name ANN').err).toBe('name is now Ann.\n');
  expect(json('settings')).toMatchObject({ name: 'Ann', lives: 9, theme: 'default' });
});

test('players lists them', () => {
  const game = family();
  expect(game.json('players')).toEqual([
    { name: 'Player', current: false, played: 0 },
    { name: 'Ann', current: false, played: 1 },
    { name: 'Ben', current: true, played: 1 },
  ]);
  expect(game.run('players').out).toMatch(/Ann +1 round\nBen +1 round +playing now\n$/);
});

test('--player holds for one run, with their settings, waiting rounds and figures', () => {
  const game = family();
  game.run('settings set lives 9');
  expect(game.run('play --list week --player ann', 'f\n').out).toContain('Lives: 6');
  expect(game.run('play --continue').err).toContain('No round is waiting');
  expect(game.run('play --continue --player Ann', 'i\ng\n').out).toContain('You won!');
  expect(game.run('practice --player Ann').out).toContain('No words to practise');
  game.run('daily --player Cy', '/resign\n');
  expect(game.json('stats --player Ann')).toMatchObject({ name: 'Ann', won: 2 });
  expect(game.json('stats --player Nobody')).toMatchObject({ name: 'Nobody', played: 0 });
  expect(rowsOf(game)).toEqual(['Player 0', 'Ann 2', 'Ben 1*', 'Cy 1']);
});

test('a renamed player and a renamed list keep their figures, practice words and waiting round', () => {
  const game = family();
  game.run('play --list week', 'f\n');
  game.run('players rename ben Benjamin');
  game.run('words rename week term');
  game.run('words create week');
  const { name, byCategory, highScores } = game.json('stats');
  expect([name, Object.keys(byCategory), highScores.map(({ player }) => player)]).toEqual([
    'Benjamin',
    ['term'],
    ['Ann', 'Benjamin'],
  ]);
  expect(game.run('play --continue').out).toContain('Word: f _ _');
  expect(game.run('practice').out).toContain('1 word left');
  game.run('settings set name Ben');
  expect(rowsOf(game)).toEqual(['Player 0', 'Ann 1', 'Benjamin 1', 'Ben 0*']);
});

test("a deleted player's figures go, and a new one of that name starts afresh", () => {
  const game = family();
  game.run('play --list week', 'f\n');
  expect(game.run('players delete Ben')).toMatchObject({ status: 2, err: expect.stringContaining('--yes') });
  expect(game.run('players delete Ben --yes').err).toBe('Deleted "Ben" and their 1 round. Player is playing now.\n');
  expect(game.json('stats').highScores.map(({ player }) => player)).toEqual(['Ann']);
  game.run('settings set name Ben');
  expect([rowsOf(game), game.run('play --continue').status]).toEqual([['Player 0', 'Ann 1', 'Ben 0*'], 1]);
});

test.each([
  ['players rename Ann BEN', 1, 'already a player called "Ben"'],
  ['players rename Zoe Zed', 1, 'no player called "Zoe"'],
  ['players delete Zoe --yes', 1, 'no player called "Zoe"'],
  [`play --player ${'x'.repeat(41)}`, 2, '--player cannot be'],
])('%s is refused, and changes nobody', (args, status, cause) => {
  const game = program();
  for (const name of ['Ann', 'Ben']) game.run(`settings set name ${name}`);
  expect(game.run(args)).toMatchObject({ status, err: expect.stringContaining(cause) });
  expect(rowsOf(game)).toEqual(['Player 0', 'Ann 0', 'Ben 0*']);
});
