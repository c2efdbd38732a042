/** The one thing that a round teaches, and the point at which it turned. */
import type { Pattern } from '../view.ts';
import { isPhrase } from './outlook.ts';
import { type Step, type Tip, tipOf } from './steps.ts';

/** A word is one that could have come to mind once this share of it shows, and it is this likely. */
const RECOGNISABLE = { shown: 0.4, chance: 0.3 };
/** A board teaches most when this share of it shows: the word is plain, but not spelled out. */
const MOST_TELLING = 0.6;
const WORDS_NAMED = 3;

export type Lesson =
  /** The player missed, or needed help, while the answer was the likeliest word. */
  | { readonly kind: 'word'; readonly pattern: Pattern }
  /** The player missed with an unlikely guess, or took help before trying a likely letter. */
  | { readonly kind: 'letter'; readonly pattern: Pattern; readonly tip: Tip; readonly guess?: string }
  /** The misses were sensible ones, among many words. */
  | { readonly kind: 'crowd'; readonly pattern: Pattern; readonly others: readonly string[] }
  /** Nothing went wrong, and from this board on the answer was the likeliest word. */
  | { readonly kind: 'sooner'; readonly pattern: Pattern }
  /** Nothing went wrong, but a player who had worked out the clue spelled the word letter by letter. */
  | { readonly kind: 'name' }
  | { readonly kind: 'sensible' | 'flawless' };

export type TurningPoint =
  | { readonly kind: 'narrowed'; readonly step: Step; readonly from: number; readonly words: readonly string[] }
  /** The same for a phrase, whose words are not worth counting. */
  | { readonly kind: 'opened'; readonly step: Step }
  | { readonly kind: 'slump'; readonly pattern: Pattern; readonly misses: number }
  | { readonly kind: 'clue' };

function shareShown(pattern: Pattern): number {
  return pattern.filter((cell) => cell !== null).length / pattern.length;
}

function wasRecognisable({ before: { pattern, outlook } }: Step, answer: string): boolean {
  if (!outlook?.isAnswerLikeliest) return false;
  return shareShown(pattern) >= RECOGNISABLE.shown && outlook.byContext.ofWord(answer) >= RECOGNISABLE.chance;
}

function lessonOfMisses(misses: readonly Step[], answer: string): Lesson {
  const worst = misses.reduce((a, b) => ((b.judgement?.quality ?? 1) < (a.judgement?.quality ?? 1) ? b : a));
  const tip = worst.judgement?.better;
  if (tip) return { kind: 'letter', pattern: worst.before.pattern, tip, guess: worst.text };
  const { pattern, outlook } = (misses.at(-1) ?? worst).before;
  const others = outlook?.words.filter((word) => word !== answer).slice(0, WORDS_NAMED) ?? [];
  const isTelling = !isPhrase(answer) && others.length > 1 && shareShown(pattern) >= RECOGNISABLE.shown;
  return isTelling ? { kind: 'crowd', pattern, others } : { kind: 'sensible' };
}

/** The lesson of a judged round: from its misses if it had any, else from its hints, else on going further. */
export function lessonOf(steps: readonly Step[], answer: string): Lesson {
  const slips = steps.filter(({ turn }) => turn.result !== 'hit');
  const offBy = ({ before }: Step): number => Math.abs(shareShown(before.pattern) - MOST_TELLING);
  const [inReach] = slips.filter((step) => wasRecognisable(step, answer)).sort((a, b) => offBy(a) - offBy(b));
  if (inReach) return { kind: 'word', pattern: inReach.before.pattern };
  const misses = slips.filter(({ turn }) => turn.result === 'miss');
  if (misses.length > 0) return lessonOfMisses(misses, answer);
  const helped = slips.find(({ turn }) => turn.move.kind !== 'clue')?.before;
  if (helped?.outlook) return { kind: 'letter', pattern: helped.pattern, tip: tipOf(helped.outlook.byWords) };
  const last = steps.at(-1);
  if (last?.before.hasClue) return { kind: last.turn.move.kind === 'word' ? 'flawless' : 'name' };
  const early = steps.slice(0, -2).find((step) => wasRecognisable(step, answer));
  return early ? { kind: 'sooner', pattern: early.before.pattern } : { kind: 'flawless' };
}

/** The longest run of misses, if there were two in a row. Hints between them do not end it. */
function slumpOf(steps: readonly Step[]): TurningPoint | undefined {
  const runs = new Map<string, Step[]>();
  for (const step of steps.filter(({ turn }) => turn.result === 'miss')) {
    const board = step.before.pattern.join();
    runs.set(board, [...(runs.get(board) ?? []), step]);
  }
  const [first, ...rest] = [...runs.values()].reduce((a, b) => (b.length >= a.length ? b : a), []);
  return first && rest.length > 0
    ? { kind: 'slump', pattern: first.before.pattern, misses: rest.length + 1 }
    : undefined;
}

/** Where a lost round went wrong, or else what did most to bring the answer out. A round of one move has none. */
export function turningPointOf(steps: readonly Step[], answer: string, isWon: boolean): TurningPoint | undefined {
  const slump = isWon ? undefined : slumpOf(steps);
  if (slump) return slump;
  const clueAt = steps.findIndex(({ before }) => before.hasClue);
  if (isWon && clueAt >= 0 && steps.slice(clueAt).every(({ turn }) => turn.result === 'hit')) return { kind: 'clue' };
  const narrowings = steps.flatMap((step) => {
    const [before, after] = [step.before.outlook, step.after.outlook];
    if (!before || !after || after.words.length === 0 || after.words.length >= before.words.length) return [];
    const gain = after.byWords.ofWord(answer) - before.byWords.ofWord(answer);
    return { kind: 'narrowed', step, from: before.words.length, words: after.words, gain } as const;
  });
  const [best] = narrowings.sort((a, b) => b.gain - a.gain);
  return best && isPhrase(answer) ? { kind: 'opened', step: best.step } : best;
}
