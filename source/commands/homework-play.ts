/** The `homework play` command. */

import fs from 'node:fs';
import path from 'node:path';
import { UserError } from '../errors.ts';
import { openAssignment } from '../game/classroom/assignments.ts';
import { isResultOfAttempt } from '../game/classroom/hand-in.ts';
import { nextStep } from '../game/modes/driver.ts';
import { openHomeworkGame } from '../game/modes/homework.ts';
import type { HomeworkSetup } from '../game/modes/homework-setup.ts';
import type { Launch } from '../game/modes/opening.ts';
import { finishedRounds } from '../game/modes/series.ts';
import { fileStamp } from '../storage/json-file.ts';
import { isFolder, realPath } from '../storage/places.ts';
import type { CommandContext } from './command.ts';
import { CommandError } from './errors.ts';
import { requireSettingValue } from './flags.ts';
import { confirmOverwrite, prompt } from './input.ts';
import { printMessage } from './output.ts';
import { preparePlayer } from './play.ts';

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
  if (realPath(file) === realPath(context.operands[0] ?? ''))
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
