/** What a player who knows the language, but not our lists, could make of a board. */
import { cellsOf, isLetter } from '../letters.ts';
import type { Familiarity } from '../levels.ts';
import { Candidates, type Position, totalWeight, weighUnknownWords } from '../solver/candidates.ts';
import { GAP, type WeightedWord } from '../solver/letter-model.ts';
import type { Vocabulary } from '../solver/vocabulary.ts';

/** The share of a language's answers that one word is taken to be, by how familiar it is. */
export const WORD_FREQUENCIES: Readonly<Record<Familiarity | 'obscure', number>> = {
  everyday: 1e-4,
  common: 3e-5,
  rare: 6e-6,
  obscure: 2e-6,
};

/** How much likelier a word is for belonging to the topic. A topic's words then weigh about half of the language. */
const TOPIC_BOOST = 100;
/** How much likelier a phrase's own word is once the rest of the phrase shows: `a piece of ca_e`. */
const PHRASE_BOOST = 1000;
/** The only known word that fits is certain once it is this likely beside all the unknown ones. */
const CERTAIN = 0.75;

/** What a player is taken to know. */
export interface PlayerKnowledge {
  readonly vocabulary: Vocabulary;
  /** A written word's share of the language. */
  readonly frequencyOf: (word: string) => number;
  /** The share that is left for all the words that the vocabulary lacks. */
  readonly unknownShare: number;
  /** The words of the topic on screen. */
  readonly topic: ReadonlySet<string>;
}

/** What one way of thinking expects of a board. */
export interface Odds {
  /** Each untried letter's chance of a hit, the likeliest first. */
  readonly letters: ReadonlyMap<string, number>;
  /** The chance that a text is the answer. */
  readonly wordChance: (text: string) => number;
}

export interface BoardAnalysis {
  /** Going by the words that fit, the familiar ones most. */
  readonly byWords: Odds;
  /** The same, with the topic in mind or, in a phrase, its other words. */
  readonly byContext: Odds;
  /** Going by how the language is spelt, as one does while no word comes to mind. */
  readonly bySpelling: Odds;
  /** The known words that fit, the likeliest first. For a phrase, those that fit each of its unfinished words. */
  readonly words: readonly string[];
  /** Whether so little of the language is known that others surely fit too. */
  readonly hasMore: boolean;
  readonly isAnswerLikeliest: boolean;
  readonly isCertain: boolean;
}

/** The words of a phrase, as they are written. */
function piecesOf(text: string): string[] {
  const spaced = cellsOf(text).map((cell) => (isLetter(cell) ? cell : GAP));
  return spaced.join('').split(GAP).filter(Boolean);
}

/** Whether an answer is judged as several words. */
export function isPhrase(answer: string): boolean {
  return piecesOf(answer).length > 1;
}

/** Whether the language's words say anything about this one: most of its letters occur in them. */
export function canJudge({ vocabulary }: PlayerKnowledge, answer: string): boolean {
  const codes = vocabulary.encode(answer).replaceAll(GAP, '').split('');
  return 2 * codes.filter((code) => vocabulary.letterModel.knows(code)).length > codes.length;
}

/** What one unfinished word of the answer may be. */
interface Part {
  /** Which word of the answer it is, and that word in code. */
  readonly at: number;
  readonly own: string;
  readonly known: readonly WeightedWord[];
  /** The known words weighed again by what stands around the blanks, the likeliest first. */
  readonly inContext: readonly (WeightedWord & { readonly written: string })[];
  readonly spellings: readonly WeightedWord[];
  readonly unknown: readonly WeightedWord[];
}

/** The answer's own word counts as known, though as a rare word if the vocabulary lacks it. */
function partOf(knowledge: PlayerKnowledge, candidates: Candidates, at: number, piece: string): Part {
  const { vocabulary, frequencyOf: shareOf, unknownShare, topic } = knowledge;
  const [pattern = '', own] = [candidates.wordPatterns[at], vocabulary.encode(piece)];
  const known = candidates.knownWords(pattern).map((word) => {
    const written = vocabulary.decode(word);
    return { word, written, weight: shareOf(written) };
  });
  if (!known.some(({ word }) => word === own)) known.push({ word: own, written: piece, weight: WORD_FREQUENCIES.rare });

  const rest = candidates.wordPatterns.toSpliced(at, 1).join('');
  const boostOf = ({ word, written }: (typeof known)[number]): number => {
    if (rest === '') return topic.has(written) ? TOPIC_BOOST : 1;
    return word === own ? PHRASE_BOOST ** ((rest.replaceAll('_', '').length / rest.length) ** 2) : 1;
  };
  const inContext = known
    .map((each) => ({ ...each, weight: each.weight * boostOf(each) }))
    .sort((a, b) => b.weight - a.weight);
  const coded = known.map(({ word }) => word);
  const spellings = candidates.sampleSpellings(pattern, coded);
  return { at, own, known, inContext, spellings, unknown: weighUnknownWords(spellings, coded, unknownShare) };
}

/** The outlook for a position, word by word. */
export function analyseBoard(knowledge: PlayerKnowledge, position: Position, answer: string): BoardAnalysis {
  const { vocabulary } = knowledge;
  const candidates = new Candidates(vocabulary, position);
  const parts = piecesOf(answer).flatMap((piece, at) =>
    candidates.wordPatterns[at]?.includes('_') ? partOf(knowledge, candidates, at, piece) : [],
  );
  const oddsBy = (wordsOf: (part: Part) => readonly WeightedWord[]): Odds => {
    const ofWord = (text: string): number => {
      // A guess may leave out a phrase's spaces, so it is cut where the answer is.
      const codes = vocabulary.encode(text).replaceAll(GAP, '').split('');
      const guessed = candidates.wordPatterns.map(({ length }) => codes.splice(0, length).join(''));
      return parts.reduce((chance, part) => {
        const words = wordsOf(part);
        return (chance * totalWeight(words.filter(({ word }) => word === guessed[part.at]))) / totalWeight(words);
      }, 1);
    };
    return { letters: candidates.letterChances(parts.map(wordsOf)), wordChance: ofWord };
  };
  const byWords = oddsBy(({ known, unknown }) => known.concat(unknown));
  const isLikeliest = ({ own, inContext: [first, second] }: Part): boolean =>
    first?.word === own && first.weight !== second?.weight;
  const isCertain = parts.every(({ known }) => known.length === 1) && byWords.wordChance(answer) >= CERTAIN;
  return {
    byWords,
    byContext: oddsBy(({ inContext, unknown }) => unknown.concat(inContext)),
    bySpelling: oddsBy(({ spellings, known }) => (spellings.length > 0 ? spellings : known)),
    words: parts.flatMap(({ inContext }) => inContext.map(({ written }) => written)),
    isAnswerLikeliest: parts.every(isLikeliest),
    hasMore: !isCertain && knowledge.unknownShare > 0.5,
    isCertain,
  };
}
