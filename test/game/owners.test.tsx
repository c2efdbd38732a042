/** Two windows on one data folder: a game stays its player's, and the window that is behind saves nothing. */
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { openAssignment } from '../../source/game/classroom/assignments.ts';
import { requireList } from '../../source/game/lists/catalog.ts';
import { daily } from '../../source/game/modes/daily.ts';
import { advance, makeRoundMove, saveStageRound } from '../../source/game/modes/driver.ts';
import { freePlay } from '../../source/game/modes/free-play.ts';
import { openHomeworkGame } from '../../source/game/modes/homework.ts';
import { loadLastMatch, newMatch, undoLastMove } from '../../source/game/modes/match.ts';
import { listRounds, newGame } from '../../source/game/modes/mode.ts';
import { loadWaitingQuest, newQuest } from '../../source/game/modes/quest-start.ts';
import { loadWaitingSprint, newSprint, passSecond } from '../../source/game/modes/sprint.ts';
import { deletePlayer } from '../../source/game/players/players.ts';
import { buildReport } from '../../source/game/players/report.ts';
import { prepareToPlay } from '../../source/game/upkeep.ts';
import { openApp } from '../drivers/app.tsx';
import { setHomework } from '../drivers/classroom.ts';
import { intercepted, systemError } from '../drivers/disk.ts';
import { refusalOf } from '../drivers/problems.ts';
import { program, scratch } from '../drivers/program.ts';
import { playSteps, questSetup } from '../drivers/quest.ts';
import { moves, waiting } from '../drivers/rounds.ts';
import { filesIn, readHistoryLines, reopened, storeWith } from '../drivers/store.ts';

const RESIGN = { kind: 'resign' };
const letter = (text) => ({ kind: 'letter', text });

function annsStore() {
  const store = storeWith(['fig', 'melon']);
  store.settings.set({ name: 'Ann' });
  return store;
}

const homeworkIn = (store, folder = scratch()) =>
  openHomeworkGame(store, openAssignment(setHomework(folder, ['fig']).file));
const matchIn = (store) =>
  newMatch(store, { teams: ['Red', 'Blue'], words: 2, showsClues: true, list: requireList(store, 'custom', 'en') });
const sprintIn = (store) => newSprint(store, { language: 'en', difficulty: 'medium' });

/** Each mode's game, just before its first round. */
const GAMES = {
  play: (store) => newGame(store, freePlay, { list: requireList(store, 'custom', 'en'), settingOverrides: {} }),
  daily: (store) => newGame(store, daily, { language: 'en' }),
  homework: homeworkIn,
  quest: (store) => playSteps(store, newQuest(store, questSetup()), 0),
  sprint: sprintIn,
  match: matchIn,
};

describe.each(Object.keys(GAMES))('a game of %s', (mode) => {
  test("stays its player's when another player is chosen", () => {
    const store = annsStore();
    const game = GAMES[mode](store);
    reopened(store).settings.set({ name: 'Bob' });
    const stage = makeRoundMove(store, advance(store, game), RESIGN);
    expect(stage.round.origin).toMatchObject({ playerId: 'Ann', player: 'Ann' });
    const files = filesIn(store.home.folder);
    expect(Object.keys(files).filter((name) => files[name].includes('Bob'))).toEqual(['settings.json']);
    expect([store.games.of('Bob'), buildReport(reopened(store)).played]).toEqual([[], 0]);
  });

  test('does not bring a deleted player back', () => {
    const store = annsStore();
    prepareToPlay(store);
    const stage = advance(store, GAMES[mode](store));
    deletePlayer(reopened(store), 'Ann');
    const before = filesIn(store.home.folder);
    expect(refusalOf(() => makeRoundMove(store, stage, RESIGN))).toContain('was deleted');
    expect(filesIn(store.home.folder)).toEqual(before);
  });

  test('refuses a move from a window that is behind, however many moves that has', () => {
    const store = annsStore();
    const stage = advance(store, GAMES[mode](store));
    makeRoundMove(store, stage, letter('q'));
    const before = filesIn(store.home.folder);
    for (const move of [letter('x'), RESIGN])
      expect(refusalOf(() => makeRoundMove(reopened(store), stage, move))).toContain('gone on in another window');
    expect(filesIn(store.home.folder)).toEqual(before);
  });
});

test('an old quest does not replace a new one', () => {
  const store = annsStore();
  const old = playSteps(store, newQuest(store, questSetup()), 0, 'f');
  newQuest(reopened(store), questSetup({ seed: 'new' }));
  expect(refusalOf(() => playSteps(store, old, 'i'))).toContain('gone on in another window');
  expect(loadWaitingQuest(reopened(store))).toMatchObject({ setup: { seed: 'new' }, moves: [] });
});

test('a guess that was taken back in a match stays so', () => {
  const store = annsStore();
  const stage = moves('x y').reduce((now, move) => makeRoundMove(store, now, move), advance(store, matchIn(store)));
  saveStageRound(reopened(store), stage, undoLastMove(stage.round));
  expect(refusalOf(() => makeRoundMove(store, stage, letter('z')))).toContain('gone on in another window');
  expect(listRounds(loadLastMatch(reopened(store)).moves)[0].round.turns).toHaveLength(1);
});

test('a sprint regains no time', () => {
  const store = annsStore();
  const behind = passSecond(store, advance(store, sprintIn(store)).game);
  passSecond(store, passSecond(store, behind));
  expect(refusalOf(() => passSecond(reopened(store), behind))).toContain('gone on in another window');
  expect(loadWaitingSprint(reopened(store)).moves.at(-1)).toEqual({ kind: 'time', seconds: 3 });
});

test("a second window of the daily word leaves the first one's misses", () => {
  const first = annsStore();
  const second = reopened(first);
  const [one, two] = [first, second].map((store) => advance(store, GAMES.daily(store)));
  makeRoundMove(first, makeRoundMove(first, one, letter('q')), letter('x'));
  expect(refusalOf(() => makeRoundMove(second, two, letter('e')))).toContain('gone on in another window');
  expect(waiting(reopened(first))).toMatchObject([{ round: { turns: { length: 2 } } }]);
});

describe('homework is handed in under the name of the pupil who began it', () => {
  test('on the full screen', async () => {
    const folder = scratch();
    const app = openApp({ open: () => ({ homework: openAssignment(setHomework(folder, ['fig']).file) }) });
    await app.press('Ann', 'enter', 'f');
    reopened(app.store).settings.set({ name: 'Bob' });
    expect(await app.press('ig', 'enter')).toContain('Week-3-Ann.hangman-result');
    expect(readHistoryLines(app.store)).toMatchObject([{ player: 'Ann' }]);
  });

  test('in plain mode', async () => {
    const game = program();
    const folder = scratch();
    game.run('settings set name Ann');
    const { child, result, ended } = game.start(['homework', 'play', setHomework(folder, ['fig', 'ox']).file]);
    while (!result.out.includes('Word 1 of 2')) await new Promise((resolve) => child.stdout.once('data', resolve));
    game.run('settings set name Bob');
    child.stdin.end('/word fig\n/word ox\n');
    expect((await ended).out).toContain(path.join(folder, 'Week-3-Ann.hangman-result'));
    expect([game.json('stats').played, game.json('stats --player Ann').played]).toEqual([0, 2]);
  });
});

test('homework rounds reach the history once it can grow again', () => {
  const store = annsStore();
  prepareToPlay(store);
  const game = homeworkIn(store);
  const refuseHistory = (call, file) => {
    if (call === 'openSync' && file.endsWith('history.jsonl')) throw systemError('ENOSPC');
  };
  intercepted(refuseHistory, () => playSteps(store, game, '/resign'));
  expect(fs.existsSync(store.home.pathOf('history.jsonl'))).toBe(false);
  const next = reopened(store);
  prepareToPlay(next);
  prepareToPlay(reopened(store));
  expect(readHistoryLines(next)).toMatchObject([{ word: 'fig', mode: 'homework', won: false }]);
  expect(waiting(next)).toEqual([]);
});
