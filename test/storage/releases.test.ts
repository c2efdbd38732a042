/** What each release stored must open, whole, in every later one. The fixtures are never edited. */
import fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { viewOf } from '../../source/engine/view.ts';
import { userLists } from '../../source/game/catalog.ts';
import { addEntries } from '../../source/game/editing.ts';
import { practiceDealer } from '../../source/game/practice.ts';
import { waitingGames } from '../../source/game/progress.ts';
import { headlinesOf, reportOf, tablesOf } from '../../source/game/report.ts';
import { entryOf } from '../../source/words/entry.ts';
import { CONTROL, mutated } from '../drivers/mutate.ts';
import { fixture, program, scratch } from '../drivers/program.ts';
import { filesIn, newStore } from '../drivers/store.ts';

function storedBy(release) {
  const home = scratch();
  fs.cpSync(fixture('stored', release), home, { recursive: true });
  return program(home);
}

describe('the files of release 1.0.0', () => {
  test('give the settings, the lists and the hidden words', () => {
    const game = storedBy('1.0.0');
    expect(game.json('settings')).toMatchObject({
      name: 'Robin',
      difficulty: 'easy',
      rules: 'budget',
      lives: 9,
      list: 'custom',
      language: 'fr',
      accents: 'exact',
      picture: 'snowman',
      theme: 'high-contrast',
      animation: 'off',
    });
    expect(game.json('words').filter(({ builtIn }) => !builtIn)).toMatchObject([
      { name: 'custom', language: 'fr', count: 2 },
      { name: 'Woche 3', language: 'de', count: 2 },
      { name: 'uno', language: 'es', count: 1 },
    ]);
    expect(game.run('words export').out).toBe('quokka\tSmiles a lot\nice age\n');
    expect(game.run('words restore spider')).toMatchObject({ status: 0, err: 'Restored 1 word.\n' });
  });

  test('give the history of each player', () => {
    const game = storedBy('1.0.0');
    expect(game.json('stats')).toMatchObject({ played: 1, won: 0, bestScore: 23 });
    game.run('settings set name Sam');
    expect(game.json('stats')).toMatchObject({ played: 1, won: 1 });
    game.run('settings set name Player');
    expect(game.json('stats')).toMatchObject({ played: 2, averageScore: -9 });
    expect(game.run('practice').out).toContain('2 words left');
  });

  test('give the waiting rounds', () => {
    const game = storedBy('1.0.0');
    expect(game.run('play --continue').out).toContain("Lives: 7\nClue: Doce meses\nWord: a _ _\nWrong guesses: ['z']");
    game.run('settings set name Player');
    expect(game.run('play --continue').out).toContain('1 word still possible\nWord: a _ _ _ _ a _ _ _');
  });
});

const files = filesIn(fixture('stored', '1.0.0'));

test.each(Object.keys(files))('with a damaged %s, all can still be shown and saved', (name) => {
  fc.assert(
    fc.property(mutated(Buffer.from(files[name])), (bytes) => {
      const store = newStore({ ...files, [name]: bytes });
      store.home.prepareToPlay();
      const [settings, report] = [store.settings.get(), reportOf(store)];
      const games = [...waitingGames(store), practiceDealer(store, settings).next()].filter(Boolean);
      const shown = [
        Object.values(settings),
        userLists(store, 'en').map((list) => [list.name, list.language, list.entries().map(Object.values)]),
        games.map(({ origin, round }) => [origin.title, viewOf(round).pattern, viewOf(round).clue]),
        headlinesOf(report),
        tablesOf(report),
        store.home.takeNotices(),
      ];
      expect(shown.join()).not.toMatch(CONTROL);
      expect(addEntries(store, 'custom', 'en', [entryOf('fig')])).toHaveLength(1);
    }),
  );
});
