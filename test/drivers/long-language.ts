/** A language made from the English catalogue: 40% longer, and without a Latin letter. */
import { english } from '../../source/messages/catalogues.ts';

const GROWTH = 0.4;

/** Each word in Cyrillic look-alikes, and longer by its share of the whole text's growth. */
function stretch(text) {
  let added = 0;
  let end = 0;
  const last = text.search(/[a-z][^a-z]*$/i) + 1;
  return text.replace(/[a-z]+/gi, (word, at) => {
    end = at + word.length;
    const extra = Math.ceil(GROWTH * (end === last ? text.length : end)) - added;
    added += extra;
    return word.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0x3cf)) + 'я'.repeat(extra);
  });
}

const stretched =
  (format) =>
  (...values) =>
    stretch(format(...values));

/** `t` in the long language. */
export const long = Object.assign(stretched(english), english, {
  day: stretched(english.day),
  month: stretched(english.month),
  oneOf: stretched(english.oneOf),
});
