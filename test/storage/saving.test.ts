/** Each kind of save, with something going wrong before each of its steps in turn. */

import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { openAssignment } from '../../source/game/classroom/assignments.ts';
import { readWeek } from '../../source/game/classroom/marking.ts';
import { addEntries, setHidden } from '../../source/game/lists/editing.ts';
import { advance, makeRoundMove } from '../../source/game/modes/driver.ts';
import { openHomeworkGame } from '../../source/game/modes/homework.ts';
import { RESULT_FILE } from '../../source/homework/files.ts';
import { readHomeworkFile } from '../../source/storage/classroom/homework-files.ts';
import { replaceFile } from '../../source/storage/files.ts';
import { createEntry } from '../../source/words/entry.ts';
import { setHomework } from '../drivers/classroom.ts';
import { ageLock, atEachStep, intercepted, systemError } from '../drivers/disk.ts';
import { noticesOf, refusalOf } from '../drivers/problems.ts';
import { scratch } from '../drivers/program.ts';
import { beginRound, dealer, result } from '../drivers/rounds.ts';
import { filesIn, newStore, readHistoryLines, readStoredLines, reopened, storeWith } from '../drivers/store.ts';

/** How to save a word in each of the files that copies share, and how to find all that were saved. */
const SAVES = {
  'a list': {
    save: (store, word) => addEntries(store, 'custom', 'en', [createEntry(word)]),
    saved: (store) => readStoredLines(store.home.folder),
  },
  'a new list': {
    save: (store, word) => addEntries(store, 'week', 'en', [createEntry(word)]),
    saved: (store) => store.words.get().lists.flatMap(({ id }) => store.words.list(id).entries),
  },
  'the hidden words': {
    save: (store, word) => setHidden(store, 'en', [word], true),
    saved: (store) => store.words.hidden().map((key) => key.slice(3)),
  },
  'the settings': {
    save: (store, name) => store.settings.set({ name }),
    saved: (store) => store.players.all().flatMap(({ name }) => (name === 'Player' ? [] : name)),
  },
  'the history': {
    save: (store, player) => store.history.append(result({ id: player, player })),
    saved: (store) => [...store.history.forAllKeys('tally').keys()],
  },
};

describe.each(Object.entries(SAVES))('saving %s', (_, { save, saved }) => {
  test('loses nothing that another copy saves during a long pause', () => {
    const steps = atEachStep((run) => {
      const store = newStore();
      const meanwhile = () => {
        ageLock(store);
        save(reopened(store), 'quick');
      };
      run(meanwhile, () => save(store, 'slow'));
      expect(saved(reopened(store)).toSorted()).toEqual(['quick', 'slow']);
    });
    expect(steps).toBeGreaterThan(5);
  });

  test('leaves the old state or the new one at a kill', () => {
    atEachStep((run) => {
      const store = newStore();
      save(store, 'old');
      let left;
      run(
        () => (left = newStore(filesIn(store.home.folder))),
        () => save(store, 'new'),
      );
      ageLock(left);
      save(left, 'next');
      expect(saved(reopened(left)).join()).toMatch(/^old,(new,)?next$/);
      expect(noticesOf(left)).toEqual([]);
    });
  });

  test.each(['EPERM', 'EBUSY'])('waits out a passing %s', (code) => {
    atEachStep((run) => {
      const store = newStore();
      save(store, 'old');
      const refuse = (call) => {
        if (call) throw systemError(code);
      };
      run(refuse, () => save(store, 'new'));
      expect([saved(reopened(store)), noticesOf(store)]).toEqual([['old', 'new'], []]);
    });
  });
});

test('a waiting round is saved past a passing EBUSY', () => {
  atEachStep((run) => {
    const store = storeWith(['apple']);
    const game = dealer(store, 'custom').next();
    const refuse = (call) => {
      if (call) throw systemError('EBUSY');
    };
    run(refuse, () => beginRound(store, game, ''));
    expect([reopened(store).rounds.waiting().length, noticesOf(store)]).toEqual([1, []]);
  });
});

test('a kill in the last move of some homework loses neither the word nor the file, and counts the word once', () => {
  const lose = (store, setup) => {
    const stage = advance(store, openHomeworkGame(store, setup));
    if (stage.kind === 'round') makeRoundMove(store, stage, { kind: 'resign' });
    return advance(store, openHomeworkGame(store, setup));
  };
  const steps = atEachStep((run) => {
    const store = newStore();
    const setup = openAssignment(setHomework(scratch(), ['fig']).file);
    let left;
    run(
      () => (left = newStore(filesIn(store.home.folder))),
      () => lose(store, setup),
    );
    ageLock(left);
    const { file } = lose(left, setup).news.at(-1);
    expect(readWeek(setup.assignment, [{ file, ...readHomeworkFile(RESULT_FILE, file) }]).handIns).toMatchObject([
      { attempts: [{ mark: 'lost' }] },
    ]);
    expect([readHistoryLines(left).map(({ word }) => word), noticesOf(left)]).toEqual([['fig'], []]);
  });
  expect(steps).toBeGreaterThan(20);
});

test('a refusal that lasts is an error, and the file stays', () => {
  const store = storeWith(['apple']);
  const before = filesIn(store.home.folder);
  const refuse = (call) => {
    if (call === 'renameSync') throw systemError('EBUSY');
  };
  expect(refusalOf(() => intercepted(refuse, () => SAVES['a list'].save(store, 'fig')))).toMatch('Nothing was saved');
  expect(filesIn(store.home.folder)).toEqual(before);
});

test.each([
  ['from long ago', `${process.ppid}-a`, 1],
  ['from the future', `${process.ppid}-a`, Date.now() / 1000 + 86_400],
  ['of a program that has ended', '99999999-a', Date.now() / 1000],
])('a lock %s is taken over at the first look', (_, seat, time) => {
  const store = newStore();
  const lock = store.home.pathOf('saving.lock');
  fs.mkdirSync(path.join(lock, seat), { recursive: true });
  fs.utimesSync(lock, time, time);
  let tries = 0;
  intercepted(
    (call, file) => (tries += Number(call === 'mkdirSync' && file === lock)),
    () => store.settings.set({ lives: 3 }),
  );
  expect([tries, fs.readdirSync(store.home.folder)]).toEqual([2, ['settings.json']]);
});

describe.skipIf(process.platform === 'win32')('a file that is private, and linked from elsewhere,', () => {
  test.each([
    ['lists/custom.json', SAVES['a list'].save],
    ['words.json', SAVES['the hidden words'].save],
    ['settings.json', SAVES['the settings'].save],
    ['history.jsonl', SAVES['the history'].save],
    ['own.txt', (store, text) => replaceFile(store.home.pathOf('own.txt'), text)],
  ])('stays so: %s', (name, save) => {
    const store = newStore();
    save(store, 'old');
    const link = store.home.pathOf(name);
    const real = path.join(scratch(), 'real');
    fs.renameSync(link, real);
    fs.symlinkSync(real, link);
    fs.chmodSync(real, 0o600);
    save(store, 'fresh');
    expect([fs.readlinkSync(link), fs.statSync(real).mode & 0o777]).toEqual([real, 0o600]);
    expect(filesIn(path.dirname(real))).toEqual({ real: expect.stringContaining('fresh') });
  });
});
