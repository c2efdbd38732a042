/** The `homework export` command. */
import path from 'node:path';
import { openAssignment } from '../game/classroom/assignments.ts';
import { english } from '../messages/catalogues.ts';
import { printPage } from '../page-export/html.ts';
import { printScormPackage } from '../page-export/scorm-package.ts';
import { writeUserFile } from '../storage/files.ts';
import { printable } from '../words/entry.ts';
import type { CommandContext } from './command.ts';
import { UsageError } from './errors.ts';
import { confirmOverwrite } from './input.ts';
import { printMessage } from './output.ts';

/** Runs `hangman homework export`, which writes an assignment as a web page or as a SCORM package. */
export async function runHomeworkExport(context: CommandContext): Promise<void> {
  const [file = ''] = context.operands;
  const { output = '' } = context.flags;
  const isPackage = /\.zip$/i.test(output);
  if (!isPackage && !/\.html?$/i.test(output)) {
    throw new UsageError(
      'homework export needs --output with a name that ends in .html, for a web page, or in .zip, for a SCORM package.',
    );
  }
  const { assignment } = openAssignment(file);
  if (!(await confirmOverwrite(context, output))) return;
  writeUserFile(output, await (isPackage ? printScormPackage(assignment) : printPage(assignment)));
  printMessage(`Wrote ${printable(path.resolve(output))}.`);
  printMessage(isPackage ? 'Add it to your learning platform as a SCORM package.' : english('setHomework-pageAbout'));
}
