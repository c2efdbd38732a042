/** Times opening a large class's results, by command and on the screen, and the keys of that homework. */
import path from 'node:path';
import { seededShuffle } from '../../../source/engine/random.ts';
import { newAssignment, writeAssignment } from '../../../source/game/classroom/assignments.ts';
import { allWordsList } from '../../../source/game/lists/catalog.ts';
import { openStore } from '../../../source/game/open-store.ts';
import { DEFAULT_ASSIGNMENT_RULES } from '../../../source/homework/rules.ts';
import { median, quantile } from '../statistics.ts';
import { FRAME_END, KEYS, playRound, startOnTerminal } from '../terminal.ts';
import { writeResults } from './class-results.ts';
import { type Bench, RUNS } from './setup.ts';

const WORD_COUNT = 50;
const PUPIL_COUNT = 500;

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

async function timeResultsScreen(bench: Bench, { userFolder, home, resultsFolder }: TeacherFiles): Promise<number> {
  const game = startOnTerminal(bench.command(), home, { env: { HOME: userFolder } });
  await game.waitFor(FRAME_END);
  await game.moveTo('Classroom');
  await game.press(KEYS.enter, 'Do my homework');
  await game.press(`jj${KEYS.enter}`, 'Folder');
  const pastedPath = `\x1b[200~${resultsFolder}\x1b[201~`;
  await game.press(pastedPath, 'handed-in');
  const { ms } = await game.press(KEYS.enter, 'Pupils');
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

function printTimes(label: string, times: number[]): void {
  console.log(`${label}: median ${median(times).toFixed(0)} ms, 95% under ${quantile(times, 0.95).toFixed(0)} ms`);
}

/** Measures 500 results of a homework of 50 words. */
export async function measureClassroom(bench: Bench): Promise<void> {
  const files = createTeacherFiles(bench.scratch);
  const nodeArgs = [bench.launcher, 'homework', 'results', files.assignmentFile, files.resultsFolder];
  const commandTimes = [];
  const screenTimes = [];
  for (let run = 0; run < RUNS; run++) {
    commandTimes.push(bench.runToExit(nodeArgs, files.home).ms);
    screenTimes.push(await timeResultsScreen(bench, files));
  }
  printTimes('results by command', commandTimes);
  printTimes('results on screen', screenTimes);
  printTimes('a key in homework', await timeHomeworkKeys(bench, files));
}
