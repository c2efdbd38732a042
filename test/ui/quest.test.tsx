import { expect, test } from 'vitest';
import { advance, nextStep } from '../../source/game/modes/driver.ts';
import { drawQuest, loadWaitingQuest, newQuest } from '../../source/game/modes/quest-start.ts';
import { openApp } from '../drivers/app.tsx';
import { openQuest, playSteps, questSetup } from '../drivers/quest.ts';
import { newStore, reopened } from '../drivers/store.ts';

const WORD = ['enter', 'fig', 'enter'];
const TO_SHOP = [...WORD, ...WORD];
const SIZES = [
  { columns: 40, rows: 10 },
  { columns: 80, rows: 24 },
];

test('the menu starts a quest at the chosen difficulty, or from a seed', async () => {
  const app = openApp();
  await app.choose('Quest');
  await app.press('right');
  await app.choose('Play a friend');
  expect(await app.press('enter')).toContain('Type a seed of 1 to 60 characters');
  const fork = await app.press('abc', 'enter');
  expect(fork).toMatch(/Word 1 of 10 ♥ 18 \$ 4 Score 0.*The evil host's rule for word 10: .*Which way\?/);
  await app.press('escape');
  expect(await app.choose('Continue')).toBe(fork);
});

test.each(SIZES)(
  'hearts, coins and charms stay in view, and a charm says what it did, at $columns columns',
  async (size) => {
    const app = openApp({ ...size, open: openQuest() });
    expect(await app.press(...TO_SHOP)).toMatch(/Shop ♥ 5 \$ 20 Score 12.*❯ Umbrella.*Your first/);
    await app.press('enter');
    expect(await app.choose('Go on')).toMatch(/Word 3 of 10 ♥ 5 \$ 12.*Umbrella/);
    expect(await app.press('enter', 'e')).toMatch(/♥ 5 \$ 12.*Umbrella.*There is no e\. Umbrella: \+1 heart/);
    expect(await app.press('a')).toContain('♥ 4');
    expect(await app.press('?')).toContain('Umbrella: Your first wrong vowel');
  },
);

test('an Enter too many in the shop buys nothing more', async () => {
  const app = openApp({ open: openQuest() });
  expect(await app.press(...TO_SHOP, 'enter', 'enter')).toMatch(/Word 3 of 10 ♥ 5 \$ 12/);
});

test('a hidden topic shows neither at the fork nor on the board', async () => {
  const open = (store) => {
    const game = newQuest(store, drawQuest(store, { seed: 'abc', difficulty: 'medium', language: 'en', stake: 3 }));
    return { game, step: nextStep(store, game) };
  };
  const app = openApp({ open });
  expect(await app.press()).toMatch(/Hidden topic.*Hidden topic/);
  expect(await app.press('enter')).toContain('Hidden topic');
});

test('the shop says how many coins are lacking, and sells nothing', async () => {
  const app = openApp({ open: openQuest() });
  const badly = ['down', 'enter', 'zmelon', 'enter'];
  await app.press(...badly, ...badly, 'enter');
  expect(await app.choose('Heart')).toMatch(/♥ 3 \$ 0.*You need 3 more coins/);
});

test('the ending shows the path and the best, and shares only on its key', async () => {
  const app = openApp({ open: openQuest() });
  for (let shop = 0; shop < 4; shop++) await app.press(...TO_SHOP).then(() => app.choose('Go on'));
  expect(await app.press(...WORD)).toContain('I never lie');
  expect(await app.press('enter')).toMatch(/The evil host.*2 words still possible/);
  expect(await app.press('o')).toContain('1 word still possible');
  const line = `Hangman Quest abc (medium, en) ${'🟩'.repeat(9)}🟨 10/10 · 164 points`;
  const ending = await app.press('pu', 'enter');
  expect(ending).toMatch(
    /You beat the evil host!.*94 coins left: \+107.*164 points.*Stake 2 of 5 is now open.*best quest so far.*★★ up 3/,
  );
  expect([ending, app.terminal.clipboard]).toEqual([expect.stringContaining(line), '']);
  await app.press('s');
  expect(app.terminal.clipboard).toBe(line);
  expect(await app.press('h')).toContain('Stake 2: The host has two rules');
});

test('a loss invites another try, and Statistics keeps the quest', async () => {
  const app = openApp({ open: openQuest() });
  expect(await app.press(...WORD, 'enter', 'abcde')).toContain('No hearts left');
  expect(await app.press('escape')).toMatch(/You won 1 word\. Can you get further\?.*★★★ fig 6 ✗ fig 0.*Enter again/);
  expect(await app.press('enter')).toMatch(/Word 1 of 10 ♥ 30/);
  await app.press('escape');
  await app.choose('Statistics');
  expect(await app.press('left')).toContain('Best quests Stake Score Words Stars Seed Medium 1 6 1 3 abc');
});

test('the next start shows the same board', async () => {
  const first = openApp({ open: openQuest() });
  await first.press(...TO_SHOP, 'enter');
  await first.choose('Go on');
  const board = await first.press('enter', 'fe');
  expect(await openApp({ store: reopened(first.store) }).choose('Continue')).toBe(board);
});

test('the command line asks before it gives up a waiting quest', async () => {
  const open = (store) => {
    playSteps(store, newQuest(store, questSetup()), 0, '=fig');
    return { quest: questSetup({ hearts: 9 }) };
  };
  expect(await openApp({ open }).choose('Go on with word 2')).toContain('Word 2 of 10 ♥ 5');
  expect(await openApp({ open }).choose('Give it up')).toContain('Word 1 of 10 ♥ 9');
});

test('the smallest window shows every miss', async () => {
  const app = openApp({ columns: 40, rows: 10, open: openQuest({ hearts: 30 }) });
  expect(await app.press('enter', 'abcdehjklmnopqrstuvwxyz')).toContain('abcdehjklmnopqrstuvwxyz');
});

test('the smallest window says which shop is the last', async () => {
  const app = openApp({ columns: 40, rows: 10, open: openQuest() });
  const isLast = [];
  for (let shop = 0; shop < 4; shop++) {
    isLast.push((await app.press(...TO_SHOP)).includes('Last shop'));
    await app.choose('Go on');
  }
  expect(isLast).toEqual([false, false, false, true]);
});

/** Returns an `open` option for a quest that has been played for some steps. */
const openAfter =
  (options, ...steps) =>
  (store) => {
    const game = playSteps(store, newQuest(store, questSetup(options)), ...steps);
    return { game, step: nextStep(store, game) };
  };

/** Returns an `open` option for the third word, `melon`, with some charms. */
const openWithCharms =
  (...charms) =>
  (store) => {
    const start = playSteps(store, newQuest(store, questSetup({ heartStep: 5 })), 0, '=fig', 0, '=fig');
    const bought = charms.map((charm) => ({ kind: 'choice', option: { code: 'buyCharm', charm, price: 0, lacks: 0 } }));
    const game = playSteps(store, { ...start, moves: [...start.moves, ...bought] }, 0, 1);
    return { game, step: nextStep(store, game) };
  };

test.each(SIZES)('the board shows the score adding up, at $columns columns', async (size) => {
  const app = openApp({ ...size, open: openWithCharms('domino') });
  expect(await app.press('me')).toMatch(/e is there once \+2.*Combo 2 3 points × 1 = 3/);
  expect(await app.press('l')).toMatch(/Domino: multiplier \+1\..*Combo 3 6 points × 2 = 12/);
  expect(await app.press('z')).toContain('Combo 0 6 points × 2 = 12');
  expect(await app.press('on')).toMatch(/♥ 6 \$ \d+ Score 18.*9 points × 2 = 18.*Your score earns 2 hearts!/);
});

test('the board says what the next heart takes, and what solving pays', async () => {
  const app = openApp({ open: openWithCharms() });
  expect(await app.press('m')).toContain('Heart in 4 points · Solve now: +2 coins');
  expect(await app.press('enter', 'melon', 'enter')).toMatch(/1 point.*Solving pays 2 coins\./);
});

test("the review of a quest's word has no other score than the board's, and does not advise naming it", async () => {
  const app = openApp({ columns: 80, rows: 60, open: openWithCharms() });
  const review = await app.press('melon', 'tab');
  expect(['Skill', 'Score', 'not one miss'].map((text) => review.includes(text))).toEqual([true, false, true]);
});

test('letters that a charm crossed out are not listed as missed', async () => {
  const app = openApp({ open: openWithCharms('broom') });
  expect(await app.press()).not.toContain('Missed');
  expect(await app.press('z')).toContain('Missed z Crossed out r t');
});

test('the clue is bought only after its cost has been told', async () => {
  const app = openApp({ open: openQuest({ coins: 5 }) });
  expect(await app.press('enter')).toContain('Tab offers the clue, at a price');
  expect(await app.press('tab', 'enter')).toContain('4 coins, a star and a third of your final score');
  expect(await app.press('enter')).toMatch(/\$ 5.*Stuck\?/);
  expect(await app.press('tab', 'enter', 'down', 'enter')).toMatch(/\$ 1.*A fruit/);
});

test('a clue that the player cannot pay for says so', async () => {
  const app = openApp({ open: openQuest({ coins: 1 }) });
  expect(await app.press('enter', 'tab', 'enter')).toContain('not have enough coins');
});

test('giving up asks first, and Enter alone goes on', async () => {
  const app = openApp({ open: openQuest() });
  expect(await app.press('enter', 'tab', 'end', 'enter')).toContain('This ends the whole quest');
  expect(await app.press('enter')).toContain('Enter solve');
  expect(await app.press('tab', 'end', 'enter', 'down', 'enter')).toContain('You gave up');
});

test.each(SIZES)(
  "the host's rules stand on the map, in the shop and at its door, at $columns columns",
  async (size) => {
    const options = { hostRules: ['doubleMiss', 'thief'] };
    const rules = /A miss costs two hearts\..*It steals the first charm you buy\./;
    expect(await openApp({ ...size, open: openAfter(options) }).press()).toMatch(rules);
    const app = openApp({ ...size, open: openAfter(options, 0, '=fig', 0, '=fig') });
    expect(await app.press()).toMatch(rules);
    await app.press('enter');
    await app.choose('Go on');
    for (let shop = 1; shop < 4; shop++) await app.press(...TO_SHOP).then(() => app.choose('Go on'));
    expect(await app.press(...WORD)).toMatch(rules);
    expect(await app.press('enter', 'a')).toMatch(/♥ 3.*✗Umbrella.*The host takes 1 more heart\./);
  },
);

test('the shop says which charm the host will stop', async () => {
  const shopWith = (hostRules) => openApp({ open: openAfter({ hostRules }, 0, '=fig', 0, '=fig') }).press();
  expect(await shopWith(['thief'])).toContain('It will not work against the host');
  expect(await shopWith(['fog'])).not.toContain('It will not work against the host');
});

test('a new quest from the menu asks before it gives up the waiting one', async () => {
  const app = openApp({ open: openAfter({}, 0, '=fig') });
  await app.press('escape');
  expect(await app.choose('Quest', "Today's quest")).toContain('Give it up and start another?');
  await app.press('enter');
  expect(loadWaitingQuest(app.store).setup.seed).toBe('abc');
  await app.choose("Today's quest", 'Give it up');
  expect(loadWaitingQuest(app.store).setup.seed).toMatch(/^daily-\d+$/);
});

test('after a win the menu asks for the stake, and offers only the open ones', async () => {
  const store = newStore();
  const toShop = [0, '=fig', 0, '=fig', 0];
  advance(store, playSteps(store, newQuest(store, questSetup()), ...Array(4).fill(toShop).flat(), 0, '=fig', 'o u p'));
  const app = openApp({ store });
  const stakes = await app.choose('Quest', 'Start a quest');
  expect([stakes, stakes.includes('Stake 3')]).toEqual([
    expect.stringMatching(/Stake 1 Your best: .*❯ Stake 2 The host has two rules/),
    false,
  ]);
  await app.press('enter');
  expect(loadWaitingQuest(store).setup.stake).toBe(2);
});

test('in the smallest window, the shortened introduction keeps its lines apart', async () => {
  const app = openApp({ columns: 40, rows: 10, open: openQuest() });
  await app.press(...WORD, 'escape');
  expect(await app.choose('Quest')).toMatch(/Win ten words before your hearts run out\. Hits.*….*Go on with word 2/);
});

test('the first fork and the board fit a narrow window of any height', async () => {
  const app = openApp({ settings: { difficulty: 'medium' } });
  await app.choose('Quest', 'Start');
  for (const keys of [[], ['enter']]) {
    await app.press(...keys);
    for (let rows = 10; rows <= 30; rows++) {
      await app.resize(keys.length > 0 ? 40 : 45, rows);
      expect(app.overflows(), app.frame()).toEqual([]);
    }
  }
});
