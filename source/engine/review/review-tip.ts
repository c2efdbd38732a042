/** The one thing that a round teaches. */
import type { Pattern } from '../view.ts';
import { isPhrase } from './board-analysis.ts';
import type { LetterChance, ReviewStep } from './steps.ts';

/** A word is one that could have come to mind once this share of it shows, and it is this likely. */
const RECOGNISABLE = { shown: 0.4, chance: 0.3 };
/** A board teaches most when this share of it shows: the word is plain, but not spelled out. */
const MOST_TELLING = 0.6;
const WORDS_NAMED = 3;

export type ReviewTip =
  /** The player knew the word, and spelt it wrongly. */
  | { readonly kind: 'spelling'; readonly guess: string }
  /** The player missed, or needed help, while the answer was the likeliest word. */
  | { readonly kind: 'word'; readonly pattern: Pattern }
  /** The player missed with an unlikely guess, or took help before trying a likely letter. */
  | { readonly kind: 'letter'; readonly pattern: Pattern; readonly tip: LetterChance; readonly guess?: string }
  /** The misses were sensible ones, among many words. */
  | { readonly kind: 'crowd'; readonly pattern: Pattern; readonly others: readonly string[] }
  /** Nothing went wrong, and from this board on the answer was the likeliest word. */
  | { readonly kind: 'sooner'; readonly pattern: Pattern }
  /** Nothing went wrong, but a player who had worked out the clue spelled the word letter by letter. */
  | { readonly kind: 'name' }
  /** The player lost, and left a clue unbought. */
  | { readonly kind: 'clue' }
  /** Nothing more can be said than that the misses were sensible, or wild, or that there were none. */
  | { readonly kind: 'sensible' | 'wild' | 'flawless' };

function shareShown(pattern: Pattern): number {
  return pattern.filter((cell) => cell !== null).length / pattern.length;
}

function wasRecognisable({ before: { pattern, analysis: outlook } }: ReviewStep, answer: string): boolean {
  if (!outlook?.isAnswerLikeliest) return false;
  return shareShown(pattern) >= RECOGNISABLE.shown && outlook.byContext.wordChance(answer) >= RECOGNISABLE.chance;
}

function lessonOfMisses(misses: readonly ReviewStep[], answer: string, isLost: boolean): ReviewTip {
  const ranked = misses.toSorted((a, b) => (a.judgement?.quality ?? 1) - (b.judgement?.quality ?? 1));
  const worst = ranked.find(({ judgement }) => judgement?.better);
  const tip = worst?.judgement?.better;
  if (tip) return { kind: 'letter', pattern: worst.before.pattern, tip, guess: worst.text };
  const last = misses.at(-1)?.before;
  if (isLost && last?.offersClue) return { kind: 'clue' };
  if (!last || ranked[0]?.judgement?.verdict === 'longShot') return { kind: 'wild' };
  const { pattern, analysis: outlook } = last;
  const others = outlook?.words.filter((word) => word !== answer).slice(0, WORDS_NAMED) ?? [];
  const isTelling = !isPhrase(answer) && others.length > 1 && shareShown(pattern) >= RECOGNISABLE.shown;
  return isTelling ? { kind: 'crowd', pattern, others } : { kind: 'sensible' };
}

/** The lesson of a judged round: from its misses if it had any, else from its hints, else on going further. */
export function chooseReviewTip(steps: readonly ReviewStep[], answer: string, isWon: boolean): ReviewTip {
  const misspelt = steps.find(({ judgement }) => judgement?.verdict === 'misspelt');
  if (misspelt) return { kind: 'spelling', guess: misspelt.text };
  const slips = steps.filter(({ turn }) => turn.result !== 'hit');
  const offBy = ({ before }: ReviewStep): number => Math.abs(shareShown(before.pattern) - MOST_TELLING);
  const [inReach] = slips.filter((step) => wasRecognisable(step, answer)).sort((a, b) => offBy(a) - offBy(b));
  if (inReach) return { kind: 'word', pattern: inReach.before.pattern };
  const misses = slips.filter(({ judgement }) => judgement && judgement.verdict !== 'fromHint');
  if (misses.length > 0) return lessonOfMisses(misses, answer, !isWon);
  const helped = slips.find(({ turn }) => turn.move.kind !== 'clue');
  if (helped?.before.bestHit) return { kind: 'letter', pattern: helped.before.pattern, tip: helped.before.bestHit };
  const last = steps.at(-1);
  if (last?.before.hasClue) return { kind: last.turn.move.kind === 'word' ? 'flawless' : 'name' };
  const early = steps.slice(0, -2).find((step) => wasRecognisable(step, answer));
  return early ? { kind: 'sooner', pattern: early.before.pattern } : { kind: 'flawless' };
}
