/** Replaces `Intl.Segmenter` throughout the bundle, through esbuild's `inject`. The real one is slow to create. */
import { isSimpleStyled } from './simple-text.mjs';

/** Splits simple text into graphemes itself, and creates a real segmenter only when it is given anything else. */
class QuickSegmenter {
  #locales;
  #options;
  #segmenter;

  constructor(locales, options) {
    this.#locales = locales;
    this.#options = options;
  }

  segment(text) {
    const granularity = this.#options?.granularity ?? 'grapheme';
    if (granularity === 'grapheme' && isSimpleStyled(text)) {
      const segments = text.split('').map((segment, index) => ({ segment, index }));
      return Object.assign(segments, { containing: (index) => segments[index] });
    }
    this.#segmenter ??= new globalThis.Intl.Segmenter(this.#locales, this.#options);
    return this.#segmenter.segment(text);
  }
}

export { QuickSegmenter as 'Intl.Segmenter' };
