import { expect, test } from 'vitest';
import { drawQuest } from '../../source/game/lists/quest-words.ts';
import { program } from '../drivers/program.ts';
import { A_TO_Z } from '../drivers/rounds.ts';
import { newStore } from '../drivers/store.ts';

const { forks } = drawQuest(newStore(), { seed: 'abc', difficulty: 'easy', language: 'en' });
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
  expect(game.json('stats').quests).toMatchObject([{ seed: 'abc', difficulty: 'easy', words: 10 }]);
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
  const { out } = program().run(QUEST, `${winning(2).slice(0, -2)}${'5\n'.repeat(6)}`);
  expect(out).toMatch(/Choose: 5\nYou need \d more coins? for that\.\nChoose: /);
});

test.each([
  [['quest', '--continue', '--seed', 'a'], 2, '--seed'],
  [['quest', '--seed', ' '], 2, '--seed'],
  [['quest', '--language', 'ja'], 1, 'Japanese has none'],
])('%j is refused', (args, status, cause) => {
  expect(program().run(args)).toMatchObject({ status, out: '', err: expect.stringContaining(cause) });
});
