/** Turkish grammar. A noun stays singular after a number. */
import { grammarOf } from '../grammar.ts';

export const {
  allOf,
  capitalised,
  count,
  dayOf,
  decimal,
  formatNumber,
  languageName,
  monthOf,
  oneOf,
  percent,
  quoted,
} = grammarOf('tr', ['other'], ['“', '”']);
