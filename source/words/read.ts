/** The one reader of word list files: finds the format, then cleans and checks what it yields. */
import { setImmediate } from 'node:timers/promises';
import { decode } from './decode.ts';
import { type Entry, entryOf, faultOf, isLongerThan, MAX_CLUE_LENGTH, wordKey } from './entry.ts';
import { parseJson } from './formats/json.ts';
import { parseText } from './formats/text.ts';
import { checkCount, type Place, type Reading, type ReadOptions, Unreadable } from './reading.ts';

/** Told now and then, while a long list is read, what share of it is done. */
export type Progress = (share: number) => void;

const ENTRIES_BETWEEN_REPORTS = 10_000;

async function parse(bytes: Buffer, name: string, options: ReadOptions): Promise<Omit<Reading, 'duplicates'>> {
  if (bytes.toString('latin1', 0, 4) === 'PK\x03\x04') {
    return (await import('./formats/office.ts')).parseOffice(bytes, options);
  }
  const { note, ...source } = decode(bytes, options.encoding);
  const { text } = source;
  const parsed = /^\s*<(?:[?!]|kvtml|html)/i.test(text)
    ? (await import('./formats/kvtml.ts')).parseKvtml(text, options)
    : ((options.layout ? undefined : parseJson(text)) ?? { ...parseText(text, name, options), source });
  return note ? { ...parsed, notes: [note, ...parsed.notes] } : parsed;
}

/** Reads a file's bytes; its name is only a hint at the format. Throws `Unreadable` unless something is playable. */
export async function readList(
  bytes: Buffer,
  name = '',
  options: ReadOptions = {},
  onProgress?: Progress,
): Promise<Reading> {
  const parsed = await parse(bytes, name, options);
  checkCount(parsed.entries.length);
  const [skipped, firstLines] = [[...parsed.skipped], new Map<string, number>()];
  const [entries, duplicates]: [(Entry & Place)[], (Entry & Place)[]] = [[], []];
  let cut = 0;
  for (const [index, raw] of parsed.entries.entries()) {
    if (onProgress && index > 0 && index % ENTRIES_BETWEEN_REPORTS === 0) {
      onProgress(index / parsed.entries.length);
      await setImmediate();
    }
    const { line, end } = raw;
    const { word, clue: wholeClue } = entryOf(raw.word, raw.clue);
    let clue = wholeClue;
    const fault = faultOf({ word, clue: null });
    const key = wordKey(word);
    const first = firstLines.get(key);
    if (fault !== null) {
      skipped.push({ line, text: word || (clue ?? ''), reason: word ? fault : 'noWord' });
    } else if (first !== undefined) {
      skipped.push({ line, text: word, reason: 'duplicate', first });
      duplicates.push({ word, clue, line, end });
    } else {
      if (clue !== null && isLongerThan(clue, MAX_CLUE_LENGTH)) {
        if (!options.cutClues) throw new Unreadable({ code: 'longClue', line });
        clue = `${Array.from(clue)
          .slice(0, MAX_CLUE_LENGTH - 1)
          .join('')}…`;
        cut++;
      }
      firstLines.set(key, line);
      entries.push({ word, clue, line, end });
    }
  }
  skipped.sort((a, b) => a.line - b.line);
  if (entries.length === 0) {
    throw new Unreadable({ code: 'noPlayableWord', example: skipped.at(-1) });
  }
  const cutNote = { code: 'cluesCut', count: cut, flag: '' } as const;
  return { ...parsed, entries, duplicates, skipped, notes: cut > 0 ? [...parsed.notes, cutNote] : parsed.notes };
}
