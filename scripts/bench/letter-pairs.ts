/** A rough feel for spelling, for simulated people: which letters stand side by side. */
import { GAP } from '../../source/engine/solver/letter-model.ts';

const SAMPLE_SIZE = 5000;

/** Gives how well a code fits between two others, where `_` is any letter. A long list of coded words is sampled. */
export function letterFit(words: readonly string[]): (before: string, code: string, after: string) => number {
  const pairs = new Map<string, number>();
  const step = Math.ceil(words.length / SAMPLE_SIZE);
  for (const word of words.filter((_, index) => index % step === 0)) {
    const padded = GAP + word + GAP;
    for (let at = 1; at < padded.length; at++) {
      const first = padded.charAt(at - 1);
      const second = padded.charAt(at);
      for (const pair of [first + second, `_${second}`, `${first}_`]) pairs.set(pair, (pairs.get(pair) ?? 0) + 1);
    }
  }
  const count = (pair: string): number => pairs.get(pair) ?? 0;
  const fits = new Map<string, number>();
  return (before, code, after) => {
    const key = before + code + after;
    const fit = fits.get(key) ?? (count(before + code) * count(code + after)) / (count(`_${code}`) + 1);
    fits.set(key, fit);
    return fit;
  };
}
