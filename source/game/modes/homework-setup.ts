/** The set-up of a pupil's homework game. */
import * as v from 'valibot';
import { ASSIGNMENT } from '../../homework/formats.ts';

export const HOMEWORK_SETUP = v.object({
  assignment: ASSIGNMENT,
  /** The folder of the assignment's file. The result file is written there too. */
  folder: v.string(),
  /** Another path for the result file. `replaces` is the stamp of an existing file that the pupil agreed to overwrite. */
  output: v.optional(v.object({ file: v.string(), replaces: v.optional(v.string()) })),
});

export type HomeworkSetup = Readonly<v.InferOutput<typeof HOMEWORK_SETUP>>;
