/** Chooses the one piece of advice that is shown at the top of a review. */
import type { Pattern } from '../view.ts';
import { isPhrase } from './board-analysis.ts';
import type { LetterChance, ReviewStep } from './steps.ts';

/** A player could have recognised the answer once this share of its cells is shown and its chance is above this. */
const RECOGNISABLE = { shareShown: 0.4, chance: 0.5 };
/** The best example board has this share of its cells shown: enough to suggest the word without spelling it out. */
const IDEAL_SHARE_SHOWN = 0.6;
const MAX_OTHER_WORDS = 3;

/** The advice, as a code with the values that its message needs. */
export type ReviewTip =
  /** The player knew the word, but misspelt it. */
  | { readonly kind: 'spelling'; readonly guess: string }
  /** The player missed, or took a hint, while the answer was the likeliest word. */
  | { readonly kind: 'word'; readonly pattern: Pattern }
  /** The player missed with a guess that had a much lower `chance` than the letter in `better`. */
  | {
      readonly kind: 'better';
      readonly pattern: Pattern;
      readonly better: LetterChance;
      readonly guess: string;
      readonly chance: number;
    }
  /** The player had a letter revealed, or gave up, before trying the likely letter in `better`. */
  | { readonly kind: 'untried'; readonly pattern: Pattern; readonly better: LetterChance }
  /** The player took a hint, and made no miss of their own. */
  | { readonly kind: 'hints' }
  /** The misses were reasonable, because other words matched the board too. */
  | { readonly kind: 'crowd'; readonly pattern: Pattern; readonly others: readonly string[] }
  /** There was no miss, but the player could already have guessed the whole word at this board. */
  | { readonly kind: 'sooner'; readonly pattern: Pattern }
  /** There was no miss, but the player had the clue and still entered the word letter by letter. */
  | { readonly kind: 'name' }
  /** The player lost without buying the clue. */
  | { readonly kind: 'clue' }
  /** There is no specific advice: the misses were reasonable, or unlikely, or there were none. */
  | { readonly kind: 'sensible' | 'wild' | 'flawless' };

function shareShown(pattern: Pattern): number {
  return pattern.filter((cell) => cell !== null).length / pattern.length;
}

/** Returns whether the player could have recognised the answer before this step. */
function wasRecognisable({ before: { pattern, analysis } }: ReviewStep): boolean {
  if (!analysis?.isAnswerKnown) return false;
  return shareShown(pattern) >= RECOGNISABLE.shareShown && analysis.answerChance > RECOGNISABLE.chance;
}

function distanceFromIdealBoard({ before }: ReviewStep): number {
  return Math.abs(shareShown(before.pattern) - IDEAL_SHARE_SHOWN);
}

/** Chooses the tip for a round with misses. It prefers the worst miss for which there was a much likelier letter. */
function chooseTipForMisses(misses: readonly ReviewStep[], answer: string, isLost: boolean): ReviewTip {
  const worstFirst = misses.toSorted((a, b) => (a.judgement?.quality ?? 1) - (b.judgement?.quality ?? 1));
  for (const { judgement, before, text } of worstFirst) {
    if (!judgement?.better) continue;
    return { kind: 'better', pattern: before.pattern, better: judgement.better, guess: text, chance: judgement.chance };
  }
  const beforeLastMiss = misses.at(-1)?.before;
  if (isLost && beforeLastMiss?.offersClue) return { kind: 'clue' };
  if (!beforeLastMiss || worstFirst[0]?.judgement?.verdict === 'longShot') return { kind: 'wild' };
  const { pattern, analysis } = beforeLastMiss;
  const others =
    analysis?.words.filter((word) => word.toLowerCase() !== answer.toLowerCase()).slice(0, MAX_OTHER_WORDS) ?? [];
  const isWorthListing = !isPhrase(answer) && others.length > 1 && shareShown(pattern) >= RECOGNISABLE.shareShown;
  return isWorthListing ? { kind: 'crowd', pattern, others } : { kind: 'sensible' };
}

/** Chooses the tip for a hint or a resignation. The best guess has named the letter to try, so no other is suggested. */
function chooseTipForNonGuess({ turn, before: { pattern, bestHit, offersClue } }: ReviewStep): ReviewTip {
  if (bestHit && turn.move.kind !== 'best') return { kind: 'untried', pattern, better: bestHit };
  if (turn.result === 'hint') return { kind: 'hints' };
  return { kind: offersClue ? 'clue' : 'wild' };
}

/**
 * Chooses a round's tip. It is about a miss if there was one, otherwise about a hint, otherwise about winning sooner,
 * unless `lettersPay` says that it was right to spell the word out.
 */
export function chooseReviewTip(
  steps: readonly ReviewStep[],
  answer: string,
  isWon: boolean,
  lettersPay: boolean,
): ReviewTip {
  const misspelling = steps.find(({ judgement }) => judgement?.verdict === 'misspelt');
  if (misspelling) return { kind: 'spelling', guess: misspelling.text };

  const nonHits = steps.filter(({ turn }) => turn.result !== 'hit');
  const [missedChance] = nonHits
    .filter(wasRecognisable)
    .sort((a, b) => distanceFromIdealBoard(a) - distanceFromIdealBoard(b));
  if (missedChance) return { kind: 'word', pattern: missedChance.before.pattern };

  const misses = nonHits.filter(({ judgement }) => judgement && judgement.verdict !== 'fromHint');
  if (misses.length > 0) return chooseTipForMisses(misses, answer, !isWon);

  const firstNonGuess = nonHits.find(({ turn }) => turn.move.kind !== 'clue');
  if (firstNonGuess) return chooseTipForNonGuess(firstNonGuess);

  if (lettersPay) return { kind: 'flawless' };
  const lastStep = steps.at(-1);
  if (lastStep?.before.hasClue) return { kind: lastStep.turn.move.kind === 'word' ? 'flawless' : 'name' };
  // Guessing the word at one of the last two steps would have saved too little to mention.
  const earlyChance = steps.slice(0, -2).find(wasRecognisable);
  return earlyChance ? { kind: 'sooner', pattern: earlyChance.before.pattern } : { kind: 'flawless' };
}
