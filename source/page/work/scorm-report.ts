/** Puts a pupil's marks into the elements of SCORM 1.2's data model. */
import { findForgivenTry, type Go, listWrongTries } from '../../engine/misspellings.ts';
import { answerOf, outcomeOf } from '../../engine/round.ts';
import { compactPattern, viewOf } from '../../engine/view.ts';
import type { SeriesProgress } from '../../homework/series-progress.ts';

/** Values by their element's name, in the order in which they must be set. */
export type ScormValues = Readonly<Record<string, string>>;

const MAX_TEXT_LENGTH = 255;

/** Returns the status, and the score as the percentage of all the words that were won. */
export function reportProgress({ won, total, left }: SeriesProgress): ScormValues {
  return {
    'cmi.core.score.min': '0',
    'cmi.core.score.max': '100',
    'cmi.core.score.raw': String(Math.round((100 * won) / total)),
    'cmi.core.lesson_status': left === 0 ? 'completed' : 'incomplete',
    // Also at the end, or the platform would forget the work and give a second go.
    'cmi.core.exit': 'suspend',
  };
}

/** Returns what a pupil answered: their misspelling, or else the word as far as they found it. */
function findResponse(go: Go): string {
  const { round } = go;
  const typed = listWrongTries(go).at(-1) ?? findForgivenTry(round);
  if (typed !== undefined) return typed;
  return round.setup.prompt && outcomeOf(round) === 'lost' ? '' : compactPattern(viewOf(round).pattern);
}

/** Returns the first go at a word as the platform's interaction with this index. `place` is the word's own index. */
export function reportWord(go: Go, place: number, index: number): ScormValues {
  const element = `cmi.interactions.${index}`;
  return {
    [`${element}.id`]: `word_${place + 1}`,
    [`${element}.type`]: 'fill-in',
    [`${element}.correct_responses.0.pattern`]: answerOf(go.round).slice(0, MAX_TEXT_LENGTH),
    [`${element}.student_response`]: findResponse(go).slice(0, MAX_TEXT_LENGTH),
    [`${element}.result`]: outcomeOf(go.round) === 'won' ? 'correct' : 'wrong',
  };
}

/** Returns a duration in milliseconds as `HHHH:MM:SS`. */
export function formatTimespan(duration: number): string {
  const hours = String(Math.floor(duration / 3_600_000)).padStart(4, '0');
  return hours + new Date(duration).toISOString().slice(13, 19);
}
