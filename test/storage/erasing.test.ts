/** Deleting a player leaves nothing of theirs in the data folder, and all of everybody else's. */
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { openAssignment } from '../../source/game/classroom/assignments.ts';
import { openHomeworkGame } from '../../source/game/modes/homework.ts';
import { newQuest } from '../../source/game/modes/quest-start.ts';
import { deletePlayer } from '../../source/game/players/players.ts';
import { buildReport } from '../../source/game/players/report.ts';
import { prepareToPlay } from '../../source/game/upkeep.ts';
import { setHomework } from '../drivers/classroom.ts';
import { ageLock, atEachStep, intercepted, systemError } from '../drivers/disk.ts';
import { noticesOf } from '../drivers/problems.ts';
import { scratch } from '../drivers/program.ts';
import { playSteps, questSetup } from '../drivers/quest.ts';
import { beginRound, dealer, finish, waiting } from '../drivers/rounds.ts';
import { filesIn, newStore, readHistoryLines, reopened, storeWith } from '../drivers/store.ts';

/** Bob and Zoë each have a finished round, a waiting one, a quest and homework. Old copies of their files lie about. */
function usedFolder() {
  const store = storeWith(['fig', 'ox', 'melon']);
  const assignment = openAssignment(setHomework(scratch(), ['up', 'down']).file);
  for (const name of ['Bob', 'Zoë']) {
    store.settings.set({ name });
    const { next } = dealer(store, 'custom');
    finish(store, next());
    beginRound(store, next(), 'q');
    playSteps(store, newQuest(store, questSetup()), 0, 'q');
    playSteps(store, openHomeworkGame(store, assignment), 'u p');
    store.records.addPastDay({ playerId: name, language: 'en', date: '2026-01-01' });
  }
  const files = filesIn(store.home.folder);
  return {
    ...files,
    'backup/settings.v1.json': '{"version": 1, "name": "Zoë"}',
    'settings.json.damaged-1': files['settings.json'].slice(0, -5),
    'history (1).jsonl': files['history.jsonl'],
  };
}

const FILES = usedFolder();
const naming = (store, name) =>
  Object.entries(filesIn(store.home.folder)).flatMap(([file, text]) => (text.includes(name) ? file : []));
const bobsData = (store) => {
  store.players.playAs('Bob');
  return [
    { ...buildReport(store), topTen: [], highScores: [] },
    waiting(store).length,
    store.games.of('Bob'),
    store.records.pastDays('Bob'),
  ];
};
const BOBS_DATA = bobsData(newStore(FILES));

function expectErased(store) {
  expect([naming(store, 'Zoë'), store.games.of('Zoë')]).toEqual([[], []]);
  expect(bobsData(reopened(store))).toEqual(BOBS_DATA);
}

test("a deleted player's name and rounds are in no file", () => {
  const store = newStore(FILES);
  expect([naming(store, 'Zoë').length, store.games.of('Zoë').length]).toEqual([7, 2]);
  deletePlayer(store, 'Zoë');
  expectErased(store);
});

test('a new player of that name starts afresh, also after the loss of the settings', () => {
  const store = newStore(FILES);
  deletePlayer(store, 'Zoë');
  fs.writeFileSync(store.home.pathOf('settings.json'), '{');
  const next = reopened(store);
  next.settings.set({ name: 'Zoë' });
  expect([buildReport(next).played, waiting(next), next.games.of(next.players.current().id)]).toEqual([0, [], []]);
});

test('after a kill at any step, the player is whole or the next start erases the rest', () => {
  const outcomes = new Set();
  atEachStep((run) => {
    const store = newStore(FILES);
    let left;
    run(
      (call) => (left = /^(read|stat|realpath)/.test(call) ? undefined : filesIn(store.home.folder)),
      () => deletePlayer(store, 'Zoë'),
    );
    if (!left) return;
    const next = newStore(left);
    ageLock(next);
    prepareToPlay(next);
    const isThere = next.players.all().some(({ name }) => name === 'Zoë');
    outcomes.add(isThere);
    if (isThere) expect([readHistoryLines(next).length, next.games.of('Zoë').length]).toEqual([4, 2]);
    else expectErased(next);
  });
  expect([...outcomes]).toEqual([true, false]);
});

test('a deletion whose erasing is refused says that it worked, and is finished later', () => {
  const store = newStore(FILES);
  const refuseGames = (call, file) => {
    if (call === 'rmSync' && file.includes('games')) throw systemError('EACCES');
  };
  intercepted(refuseGames, () => deletePlayer(store, 'Zoë'));
  expect(noticesOf(store)).toEqual([expect.stringMatching(/^The player is deleted, but/)]);
  prepareToPlay(reopened(store));
  expectErased(store);
});

test('a player who was deleted with release 1.1.0 is erased at the next start', () => {
  const settings = { version: 2, name: 'Bob', current: 'Bob', players: [{ id: 'Bob', name: 'Bob' }], deleted: ['Zoë'] };
  const store = newStore({ ...FILES, 'settings.json': JSON.stringify(settings) });
  prepareToPlay(store);
  expectErased(store);
});
