/** A data folder that a sync program copies, or that another computer uses too. */
import fs from 'node:fs';
import path from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { openAssignment } from '../../source/game/classroom/assignments.ts';
import { deleteList } from '../../source/game/lists/own-lists.ts';
import { countHomeworkProgress, loadHomeworkGames, openHomeworkGame } from '../../source/game/modes/homework.ts';
import { withLock } from '../../source/storage/disk/lock.ts';
import { hostId } from '../../source/storage/disk/processes.ts';
import { setHomework } from '../drivers/classroom.ts';
import { intercepted } from '../drivers/disk.ts';
import { noticesOf } from '../drivers/problems.ts';
import { program, scratch } from '../drivers/program.ts';
import { playSteps } from '../drivers/quest.ts';
import { beginRound, dealer, waiting } from '../drivers/rounds.ts';
import { filesIn, reopened, storeWith } from '../drivers/store.ts';

/** No system gives a process this id. */
const DEAD_PID = 2 ** 30;

afterEach(() => vi.restoreAllMocks());

/** Copies each file of a folder as a sync program would, and gives the copies' texts by their paths. */
function copyFiles(store, folder, suffix) {
  const names = fs.readdirSync(store.home.pathOf(folder)).filter((name) => name !== 'index.json');
  return names.map((name) => {
    const copy = path.join(folder, name.replace('.json', `${suffix}.json`));
    fs.copyFileSync(store.home.pathOf(folder, name), store.home.pathOf(copy));
    return [copy, fs.readFileSync(store.home.pathOf(copy), 'utf8')];
  });
}

test.each([' (1)', ' 2', " (Ann's conflicted copy 2026-12-30)", '.sync-conflict-20261230-101500-ABCDEFG', '-LAPTOP'])(
  'a copy whose name ends in "%s" is named once, and otherwise left alone',
  (suffix) => {
    const store = storeWith(['fig'], 'fruit');
    beginRound(store, dealer(store, 'fruit').next(), 'q');
    const half = playSteps(
      store,
      openHomeworkGame(store, openAssignment(setHomework(scratch(), ['up', 'ox']).file)),
      'u p',
    );
    const copies = Object.fromEntries(['games', 'lists', 'rounds'].flatMap((each) => copyFiles(store, each, suffix)));
    playSteps(store, half, 'o x');

    const next = reopened(store);
    next.copies.reportNewCopies();
    expect(noticesOf(next).toSorted()).toEqual(Object.keys(copies).map((copy) => expect.stringContaining(copy)));
    expect(loadHomeworkGames(next).map(countHomeworkProgress)).toMatchObject([{ played: 2, won: 2, total: 2 }]);
    expect(waiting(next)).toHaveLength(1);
    const fruit = next.words.get().lists.filter(({ name }) => name.startsWith('fruit'));
    expect(fruit).toHaveLength(1);

    deleteList(next, fruit[0].id);
    const later = reopened(store);
    later.copies.reportNewCopies();
    expect([noticesOf(later), later.words.get().lists.map(({ name }) => name)]).toEqual([[], ['custom']]);
    expect(filesIn(store.home.folder)).toMatchObject(copies);
  },
);

test('a command names a copy on standard error, the first time only', () => {
  const store = storeWith(['fig'], 'fruit');
  const [[copy]] = copyFiles(store, 'lists', ' (1)');
  const run = () => program(store.home.folder).run('words');
  expect([run().err, run().err]).toEqual([expect.stringContaining(copy), '']);
});

/** How many seconds pass before a lock with this seat is taken over. Each look at the lock counts as a second. */
function secondsToTakeOver(seat) {
  const folder = path.join(scratch(), 'saving.lock');
  fs.mkdirSync(path.join(folder, seat), { recursive: true });
  let seconds = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => 1000 * seconds);
  const count = (call, file) => call === 'readdirSync' && fs.existsSync(path.join(file, seat)) && seconds++;
  return intercepted(count, () => withLock(folder, () => seconds - 1));
}

test("the lock of a process that has ended is taken at once, but another computer's only after 4 seconds", () => {
  expect(secondsToTakeOver(`${DEAD_PID}-seat-${hostId()}`)).toBe(0);
  expect(secondsToTakeOver(`${DEAD_PID}-seat-elsewhere`)).toBe(5);
});
