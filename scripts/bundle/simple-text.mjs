/** Helpers that let the bundled libraries skip their slow Unicode handling for simple text. */

/** Latin and Cyrillic letters, punctuation, arrows, boxes, blocks and the game's symbols: one code unit and one column each. */
const SIMPLE_CHARACTERS =
  ' -~\\xa0-\\xac\\xae-\\u024f\\u0400-\\u045f\\u0490\\u0491\\u2010-\\u2027\\u2039\\u203a\\u2190-\\u2193\\u2500-\\u25b2\\u2605\\u2606\\u2661\\u2665\\u2713\\u2717\\u276f';
const SIMPLE_TEXT = /* @__PURE__ */ new RegExp(`^[${SIMPLE_CHARACTERS}]*$`);
const SIMPLE_STYLED_TEXT = /* @__PURE__ */ new RegExp(`^[\\x1b\\n${SIMPLE_CHARACTERS}]*$`);

/** Returns true if the text's width is certain to equal its length. */
export const isSimple = (text) => SIMPLE_TEXT.test(text);

/** Returns true if each code unit is certain to be one grapheme. The text may have ANSI escapes and newlines. */
export const isSimpleStyled = (text) => SIMPLE_STYLED_TEXT.test(text);

/** Returns a substitute for a regular expression, which compiles it on first use. It supports `test` and `search`. */
export function lazyPattern(source, flags) {
  let pattern;
  function compile() {
    pattern ??= new RegExp(source, flags);
    return pattern;
  }
  return { test: (text) => compile().test(text), [Symbol.search]: (text) => text.search(compile()) };
}
