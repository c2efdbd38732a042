/** Makes a catalogue say all that it can. A message's values are made up from their names in the English one. */
import * as en from '../../source/messages/en/index.ts';
import { because, homeworkFault } from '../../source/messages/en/problems.ts';
import { FAULTS, rejected } from '../../source/messages/en/reader.ts';

const TEXTS =
  `answer board change clue delimiter encoding ending fallback file folder format guess heading id key letter list
  masked message move name often path pupil record seed setter text title topic verdict word`.split(/\s+/);
const LISTS = 'answers items leftOut names others rare said teams truth winners'.split(' ');
const SKIPS = ['noWord', 'header', 'title', 'heading', 'prose', 'comment', 'duplicate', 'unticked'];
const ERRNOS = ['ENOENT', 'EISDIR', 'EACCES', 'ENOSPC', 'EIO'];

/** A number of three digits that belongs to a name. */
const numberFor = (name) => 100 + ([...name].reduce((sum, letter) => 31 * sum + letter.charCodeAt(0), 0) % 887);

/** The values that a name may have in a message. `count` stands for every number, if it is given. */
function samples(name, message, count) {
  const having = (own) => new Proxy(own, { get: (_, key) => own[key] ?? samples(String(key), message, count)[0] });
  const coded = ({ wording }) => Object.keys(wording).map((code) => having({ code, cause: { code: 'locked' } }));
  const label = (kinds) => kinds.map((kind) => ({ kind, name: '‹label›' }));
  const files = [...label(['file', 'list']), { kind: 'round' }, { kind: 'game' }];
  const skips = () => [...Object.keys(FAULTS), ...SKIPS].map((reason) => having({ reason }));
  const special = {
    cause: () => [
      ...ERRNOS.map((errno) => having({ code: 'system', errno })),
      ...Object.keys(because.wording)
        .filter((code) => code !== 'system')
        .flatMap((code) => files.map((file) => having({ code, file, cause: { code: 'locked' } }))),
    ],
    file: message === 'problem.setAside' && (() => files),
    fault: () => (/badEntry|badSecret/.test(message) ? Object.keys(FAULTS) : coded(homeworkFault)),
    rejection: () => coded(rejected),
    example: skips,
    skip: message === 'reader.skip' && skips,
    source: () => label(['file', 'input', 'paste']),
    allowed: () => [{ names: ['‹a›', '‹b›'] }, { names: ['‹a›'], range: [101, 202] }, { names: [], maxLength: 303 }],
    columns: message.startsWith('reader') && (() => [[having({})], [having({}), having({ name: '' })]]),
    sheet: () => [message.startsWith('reader') ? 0 : '‹sheet›'],
    option: () => ['encoding', 'sheet', 'layout', 'separator'],
    earliest: () => [count ?? 404, undefined],
    hasGuest: () => [true, false],
    chance: () => [0.37],
    share: () => [0.37],
    date: () => ['2027-03-28'],
    lastDate: () => ['2027-04-29', '2027-03-28'],
    // A tag for private use has the same name in every language.
    language: () => ['qaa'],
  }[name];
  if (special) return special();
  if (LISTS.includes(name)) return [[`‹${name}1›`, `‹${name}2›`], [`‹${name}›`], ...(count === 0 ? [[]] : [])];
  return [TEXTS.includes(name) ? `‹${name}›` : (count ?? numberFor(name))];
}

/** The lists of arguments to call a message with. Each value takes its samples in turn. */
function callsOf(english, message, count) {
  const parameters = /^[^(]*\(([^)]*)\)/.exec(String(english))[1].replace(/ = [^,]+/g, '');
  const names = parameters.match(/[a-z]+/gi) ?? [];
  const choices = names.map((name) => samples(name, message, count));
  return Array.from({ length: Math.max(1, ...choices.map(({ length }) => length)) }, (_, turn) => {
    const values = choices.map((each) => each[turn % each.length]);
    const named = Object.fromEntries(names.map((name, at) => [name, values[at]]));
    const parts = parameters.match(/\{[^}]*\}|[a-z]+/gi) ?? [];
    return parts.map((part) => (part.startsWith('{') ? named : named[part]));
  });
}

/** Pairs of a message's key and what it says. */
export function sentencesOf(own, count, english = en, message = '') {
  if (typeof own === 'string') return [[message, own]];
  if (own.wording) return sentencesOf(own.wording, count, english.wording, message);
  if (typeof own === 'function') return callsOf(english, message, count).map((values) => [message, own(...values)]);
  const keys = Object.keys(own).sort();
  return keys.flatMap((key) => sentencesOf(own[key], count, english[key], message ? `${message}.${key}` : key));
}

/** The made-up values that a sentence shows. Numbers up to 26, and the example of an encoding, may be a language's own wording. */
export function valuesIn(sentence) {
  const found = sentence.replace(/windows-\d+/, '').match(/‹\w+›|qaa|\d+|--[a-z-]+|(?<![\p{L}\d])\/[a-z]+/giu) ?? [];
  return [...new Set(found.filter((value) => !(Number(value) <= 26)).map((value) => value.toLowerCase()))].sort();
}
