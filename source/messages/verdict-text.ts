/** Chooses the words with which a finished word or series of homework is answered. None of them scolds. */
import type { Tone } from '../art/line.ts';
import { type Go, listWrongTries } from '../engine/misspellings.ts';
import { outcomeOf } from '../engine/round.ts';
import type { Activity } from '../homework/activities.ts';
import type { Correction } from '../homework/correction.ts';
import type { SeriesProgress } from '../homework/series-progress.ts';
import { isWrong } from '../homework/word-mark.ts';
import type { Translate } from './translate-type.ts';

/** A headline and its tone. */
export interface Verdict {
  readonly text: string;
  readonly tone: Tone;
}

/** Returns the headline after a spelling round, or after a word of homework's hangman. */
export function createVerdict(t: Translate, go: Go, correction?: Correction): Verdict {
  const isHangman = !go.round.setup.prompt;
  if (outcomeOf(go.round) === 'lost') {
    if (isHangman || !correction) return { text: t('spelling-nextTime'), tone: 'strong' };
    return { text: t(correction.isClose ? 'spelling-nearly' : 'spelling-notYet'), tone: 'warm' };
  }
  if (listWrongTries(go).length > 0) return { text: t('spelling-found'), tone: 'good' };
  if (correction) return { text: t('spelling-mindAccents'), tone: 'good' };
  return { text: t(isHangman ? 'result-won' : 'spelling-right'), tone: 'good' };
}

/** Returns the sentence that says how finished homework went. */
export function describeEnding(t: Translate, activity: Activity, { won, total, marks }: SeriesProgress): string {
  if (activity !== 'hangman') return t('news-speltRight', { won, total });
  return t(marks.some(isWrong) ? 'doHomework-someFound' : 'doHomework-allFound', { won, total });
}
