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

function parseRuleFlags({ flags }: CommandContext): AssignmentRules {
  const lives = requireSettingValue('--lives', 'lives', flags.lives ?? 'auto');
  const accents = requireSettingValue(
    '--accents',
    'accents',
    flags.accents ?? DEFAULT_ASSIGNMENT_RULES.accents,
  ) as AssignmentRules['accents'];
  const hints = HINT_LEVELS.find((level) => level === (flags.hints?.toLowerCase() ?? DEFAULT_ASSIGNMENT_RULES.hints));
  if (!hints) throw invalidValueError('--hints', flags.hints ?? '', oneOf(HINT_LEVELS));
  return { lives: typeof lives === 'number' ? lives : DEFAULT_ASSIGNMENT_RULES.lives, accents, hints };
}

function parseTitleFlag({ flags: { title } }: CommandContext): string | undefined {
  try {
    return title === undefined ? undefined : parseTitle(title);
  } catch (error) {
    throw error instanceof UserError ? new UsageError(describeProblem(english, error.problem)) : error;
  }
}

/** `hangman homework create`. */
export async function runHomeworkCreate(context: CommandContext): Promise<void> {
  const { list: name, output: place } = context.flags;
  if (!name || !place) {
    throw new UsageError(
      `homework create needs --${name ? 'output' : 'list'}; run "hangman homework create --help" for examples.`,
    );
  }
  const terms = parseRuleFlags(context);
  const title = parseTitleFlag(context);
  const list = await loadListOrFile(context, name, resolveSettings(context));
  const assignment = newAssignment(list, title ?? suggestTitle(list), terms);
  const output = assignmentPath(place, assignment.title);
  if (!(await confirmOverwrite(context, output))) return;
  // The copy in the data folder is a convenience, so the file counts as made without it.
  context.store.home.continueOnWriteError = true;
  writeAssignment(context.store, assignment, output);
  const { entries, language } = assignment;
  printMessage(
    `Wrote ${printable(path.resolve(output))}: ${count(entries.length, 'word')} in ${languageName(language)}.`,
  );
  const fileName = printable(path.basename(output));
  if (hasExtension(ASSIGNMENT_FILE, output))
    printMessage(`Tell your pupils: ${english('setHomework-tellPupils', { name: fileName })}`);
  else
    printMessage(
      `The menu offers only files that end in .hangman; rename it, or have your pupils run "hangman homework play ${fileName}".`,
    );
}

/** At a terminal, plain mode asks who is playing until it is told. Piped input is all guesses, so there it cannot ask. */
async function askForPupil({ store, loadTranslate }: CommandContext): Promise<void> {
  const t = loadTranslate();
  if (!process.stdin.isTTY) return printMessage(t('plain-pupilIs', { name: store.players.current().name }));
  for (;;) {
    const typed = await prompt(t('plain-pupilPrompt'));
    if (typed === undefined) throw new CommandError(t('plain-gameCutShort'));
    if (typed.trim()) return store.players.playAs(String(requireSettingValue('Your name', 'name', typed)));
  }
}

/** The set-up with the file that `--output` names. That is settled now, and not after the last word. */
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
  const [first] = finishedRounds(openHomeworkGame(context.store, setup));
  if (!fs.existsSync(file) || isResultOfAttempt(file, first)) return { ...setup, output: { file } };
  return (await confirmOverwrite(context, file))
    ? { ...setup, output: { file, replaces: fileStamp(file) } }
    : undefined;
}

/** `hangman homework play`. */
export async function runHomeworkPlay(context: CommandContext): Promise<Launch | undefined> {
  const { store, operands, flags, isPlain } = context;
  preparePlayer(context);
  const opened = openAssignment(operands[0] ?? '');
  if (isPlain && flags.player === undefined) await askForPupil(context);
  const setup = flags.output === undefined ? opened : await applyOutputFlag(context, opened, flags.output);
  if (!setup) return undefined;
  if (!isPlain && flags.player === undefined) return { homework: setup };
  const game = openHomeworkGame(store, setup);
  return { game, step: nextStep(store, game) };
}
