/** Stand-ins that the shortcuts put into the dependencies: quick for simple text, and the real thing for the rest. */

/** Latin and Cyrillic letters, punctuation, arrows, boxes, blocks and the game's few signs: each one character and one column. */
const SIMPLE =
  ' -~\\xa0-\\xac\\xae-\\u024f\\u0400-\\u045f\\u0490\\u0491\\u2010-\\u2027\\u2039\\u203a\\u2190-\\u2193\\u2500-\\u25b2\\u2605\\u2606\\u2661\\u2665\\u2713\\u2717\\u276f';
const SIMPLE_TEXT = new RegExp(`^[${SIMPLE}]*$`);
const SIMPLE_OR_ESCAPES = new RegExp(`^[\\x1b\\n${SIMPLE}]*$`);

/** Whether a text's width is its length. */
export const isSimple = (text) => SIMPLE_TEXT.test(text);

/** A pattern that is compiled on its first use. */
export function lazyPattern(source, flags) {
  let pattern;
  const compiled = () => (pattern ??= new RegExp(source, flags));
  return { test: (text) => compiled().test(text), [Symbol.search]: (text) => text.search(compiled()) };
}

let segmenter;

/** Splits text into graphemes, as `Intl.Segmenter` does. */
export const quickSegmenter = {
  segment(text) {
    if (!SIMPLE_OR_ESCAPES.test(text)) return (segmenter ??= new Intl.Segmenter()).segment(text);
    const segments = text.split('').map((segment, index) => ({ segment, index }));
    return Object.assign(segments, { containing: (index) => segments[index] });
  },
};
