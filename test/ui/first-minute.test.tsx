/** A new player's first rounds: the words' language, gentle words, a loss, and choices that stay in their mode. */
import { describe, expect, test } from 'vitest';
import { pickGentleEntry } from '../../source/game/lists/gentle-words.ts';
import { createPool } from '../../source/game/lists/pool.ts';
import { listTopics } from '../../source/game/lists/topics.ts';
import { loadWaitingQuest } from '../../source/game/modes/quest-start.ts';
import { loadWaitingSprint } from '../../source/game/modes/sprint.ts';
import { loadTranslate } from '../../source/messages/catalogues.ts';
import { loadCategories } from '../../source/storage/built-in.ts';
import { builtInLanguages } from '../../source/storage/languages.ts';
import { openApp } from '../drivers/app.tsx';
import { newStore, reopened } from '../drivers/store.ts';

const es = loadTranslate('es');
const waitingRound = (store) => store.rounds.waiting()[0];
const win = (app) => app.press('enter', waitingRound(app.store).setup.words[0], 'enter');
const isEveryday = (word, language = 'en') =>
  loadCategories(language).some(({ entries }) =>
    entries.some((entry) => entry.word === word && entry.familiarity === 'everyday'),
  );

function lose(app) {
  const { words, lives } = waitingRound(app.store).setup;
  const misses = Array.from('qzxjvwkfybghmpdculnrst').filter((letter) => !words[0].toLowerCase().includes(letter));
  return app.press(misses.slice(0, lives).join(''));
}

describe("the words' language", () => {
  const openInSpanish = (store) => openApp({ store, settings: { interface: 'es' }, t: es });

  test.each([
    [['menu-play-label'], waitingRound],
    [['menu-topics-label', 'Animales'], waitingRound],
    [['menu-daily-label'], waitingRound],
    [['menu-moreGames-label', 'moreGames-evil-label'], waitingRound],
    [['menu-quest-label', 'quest-start'], loadWaitingQuest],
    [['menu-moreGames-label', 'sprint-title', 'sprint-start'], loadWaitingSprint],
  ])("is the menus' for a new player: %j", async (rows, findGame) => {
    const app = openInSpanish();
    await app.choose(...rows.map((row) => (row.includes('-') ? es(row) : row)));
    expect(findGame(app.store).setup.language).toBe('es');
    expect(reopened(app.store).settings.get().language).toBe('en');
  });

  test('stays as it was chosen, until the settings are reset', () => {
    const { store } = openApp({ settings: { interface: 'es', language: 'en' }, t: es });
    expect(store.settings.get().language).toBe('en');
    store.settings.reset();
    store.settings.set({ interface: 'es' });
    expect(store.settings.get().language).toBe('es');
  });

  test('stays English for a player who has stars in English, but not for the next player', async () => {
    const first = openApp();
    await first.choose('Play');
    await win(first);
    const { store } = openInSpanish(reopened(first.store));
    expect(listTopics(store)[0]).toMatchObject({ list: { language: 'en' }, won: 1 });
    store.settings.set({ name: 'Ana' });
    expect(store.settings.get().language).toBe('es');
  });
});

describe('gentle words', () => {
  test('come with their clue until three are won, at the same difficulty', async () => {
    const app = openApp();
    await app.choose('Play');
    for (const finish of [win, lose, win, win]) {
      const { setup } = waitingRound(app.store);
      expect(setup).toMatchObject({ difficulty: 'medium', lives: 6, freeClue: true });
      expect(setup.words[0]).toSatisfy((word) => isEveryday(word) && word.length <= 6);
      await finish(app);
      await app.press('enter');
    }
    expect(await app.press()).toContain('Need a clue?');
  });

  test.each([{ settings: { difficulty: 'hard' } }, { words: ['fig: Not a pear'] }])(
    'are not dealt with %j',
    async (options) => {
      const app = openApp(options);
      await app.choose('Play');
      expect(waitingRound(app.store).setup.freeClue).toBe(false);
    },
  );

  test.each(builtInLanguages())('last for twenty rounds in %s', (language) => {
    const store = newStore();
    const pool = createPool(store, store.players.current().id, { settingOverrides: { language } });
    const dealt = new Set();
    for (let round = 0; round < 20; round++) dealt.add(pickGentleEntry(pool, dealt).word.toLowerCase());
    expect(dealt.size).toBe(20);
  });
});

describe('a loss', () => {
  test('encourages, shows no negative score, and offers an easier game on one key', async () => {
    const app = openApp({ words: ['apple'] });
    await app.choose('Play');
    const result = await app.press('pzqxjvw');
    expect(result).toMatch(/Good try! Letters found: 2 of 5\..*Press ← for an easier game/);
    expect(result).not.toMatch(/Score|☆/);
    expect(await app.press('left')).toMatch(/Easy.*Type a letter/);
    expect(app.store.settings.get().difficulty).toBe('easy');
    expect(await lose(app)).toContain('A tricky word!');
    expect(await app.press('left')).not.toMatch(/easier|Type a letter/);
  });

  test('in a topic makes only the topics easier', async () => {
    const app = openApp();
    await app.choose('Topics', 'Space');
    await lose(app);
    expect(await app.press('left')).toMatch(/Easy.*Space/);
    expect(await app.press('escape')).toContain('[Easy]');
    expect(await app.press('escape')).toContain('All words · Medium');
  });

  test('of the daily word offers no easier game', async () => {
    const app = openApp();
    await app.choose('Daily word');
    expect(await lose(app)).toSatisfy((frame) => frame.includes('A tricky word!') && !frame.includes('easier'));
  });
});

describe('a choice made for one mode', () => {
  const SCREENS = [['Quest'], ['Topics'], ['More games', 'Sprint']];
  const readDifficulty = async (store, rows) => /\[(\w+)\]/.exec(await openApp({ store }).choose(...rows))[1];

  test.each(SCREENS.map((rows) => [rows]))('stays with %j, also in the next run', async (chosenRows) => {
    const app = openApp();
    await app.choose(...chosenRows);
    await app.press('right');
    expect(app.store.settings.get().difficulty).toBe('medium');
    for (const rows of SCREENS) {
      expect(await readDifficulty(reopened(app.store), rows)).toBe(rows === chosenRows ? 'Hard' : 'Medium');
    }
    app.store.settings.reset();
    expect(await readDifficulty(reopened(app.store), chosenRows)).toBe('Medium');
  });

  test.each(SCREENS.map((rows) => [rows]))('follows the setting in %j until it is made', async (rows) => {
    expect(await openApp({ settings: { difficulty: 'easy' } }).choose(...rows)).toContain('[Easy]');
  });

  test('is not passed on to a new player', async () => {
    const app = openApp();
    await app.choose('Quest');
    await app.press('right');
    app.store.settings.set({ name: 'Ana' });
    expect(await app.press('x')).toContain('[Medium]');
    app.store.settings.set({ name: 'Player' });
    expect(await app.press('x')).toContain('[Hard]');
  });

  test('counts as not made if it is damaged', async () => {
    const store = newStore();
    store.players.set({ modeChoices: { quest: { difficulty: 'brutal' }, topics: 7 } });
    expect(await readDifficulty(store, ['Quest'])).toBe('Medium');
  });

  test('of a topic leaves Play with its list, and Continue goes on with the topic', async () => {
    const first = openApp();
    await first.choose('Topics');
    await first.press('right');
    await first.choose('Animals');
    expect(await first.press('e', 'escape', 'escape')).toContain('All words · Medium');
    const app = openApp({ store: reopened(first.store) });
    await app.choose('Continue');
    await win(app);
    await app.press('enter');
    expect(waitingRound(app.store)).toMatchObject({ origin: { deck: 'en/animals/hard' } });
    await app.press('escape');
    expect(await app.choose('Topics')).toContain('❯ Animals');
  });

  test("of Play's list leaves Evil hangman with the dictionary, also after Continue", async () => {
    const first = openApp({ settings: { list: 'animals' } });
    expect(await first.choose('More games', 'Evil')).toMatch(/\d,\d{3} words still possible/);
    await first.press('e');
    const app = openApp({ store: reopened(first.store) });
    await app.choose('Continue');
    await app.press('tab', 'end', 'enter');
    expect(await app.press('enter')).toMatch(/Type a letter/);
    expect(waitingRound(app.store).origin.listId).toBe('dictionary');
  });
});
