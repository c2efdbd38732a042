/** A simple model of spelling for simulated people: how often two letters are adjacent. */
import { GAP } from '../../source/engine/solver/letter-model.ts';

const SAMPLE_SIZE = 5000;

/** Scores how well an encoded letter fits between two others, where `_` stands for any letter. */
export type LetterFit = (before: string, code: string, after: string) => number;

/** Builds the model from encoded words. A long list is sampled. */
export function createLetterFit(words: readonly string[]): LetterFit {
  const pairCounts = new Map<string, number>();
  const step = Math.ceil(words.length / SAMPLE_SIZE);
  for (const word of words.filter((_, position) => position % step === 0)) {
    const padded = GAP + word + GAP;
    for (let index = 1; index < padded.length; index++) {
      const first = padded.charAt(index - 1);
      const second = padded.charAt(index);
      for (const pair of [first + second, `_${second}`, `${first}_`])
        pairCounts.set(pair, (pairCounts.get(pair) ?? 0) + 1);
    }
  }
  const count = (pair: string): number => pairCounts.get(pair) ?? 0;
  const cache = new Map<string, number>();
  return (before, code, after) => {
    const key = before + code + after;
    const fit = cache.get(key) ?? (count(before + code) * count(code + after)) / (count(`_${code}`) + 1);
    cache.set(key, fit);
    return fit;
  };
}
