import { expect, test } from 'vitest';
import { dailySeed } from '../../source/engine/quest/seeds.ts';
import { drawQuest } from '../../source/game/modes/quest-start.ts';
import { today } from '../../source/game/today.ts';
import { program } from '../drivers/program.ts';
import { A_TO_Z } from '../drivers/rounds.ts';
import { newStore } from '../drivers/store.ts';

const { forks } = drawQuest(newStore(), { seed: 'abc', difficulty: 'easy', language: 'en', stake: 1 });
const QUEST = 'quest --seed abc --difficulty easy';
/** The lines that win the first words by their first paths, and go on at each shop. */
const winning = (count) =>
  forks
    .slice(0, count)
    .map(([{ word }], at) => `1\n/word ${word}\n${at % 2 ? '1\n' : ''}`)
    .join('');

test('a whole quest in plain mode', () => {
  const game = program();
  const { status, out } = game.run(QUEST, winning(9) + A_TO_Z.join('\n'));
  expect(out).toMatch(
    /^Quest abc\n[^]*\n1 .*\n2 .*\nChoose: 1\n[^]*\n1 Go on\n2 .*\n3 .*\n4 .*\n5 A heart, 3 coins\nChoose: /,
  );
  expect([status, out.trim().split('\n').at(-1)]).toEqual([0, 'Quest complete: 10 of 10 words']);
  expect(game.json('stats').quests).toMatchObject([
    { seed: 'abc', difficulty: 'easy', words: 10, stake: 1, score: Number(/final score is (\d+)/.exec(out)[1]) },
  ]);
  expect(out).toContain('Stake 2 of 5 is now open.');
  expect(game.run('quest --difficulty easy --stake 2').out).toMatch(/Stake 2: The host has two rules/);
  expect(program().run(QUEST, winning(9) + A_TO_Z.join('\n')).out).toBe(out);
});

test('input that ends leaves the quest waiting', () => {
  const game = program();
  expect(game.run(QUEST, winning(3))).toMatchObject({ status: 1, err: expect.stringContaining('quest --continue') });
  const { status, out } = game.run('quest --continue', '2\n/resign\n');
  expect([status, out]).toEqual([0, expect.stringMatching(/^Quest abc\n[^]*\nQuest over: 3 of 10 words\n$/)]);
  expect(game.run('quest --continue')).toMatchObject({
    status: 1,
    err: expect.stringContaining('No quest is waiting'),
  });
});

test('what cannot be afforded is refused, and the shop asks again', () => {
  const { out } = program().run(QUEST, `${winning(2).slice(0, -2)}${'5\n'.repeat(12)}`);
  expect(out).toMatch(/Choose: 5\nYou need \d more coins? for that\.\nChoose: /);
});

test('on medium /clue buys the clue, and the lines show the score adding up', () => {
  const options = { seed: 'abc', difficulty: 'medium', language: 'en', stake: 1 };
  const [[, { word, clue }]] = drawQuest(newStore(), options).forks;
  const lines = `2\n${word[0]}\n/best\n/clue\n/word ${word}\n1\n/clue\n`;
  const { out } = program().run('quest --seed abc --difficulty medium', lines);
  const [before, after] = out.split('Enter a letter: /clue');
  expect(before).toMatch(
    /The evil host's rule for word 10: [^]*For sale: \/clue, for 4 coins[^]*Combo 1, points (\d), multiplier 1/,
  );
  expect([before.includes(clue), after.includes(`Clue: ${clue}`)]).toEqual([false, true]);
  expect(out).toMatch(/only hint for sale[^]*\nScore: (\d) \(letters \1, bonus 0\)\n[^]*not have enough coins/);
});

test('the daily quest is the same whatever the difficulty, goes on where it waits, and counts once', () => {
  const game = program();
  game.run('settings set difficulty hard');
  const { out } = game.run('quest --daily', '1\nq\n');
  expect([out.split('\n')[0], out]).toEqual([
    `Quest ${dailySeed(today())}`,
    program().run('quest --daily', '1\nq\n').out,
  ]);
  expect(game.run('quest --daily', '/resign\n').out).toMatch(/Word 1 of 10[^]*Quest over/);
  expect(game.run('quest --daily', '1\n/resign\n').out).toContain('so it sets no record');
  expect(game.json('stats').quests).toMatchObject([{ difficulty: 'medium' }]);
});

test.each([
  [['quest', '--stake', '6'], 2, '--stake'],
  [['quest', '--stake', '2'], 1, 'win a quest at stake 1 first'],
  [['quest', '--daily', '--seed', 'a'], 2, 'leave out --seed'],
  [['quest', '--daily', '--difficulty', 'easy'], 2, 'leave out --difficulty'],
  [['quest', '--continue', '--daily'], 2, '--daily'],
  [['quest', '--continue', '--seed', 'a'], 2, '--seed'],
  [['quest', '--seed', ' '], 2, '--seed'],
  [['quest', '--language', 'ja'], 1, 'Japanese has none'],
])('%j is refused', (args, status, cause) => {
  expect(program().run(args)).toMatchObject({ status, out: '', err: expect.stringContaining(cause) });
});
