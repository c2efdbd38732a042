/** The `homework create` and `homework play` commands. */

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
import { fileStamp } from '../storage/json-file.ts';
import { isFolder } from '../storage/places.ts';
import { printable } from '../words/entry.ts';
import type { CommandContext } from './command.ts';
import { CommandError, UsageError } from './errors.ts';
import { invalidValueError, requireSettingValue, resolveSettings } from './flags.ts';
import { confirmOverwrite, prompt } from './input.ts';
import { loadListOrFile } from './list-or-file.ts';
import { printMessage } from './output.ts';
import { preparePlayer } from './play.ts';

/** Returns an assignment's rules from `--lives`, `--accents` and `--hints`. */
function parseRuleFlags({ flags }: CommandContext): AssignmentRules {
  const defaults = DEFAULT_ASSIGNMENT_RULES;
  const lives = requireSettingValue('--lives', 'lives', flags.lives ?? 'auto');
  const accents = requireSettingValue('--accents', 'accents', flags.accents ?? defaults.accents);
  const hintsText = flags.hints?.toLowerCase() ?? defaults.hints;
  const hints = HINT_LEVELS.find((level) => level === hintsText);
  if (!hints) throw invalidValueError('--hints', flags.hints ?? '', oneOf(HINT_LEVELS));
  return {
    lives: typeof lives === 'number' ? lives : defaults.lives,
    accents: accents as AssignmentRules['accents'],
    hints,
  };
}

/** Returns the value of `--title`. An invalid title is rethrown as a `UsageError`, for its exit status. */
function parseTitleFlag({ flags: { title } }: CommandContext): string | undefined {
  try {
    return title === undefined ? undefined : parseTitle(title);
  } catch (error) {
    throw error instanceof UserError ? new UsageError(describeProblem(english, error.problem)) : error;
  }
}

/** Prints how pupils can open an assignment's file. */
function printPupilInstructions(file: string): void {
  const fileName = printable(path.basename(file));
  if (hasExtension(ASSIGNMENT_FILE, file)) {
    printMessage(`Tell your pupils: ${english('setHomework-tellPupils', { name: fileName })}`);
  } else {
    printMessage(
      `The menu offers only files that end in .hangman; rename it, or have your pupils run "hangman homework play ${fileName}".`,
    );
  }
}

/** Runs `hangman homework create`. */
export async function runHomeworkCreate(context: CommandContext): Promise<void> {
  const { list: listName, output } = context.flags;
  if (!listName || !output) {
    const missingFlag = listName ? 'output' : 'list';
    throw new UsageError(`homework create needs --${missingFlag}; run "hangman homework create --help" for examples.`);
  }
  const rules = parseRuleFlags(context);
  const title = parseTitleFlag(context);
  const list = await loadListOrFile(context, listName, resolveSettings(context));
  const assignment = newAssignment(list, title ?? suggestTitle(list), rules);
  const file = assignmentPath(output, assignment.title);
  if (!(await confirmOverwrite(context, file))) return;
  // The copy in the data folder is only a convenience, so the command succeeds even if that copy cannot be saved.
  context.store.home.continueOnWriteError = true;
  writeAssignment(context.store, assignment, file);
  const wordCount = count(assignment.entries.length, 'word');
  printMessage(`Wrote ${printable(path.resolve(file))}: ${wordCount} in ${languageName(assignment.language)}.`);
  printPupilInstructions(file);
}

/**
 * Asks for the pupil's name in plain mode, until one is typed. Every line of piped input is a guess, so without a
 * terminal it only prints the current player's name.
 */
async function askForPupil({ store, loadTranslate }: CommandContext): Promise<void> {
  const t = loadTranslate();
  if (!process.stdin.isTTY) return printMessage(t('plain-pupilIs', { name: store.players.current().name }));
  while (true) {
    const name = await prompt(t('plain-pupilPrompt'));
    if (name === undefined) throw new CommandError(t('plain-gameCutShort'));
    if (name.trim()) return store.players.playAs(String(requireSettingValue('Your name', 'name', name)));
  }
}

/**
 * Returns the set-up with the file or folder that `--output` names, or `undefined` if the user declines to overwrite
 * the file. The path is checked before the game, so that a mistake does not show only after the last word.
 */
async function applyOutputFlag(
  context: CommandContext,
  setup: HomeworkSetup,
  output: string,
): Promise<HomeworkSetup | undefined> {
  const file = path.resolve(output);
  if (isFolder(file)) return { ...setup, folder: file };
  if (!isFolder(path.dirname(file))) throw new UserError({ code: 'noFolder', path: path.dirname(file) });
  if (file === path.resolve(context.operands[0] ?? ''))
    throw new CommandError('--output names the assignment itself; name another file.');
  const [firstRound] = finishedRounds(openHomeworkGame(context.store, setup));
  if (!fs.existsSync(file) || isResultOfAttempt(file, firstRound)) return { ...setup, output: { file } };
  if (!(await confirmOverwrite(context, file))) return undefined;
  return { ...setup, output: { file, replaces: fileStamp(file) } };
}

/** Runs `hangman homework play`. */
export async function runHomeworkPlay(context: CommandContext): Promise<Launch | undefined> {
  const { store, operands, flags, isPlain } = context;
  preparePlayer(context);
  const defaultSetup = openAssignment(operands[0] ?? '');
  const needsPupilName = flags.player === undefined;
  if (needsPupilName && isPlain) await askForPupil(context);
  const setup = flags.output === undefined ? defaultSetup : await applyOutputFlag(context, defaultSetup, flags.output);
  if (!setup) return undefined;
  // The full screen asks for the name in its own form.
  if (needsPupilName && !isPlain) return { homework: setup };
  const game = openHomeworkGame(store, setup);
  return { game, step: nextStep(store, game) };
}
