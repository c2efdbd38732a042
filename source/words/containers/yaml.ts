/** Reads a list in YAML. Every value stays the text that was written, so `no` and `007` are words. */
import { getHeapStatistics } from 'node:v8';
import type { ParsedNode } from 'yaml';
import { loadDependency } from '../../package-files.ts';
import { UnreadableListError } from '../reading.ts';
import type { Table } from '../table.ts';
import type { ReaderVocabulary } from '../vocabulary.ts';
import { type Field, Mapping, tabulateCards, toText } from './cards.ts';

/** Matches what a typed list does not have: pairs in a nested list, or a key that comes again in the next record. */
const NESTED_PAIRS = /^( *)- [^:\n]+:\n\1 +- [^:\n]+: |(?::|- \w+: .*)\n( +[a-z_]+: ).*(?:\n.*){1,12}?\n\2/m;
/** `NESTED_PAIRS` is looked for in this many characters. */
const START_LENGTH = 2000;

/** The measured heap that the library needs for each character that matches a pattern. Quoted text is built piece by piece. */
const HEAP_COSTS = [
  { pattern: /[\n:,[\]{}]|-(?= )/g, bytes: 900 },
  { pattern: /"[^"]*"/g, bytes: 40 },
];
/** The heap that it needs for any character besides. */
const BYTES_PER_CHARACTER = 6;
/** Aliases may repeat this many characters more than the text has. */
const MAX_EXTRA_CHARACTERS = 1_000_000;

/** Throws if the library's tree of this text would not fit in the heap, which would abort the process. */
function checkTreeSize(text: string): void {
  const costs = HEAP_COSTS.map(({ pattern, bytes }) => (text.length - text.replace(pattern, '').length) * bytes);
  if (
    costs.reduce((sum, cost) => sum + cost, text.length * BYTES_PER_CHARACTER) > getHeapStatistics().heap_size_limit
  ) {
    throw new UnreadableListError({ code: 'tooLargeYaml' });
  }
}

function createDamageError(text: string, offset: number): UnreadableListError {
  return new UnreadableListError({ code: 'damagedYaml', line: text.slice(0, offset).split('\n').length });
}

/**
 * Parses each document into strings, arrays and mappings. The library's own conversion would drop a word that comes
 * twice, and limits how often an alias is used rather than how much it repeats.
 */
function parseDocuments(text: string): unknown[] {
  const { isAlias, isScalar, isSeq, parseAllDocuments } = loadDependency('yaml') as typeof import('yaml');
  const anchors = new Map<string, ParsedNode>();
  let charactersLeft = 2 * text.length + MAX_EXTRA_CHARACTERS;
  const convert = (node: ParsedNode | null): unknown => {
    charactersLeft -= 1 + (isScalar(node) ? node.source.length : 0);
    if (charactersLeft < 0) throw new UnreadableListError({ code: 'tooLargeYaml' });
    if (node === null) return '';
    if (isAlias(node)) {
      const anchored = anchors.get(node.source);
      if (!anchored) throw createDamageError(text, node.range[0]);
      return convert(anchored);
    }
    if (node.anchor) anchors.set(node.anchor, node);
    if (isScalar(node)) return node.source;
    if (isSeq(node)) return node.items.map(convert);
    // The fields that `<<` merges in come first, so that the mapping's own take precedence.
    const merged: Mapping[] = [];
    const own: Field[] = [];
    for (const pair of node.items) {
      const key = toText(convert(pair.key));
      const value = convert(pair.value);
      const mappings = [value].flat();
      if (key === '<<' && mappings.every((item) => item instanceof Mapping)) merged.push(...mappings);
      else own.push([key, value]);
    }
    return new Mapping([...merged.flatMap(({ fields }) => fields), ...own]);
  };
  const documents = parseAllDocuments(text, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false });
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error) throw createDamageError(text, error.pos[0]);
  return documents.map(({ contents }) => convert(contents)).filter((data) => data !== '');
}

/**
 * Parses a file that is named as YAML, or pasted or piped text that is nested like it. Returns `undefined` for any other
 * text, because a typed list of `word: clue` lines is valid YAML too.
 */
export function parseYamlList(text: string, fileName: string, vocabulary: ReaderVocabulary): Table | undefined {
  const isNamed = /\.ya?ml$/i.test(fileName);
  if (!isNamed && (fileName !== '' || !NESTED_PAIRS.test(text.slice(0, START_LENGTH)))) return undefined;
  checkTreeSize(text);
  try {
    // A word processor may have put a no-break space after a key.
    const documents = parseDocuments(text.replaceAll(':\u00a0', ': '));
    return { format: 'yaml', ...tabulateCards(documents.length === 1 ? documents[0] : documents.flat(), vocabulary) };
  } catch (error) {
    if (!isNamed) return undefined;
    // Nesting without end, as an alias inside its own anchor gives, overflows the stack.
    throw error instanceof RangeError ? new UnreadableListError({ code: 'tooLargeYaml' }) : error;
  }
}
