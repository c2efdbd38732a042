/** Chooses the words with which a try at a spelling is answered. */
import { listWrongTries } from '../../../engine/misspellings.ts';
import type { Correction } from '../../../homework/correction.ts';
import type { Translate } from '../../../messages/translate-type.ts';
import type { Feedback, RoundState } from '../game/use-round.ts';

/** Returns the headline after a spelling round, or after a word of homework's hangman. None of them scolds. */
export function createVerdict(t: Translate, { view, dealt }: RoundState, correction?: Correction): Feedback {
  const isHangman = !dealt.round.setup.prompt;
  if (view.outcome === 'lost') {
    if (isHangman || !correction) return { text: t('spelling-nextTime'), tone: 'strong' };
    return { text: t(correction.isClose ? 'spelling-nearly' : 'spelling-notYet'), tone: 'warm' };
  }
  if (listWrongTries(dealt).length > 0) return { text: t('spelling-found'), tone: 'good' };
  if (correction) return { text: t('spelling-mindAccents'), tone: 'good' };
  return { text: t(isHangman ? 'result-won' : 'spelling-right'), tone: 'good' };
}
