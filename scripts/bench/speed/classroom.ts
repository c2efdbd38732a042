/** Times opening a large class's results and a year's markbook, by command and on the screen, and the keys of homework. */
import fs from 'node:fs';
import path from 'node:path';
import { seededShuffle } from '../../../source/engine/random.ts';
import { newAssignment, writeAssignment } from '../../../source/game/classroom/assignments.ts';
import { allWordsList } from '../../../source/game/lists/catalog.ts';
import { openStore } from '../../../source/game/open-store.ts';
import { DEFAULT_ASSIGNMENT_RULES } from '../../../source/homework/rules.ts';
import { printTimes } from '../statistics.ts';
import { FRAME_END, KEYS, playRound, startOnTerminal } from '../terminal.ts';
import { writeResults } from './class-results.ts';
import { type Bench, RUNS } from './setup.ts';

const WORD_COUNT = 50;
const PUPIL_COUNT = 500;
const YEAR = { weeks: 40, words: 20, pupilCounts: [30, 300] };

/** The paths of a teacher's files. `userFolder` stands in for their home directory. */
type TeacherFiles = Record<'userFolder' | 'home' | 'assignmentFile' | 'resultsFolder', string>;

function createTeacherFiles(scratch: string): TeacherFiles {
  const userFolder = path.join(scratch, 'teacher');
  const home = path.join(userFolder, 'data');
  const assignmentFile = path.join(userFolder, 'fifty.hangman');
  const resultsFolder = path.join(userFolder, 'handed-in');
  const store = openStore(home);
  const list = allWordsList(store, 'en');
  const entries = seededShuffle(list.entries(), 'bench', ({ word }) => word).slice(0, WORD_COUNT);
  const assignment = newAssignment({ ...list, entries: () => entries }, 'Fifty', DEFAULT_ASSIGNMENT_RULES);
  const pupils = Array.from({ length: PUPIL_COUNT }, (_, index) => `Pupil ${index}`);
  writeResults(assignment, pupils, resultsFolder);
  writeAssignment(store, assignment, assignmentFile);
  return { userFolder, home, assignmentFile, resultsFolder };
}

/** Writes a year's results of hangman, the slowest activity to mark, with a folder for each week. */
function createYear(scratch: string, pupilCount: number): Omit<TeacherFiles, 'assignmentFile'> {
  const userFolder = path.join(scratch, `teacher of ${pupilCount}`);
  const home = path.join(userFolder, 'data');
  const resultsFolder = path.join(userFolder, 'handed-in');
  const store = openStore(home);
  const list = allWordsList(store, 'en');
  const words = seededShuffle(list.entries(), 'bench', ({ word }) => word);
  const pupils = Array.from({ length: pupilCount }, (_, index) => `Pupil ${index}`);
  for (let week = 0; week < YEAR.weeks; week++) {
    const entries = words.slice(week * YEAR.words, (week + 1) * YEAR.words);
    const assignment = newAssignment({ ...list, entries: () => entries }, `Week ${week + 1}`, DEFAULT_ASSIGNMENT_RULES);
    const folder = path.join(resultsFolder, assignment.title);
    writeResults(assignment, pupils, folder);
    writeAssignment(store, assignment, path.join(folder, 'homework.hangman'));
  }
  return { userFolder, home, resultsFolder };
}

/** Times opening a folder under a row of Classroom, until the screen has `readyText`. */
async function timeScreen(
  bench: Bench,
  { userFolder, home, resultsFolder }: Omit<TeacherFiles, 'assignmentFile'>,
  row: string,
  readyText: string,
): Promise<number> {
  // The folder would be offered from the second run on.
  fs.rmSync(path.join(home, 'classes.json'), { force: true });
  const game = startOnTerminal(bench.command(), home, { env: { HOME: userFolder } });
  await game.waitFor(FRAME_END);
  await game.moveTo('Classroom');
  await game.press(KEYS.enter, 'Do my homework');
  await game.moveTo(row);
  await game.press(KEYS.enter, 'Folder');
  const pastedPath = `\x1b[200~${resultsFolder}\x1b[201~`;
  await game.press(pastedPath, 'handed-in');
  const { ms } = await game.press(KEYS.enter, readyText);
  await game.stop();
  return ms;
}

async function timeHomeworkKeys(bench: Bench, { home, assignmentFile }: TeacherFiles): Promise<number[]> {
  const game = startOnTerminal(bench.command(assignmentFile, '--player', 'Robin'), home);
  await game.waitFor(FRAME_END);
  const frames = [];
  for (let word = 0; word < WORD_COUNT; word++) frames.push(...(await playRound(game)));
  await game.stop();
  return frames.map(({ ms }) => ms);
}

/** Measures 500 results of a homework of 50 words. */
export async function measureClassroom(bench: Bench): Promise<void> {
  const files = createTeacherFiles(bench.scratch);
  const nodeArgs = [bench.launcher, 'homework', 'results', files.assignmentFile, files.resultsFolder];
  const commandTimes = [];
  const screenTimes = [];
  for (let run = 0; run < RUNS; run++) {
    commandTimes.push(bench.runToExit(nodeArgs, files.home).ms);
    screenTimes.push(await timeScreen(bench, files, 'Homework results', 'Pupils'));
  }
  printTimes('results by command', commandTimes);
  printTimes('results on screen', screenTimes);
  printTimes('a key in homework', await timeHomeworkKeys(bench, files));
}

/** Measures the markbook of a class's year, and of one with ten times the pupils. */
export async function measureMarkbook(bench: Bench): Promise<void> {
  for (const pupilCount of YEAR.pupilCounts) {
    const files = createYear(bench.scratch, pupilCount);
    const commandTimes = [];
    const screenTimes = [];
    for (let run = 0; run < RUNS; run++) {
      commandTimes.push(bench.runToExit([bench.launcher, 'homework', 'markbook', files.resultsFolder], files.home).ms);
      screenTimes.push(await timeScreen(bench, files, 'Markbook', 'Pupil 0'));
    }
    printTimes(`markbook of ${pupilCount} pupils by command`, commandTimes);
    printTimes(`markbook of ${pupilCount} pupils on screen`, screenTimes);
  }
}
