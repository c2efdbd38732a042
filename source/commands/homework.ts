/** `homework create` and `homework play`. */

import fs from 'node:fs';
import path from 'node:path';
import { UserError } from '../errors.ts';
import {
  assignmentPath,
  newAssignment,
  openAssignment,
  suggestTitle,
  writeAssignment,
} from '../game/classroom/assignments.ts';
import { isResultOfAttempt } from '../game/classroom/hand-in.ts';
import { nextStep } from '../game/modes/driver.ts';
import { finishedRounds, openHomeworkGame } from '../game/modes/homework.ts';
import type { HomeworkSetup } from '../game/modes/homework-setup.ts';
import type { Launch } from '../game/modes/opening.ts';
import { ASSIGNMENT_FILE, hasExtension } from '../homework/files.ts';
import { HINT_LEVELS } from '../homework/formats.ts';
import { type AssignmentRules, DEFAULT_ASSIGNMENT_RULES, parseTitle } from '../homework/rules.ts';
import { english } from '../messages/catalogues.ts';
import { count, languageName, oneOf } from '../messages/english.ts';
import { describeProblem } from '../messages/problem-text.ts';
import { stampOf } from '../storage/json-file.ts';
import { isFolder } from '../storage/places.ts';
import { printable } from '../words/entry.ts';
import type { Call } from './command.ts';
import { CommandError, UsageError } from './errors.ts';
import { badValue, settingsFor, settingValue } from './flags.ts';
import { confirmWriting, prompt } from './input.ts';
import { namedList } from './named-list.ts';
import { say } from './output.ts';
import { prepare } from './play.ts';

function termsOf({ flags }: Call): AssignmentRules {
  const lives = settingValue('--lives', 'lives', flags.lives ?? 'auto');
  const accents = settingValue(
    '--accents',
    'accents',
    flags.accents ?? DEFAULT_ASSIGNMENT_RULES.accents,
  ) as AssignmentRules['accents'];
  const hints = HINT_LEVELS.find((level) => level === (flags.hints?.toLowerCase() ?? DEFAULT_ASSIGNMENT_RULES.hints));
  if (!hints) throw badValue('--hints', flags.hints ?? '', oneOf(HINT_LEVELS));
  return { lives: typeof lives === 'number' ? lives : DEFAULT_ASSIGNMENT_RULES.lives, accents, hints };
}

function titleFlag({ flags: { title } }: Call): string | undefined {
  try {
    return title === undefined ? undefined : parseTitle(title);
  } catch (error) {
    throw error instanceof UserError ? new UsageError(describeProblem(english, error.problem)) : error;
  }
}

/** `hangman homework create`. */
export async function create(call: Call): Promise<void> {
  const { list: name, output: place } = call.flags;
  if (!name || !place) {
    throw new UsageError(
      `homework create needs --${name ? 'output' : 'list'}; run "hangman homework create --help" for examples.`,
    );
  }
  const terms = termsOf(call);
  const title = titleFlag(call);
  const list = await namedList(call, name, settingsFor(call));
  const assignment = newAssignment(list, title ?? suggestTitle(list), terms);
  const output = assignmentPath(place, assignment.title);
  if (!(await confirmWriting(call, output))) return;
  // The copy in the data folder is a convenience, so the file counts as made without it.
  call.store.home.continueOnWriteError = true;
  writeAssignment(call.store, assignment, output);
  const { entries, language } = assignment;
  say(`Wrote ${printable(path.resolve(output))}: ${count(entries.length, 'word')} in ${languageName(language)}.`);
  const fileName = printable(path.basename(output));
  if (hasExtension(ASSIGNMENT_FILE, output))
    say(`Tell your pupils: ${english('setHomework-tellPupils', { name: fileName })}`);
  else
    say(
      `The menu offers only files that end in .hangman; rename it, or have your pupils run "hangman homework play ${fileName}".`,
    );
}

/** At a terminal, plain mode asks who is playing until it is told. Piped input is all guesses, so there it cannot ask. */
async function askForPupil({ store, loadTranslate }: Call): Promise<void> {
  const t = loadTranslate();
  if (!process.stdin.isTTY) return say(t('plain-pupilIs', { name: store.players.current().name }));
  for (;;) {
    const typed = await prompt(t('plain-pupilPrompt'));
    if (typed === undefined) throw new CommandError(t('plain-gameCutShort'));
    if (typed.trim()) return store.players.playAs(String(settingValue('Your name', 'name', typed)));
  }
}

/** The set-up with the file that `--output` names. That is settled now, and not after the last word. */
async function withOutput(call: Call, setup: HomeworkSetup, output: string): Promise<HomeworkSetup | undefined> {
  const file = path.resolve(output);
  if (isFolder(file)) return { ...setup, folder: file };
  if (!isFolder(path.dirname(file))) throw new UserError({ code: 'noFolder', path: path.dirname(file) });
  if (file === path.resolve(call.operands[0] ?? ''))
    throw new CommandError('--output names the assignment itself; name another file.');
  const [first] = finishedRounds(openHomeworkGame(call.store, setup));
  if (!fs.existsSync(file) || isResultOfAttempt(file, first)) return { ...setup, output: { file } };
  return (await confirmWriting(call, file)) ? { ...setup, output: { file, replaces: stampOf(file) } } : undefined;
}

/** `hangman homework play`. */
export async function play(call: Call): Promise<Launch | undefined> {
  const { store, operands, flags, isPlain } = call;
  prepare(call);
  const opened = openAssignment(operands[0] ?? '');
  if (isPlain && flags.player === undefined) await askForPupil(call);
  const setup = flags.output === undefined ? opened : await withOutput(call, opened, flags.output);
  if (!setup) return undefined;
  if (!isPlain && flags.player === undefined) return { homework: setup };
  const game = openHomeworkGame(store, setup);
  return { game, step: nextStep(store, game) };
}
