/** Formats every message of a language with made-up values. */
import { parseMessages } from '../../scripts/translations/parse.ts';
import { readMessages } from '../../source/storage/languages.ts';

/** The values of each message in a language's file, by its id. */
export const messagesIn = (tag) => parseMessages(readMessages(tag), `${tag}.ftl`);

const english = messagesIn('en');

/** Values that a function of the message must be able to parse. `qaa` has the same name in every language. */
const FIXED = {
  chance: 0.37,
  guessChance: 0.29,
  share: 0.37,
  before: 0.37,
  after: 0.59,
  date: '2027-03-28',
  lastDate: '2027-04-29',
  language: 'qaa',
  found: 'qaa',
};

/** A number of three digits that depends on the name alone. */
const numberFor = (name) => 100 + ([...name].reduce((sum, letter) => 31 * sum + letter.charCodeAt(0), 0) % 887);

function sampleValue(name, kinds, count) {
  if (name in FIXED) return FIXED[name];
  if (kinds.includes('list')) return Array.from({ length: Math.min(count ?? 2, 9) }, (_, index) => `‹${name}${index}›`);
  return kinds.includes('number') ? (count ?? numberFor(name)) : `‹${name}›`;
}

/** Returns the values for a message. `count`, if given, is every number and the length of every list. */
export function sampleValues(id, translation, count) {
  const values = Array.from(english.get(id), ([name, kind]) => [
    name,
    sampleValue(name, [kind, translation.get(id).get(name)], count),
  ]);
  return Object.fromEntries(values);
}

/** Returns the made-up values, flags and commands in a sentence. Numbers up to 26 and `windows-1252` may be reworded. */
export function valuesIn(sentence) {
  const found = sentence.replace(/windows-\d+/, '').match(/‹\w+›|qaa|\d+|--[a-z-]+|(?<![\p{L}\d])\/[a-z]+/giu) ?? [];
  return [...new Set(found.filter((value) => !(Number(value) <= 26)).map((value) => value.toLowerCase()))].sort();
}
