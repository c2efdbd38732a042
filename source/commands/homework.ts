/** The `homework` and `homework create` commands. */

import path from 'node:path';
import { UserError } from '../errors.ts';
import { assignmentPath, newAssignment, suggestTitle, writeAssignment } from '../game/classroom/assignments.ts';
import { type AlikeHomework, findHomeworkWithWords, listSetHomework } from '../game/classroom/set-homework.ts';
import { today } from '../game/today.ts';
import { ACTIVITIES, hasUsableClue, suggestActivity } from '../homework/activities.ts';
import { ASSIGNMENT_FILE, hasExtension } from '../homework/files.ts';
import { type Assignment, HINT_LEVELS, PICTURES } from '../homework/formats.ts';
import { type AssignmentRules, DEFAULT_ASSIGNMENT_RULES, parseTitle } from '../homework/rules.ts';
import { english } from '../messages/catalogues.ts';
import { count, languageName, quoted } from '../messages/english.ts';
import { describeProblem } from '../messages/problem-text.ts';
import { printable } from '../words/entry.ts';
import { formatColumns } from './columns.ts';
import type { CommandContext } from './command.ts';
import { UsageError } from './errors.ts';
import { parseChoiceFlag, requireSettingValue, resolveSettings } from './flags.ts';
import { confirmOverwrite } from './input.ts';
import { loadListOrFile } from './list-or-file.ts';
import { print, printJson, printMessage } from './output.ts';

/** Returns an assignment's rules from their flags. */
function parseRuleFlags(context: CommandContext): AssignmentRules {
  const { flags } = context;
  const defaults = DEFAULT_ASSIGNMENT_RULES;
  const lives = requireSettingValue('--lives', 'lives', flags.lives ?? 'auto');
  const accents = requireSettingValue('--accents', 'accents', flags.accents ?? defaults.accents);
  return {
    activity: parseChoiceFlag(context, 'activity', ACTIVITIES) ?? defaults.activity,
    picture: parseChoiceFlag(context, 'picture', PICTURES) ?? defaults.picture,
    lives: typeof lives === 'number' ? lives : defaults.lives,
    accents: accents as AssignmentRules['accents'],
    hints: parseChoiceFlag(context, 'hints', HINT_LEVELS) ?? defaults.hints,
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

/** Says that the same words were set before, so that a teacher does not split a class over two assignments unawares. */
function printEarlierHomework({ assignment, setAt, hasSameWords }: AlikeHomework): void {
  printMessage(
    `You set ${hasSameWords ? '' : 'most of '}these words on ${today(new Date(setAt))} as ${quoted(assignment.title)}, and the two are marked apart. For a latecomer, send the earlier file; Classroom on the menu writes it again.`,
  );
}

/** Says what words without a clue mean for the activity. */
function printAdviceOnClues({ flags }: CommandContext, { activity, entries }: Assignment): void {
  const cluelessCount = entries.filter((entry) => !hasUsableClue(entry)).length;
  if (activity === 'test' && cluelessCount > 0)
    printMessage(
      `The test has ${count(cluelessCount, 'word')} without a clue. Such a word is shown first, unless the web page can speak it.`,
    );
  if (!('activity' in flags) && suggestActivity(entries) === 'spell')
    printMessage('Most of these words have no clue, so hangman is mere guessing. To teach them, add --activity spell.');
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
  const [earlier] = findHomeworkWithWords(context.store, assignment.entries);
  // The copy in the data folder is only a convenience, so the command succeeds even if that copy cannot be saved.
  context.store.home.continueOnWriteError = true;
  writeAssignment(context.store, assignment, file);
  const wordCount = count(assignment.entries.length, 'word');
  printMessage(`Wrote ${printable(path.resolve(file))}: ${wordCount} in ${languageName(assignment.language)}.`);
  printMessage('To make the web page for your pupils, run "hangman homework export FILE --output PAGE.html" on it.');
  printPupilInstructions(file);
  if (earlier) printEarlierHomework(earlier);
  printAdviceOnClues(context, assignment);
}

/** Runs `hangman homework`, which lists the homework that was set on this computer. */
export function runHomework({ store, flags }: CommandContext): void {
  const rows = listSetHomework(store).map(({ assignment: { id, title, activity, entries }, setAt }) => ({
    id,
    title,
    activity,
    words: entries.length,
    setAt,
  }));
  if ('json' in flags) return printJson(rows);
  if (rows.length === 0)
    return print('No homework was set on this computer; run "hangman homework --help" to see how.');
  const cells = rows.map(({ title, activity, words, setAt }) => [today(new Date(setAt)), title, activity, words]);
  print(formatColumns([['Set', 'Title', 'Activity', 'Words'], ...cells]));
}
