/** Works out what is played of an entry that holds more than its word, such as `der Hund, -e` or `color/colour`. */
import { expandWordChoices } from './word-choices.ts';

/**
 * How a list's entries are played. `notes` leaves out notes and plays the first of several alternatives. `commas` does
 * the same, and takes a comma to part alternatives too. `whole` plays each entry as it is written.
 */
export const ANSWER_RULES = ['notes', 'commas', 'whole'] as const;
export type AnswerRule = (typeof ANSWER_RULES)[number];
export const DEFAULT_ANSWER_RULE: AnswerRule = 'notes';

/** What is played of an entry. */
export interface Answer {
  /** The text whose letters are guessed. */
  readonly answer: string;
  /** The other texts that win as the whole word. */
  readonly alternatives: readonly string[];
}

export const MAX_ALTERNATIVES = 20;

/** Round brackets hold a part that may be said or left out. Those inside a word are left to `expandWordChoices`. */
const OPTIONAL_PART = /(?!(?<=\p{L})\(\p{L}+\)|\(\p{L}+\)\p{L})[(（]([^()（）]*)[)）]-?/gu;
/** Matches what stands for an object, as in `look after sb/sth`. It is an optional part too. */
const PLACEHOLDER = /(?<=^| )(?:(?:sb|sth|swh|qn|qqn|qc|qch|qqch|etw|jd[mn]?|jmd[mn]?)\.?\/?)+(?=$|[ ,;])(?![^(]*\))/g;
/** Other brackets, or a pair of slashes, hold a reading or a remark. */
const REMARK = /[[［][^[\]［］]*[\]］]|\{[^{}]*\}|【[^【】]*】|(?<=\S )\/[^\s/][^/]*(?<! )\/(?=$|[ ,;])/g;
/** Matches a gender or word class at the end, without brackets: `amour m.`, `triste m,f`. */
const GRAMMAR_MARK = /(?<=\p{L}{2}) (?:[mf](?:\.?[,/] ?f)?\.?|(?:n|v|n[mf]|pl|adj|adv)\.)$/u;
/** Each matches a kind of ending after a word, from which on the rest is a note. */
const ENDING_PATTERNS = [
  // `der Hund, -e`, `das Haus, ¨-er` and `der Apfel, "-`
  /, ?(?:[-–—¨=~]|"(?=-|\p{L}{0,2}$))/u,
  // `der Hund -e`
  / [-–¨]{1,2}\p{L}{1,4}(?=$|,)/u,
  // `die Frau, en`, `der Mann, ä, er` and `prudent,e`
  /(?<=\p{L}{2}), ?(?:[aefimns]|e[nrs]|nen|se|[äöü][ -]*e?r?|pl)\.?(?=$|,)/u,
  // `Hund, der`
  /(?<=^\p{Lu}\p{L}+), (?:der|die|das)(?=$|,)/u,
];
const ENDINGS = new RegExp(`(?:${ENDING_PATTERNS.map(({ source }) => source).join('|')}).*`, 'u');
const STARTS_WITH_ENDING = /^[-–—¨=~"]/;
/** Text that this does not match is played whole, which spares most entries all the other patterns. */
const MAY_HAVE_NOTES = new RegExp(`[([{/;,（［【／；，、]| [-–¨]|${PLACEHOLDER.source}|${GRAMMAR_MARK.source}`, 'u');
/** Matches one sentence, in which a comma or a semicolon is only punctuation. */
const SENTENCE = /^[¿¡]?\p{Lu}[^.!?…]*[.!?…]+$/u;

/** Writes the Dutch ligature as the two letters that it stands for. */
export function splitLigatures(text: string): string {
  return text.replace(/[ĳĲ]/g, (ligature) => ligature.normalize('NFKC'));
}

/** Splits text at each semicolon, slash with a space beside it and, under that rule, comma. None counts in brackets. */
function splitAlternatives(text: string, rule: AnswerRule): string[] {
  const punctuation = rule === 'commas' ? '|[;；，、]|,(?!\\d)' : '|[;；]';
  const separator = ` /|/ |／${SENTENCE.test(text) ? '' : punctuation}`;
  return text.split(new RegExp(`(?:${separator})(?![^(（]*[)）])`));
}

/** Returns the text without its optional parts, then with each option of one part, and then with every part. */
function expandOptionalParts(text: string): string[] {
  const keepOnly = (keptIndex: number, option: string): string =>
    text.replace(OPTIONAL_PART, (_part, _content, index) => (index === keptIndex ? option : ''));
  const listOptions = (content: string): string[] =>
    STARTS_WITH_ENDING.test(content) ? [] : content.split(/ ?[/,;] ?/);
  const withOnePart = Array.from(text.matchAll(OPTIONAL_PART)).flatMap(({ 1: content = '', index }) =>
    listOptions(content).map((option) => keepOnly(index, option)),
  );
  const withEveryPart = text.replace(OPTIONAL_PART, (_part, content) => listOptions(content)[0] ?? '');
  return [keepOnly(-1, ''), ...withOnePart, withEveryPart];
}

/** Closes the gaps that notes leave. Without them, both halves of `ask out sb or ask sb out` are the same. */
function tidy(text: string): string {
  return text
    .replace(/ {2,}/g, ' ')
    .replace(/^[ ,;]+|[ ,;]+$| (?=[,.])/g, '')
    .replace(/^(.+ .+) or \1$/, '$1');
}

/** Returns every form that an entry offers, the one to play first. */
function listForms(written: string, rule: AnswerRule): string[] {
  // Endings go first, so that their commas part nothing.
  return splitAlternatives(written.replace(REMARK, '').replace(PLACEHOLDER, '($&)'), 'notes')
    .flatMap(expandOptionalParts)
    .map((form) => tidy(form).replace(GRAMMAR_MARK, '').replace(ENDINGS, ''))
    .flatMap((form) => splitAlternatives(form, rule))
    .map(tidy)
    .flatMap(expandWordChoices)
    .filter((form, index) => /\p{L}/u.test(form) && (index === 0 || !STARTS_WITH_ENDING.test(form)));
}

/** Returns what is played of an entry. An entry with no letter outside its remarks is played whole. */
export function findAnswer(entry: string, rule: AnswerRule): Answer {
  const written = splitLigatures(entry);
  if (rule === 'whole' || !MAY_HAVE_NOTES.test(written)) return { answer: written, alternatives: [] };
  const [answer = written, ...alternatives] = new Set(listForms(written, rule));
  return { answer, alternatives: alternatives.slice(0, MAX_ALTERNATIVES) };
}
