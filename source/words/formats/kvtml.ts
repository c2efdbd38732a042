/** KVTML 2, the vocabulary format of KHangMan and Parley. */
import { type Parsed, type ReadOptions, Unreadable } from '../reading.ts';
import { walkXml } from './xml.ts';

/** Reads KVTML. The word is the text of translation 0, and the clue is its comment or else translation 1. */
export function parseKvtml(xml: string, options: ReadOptions): Parsed {
  if (!/<(?:\w+:)?kvtml\b/i.test(xml)) {
    throw new Unreadable({ code: 'webPage' });
  }
  const columns = options.columns ?? [0, 1];
  const [wordId = 0, clueId] = columns;
  const entries: Parsed['entries'][number][] = [];
  const path: string[] = [];
  const texts = new Map<string, string>();
  const starts = xml.matchAll(/<(?:\w+:)?entry\b/gi);
  let [id, line, counted] = ['', 1, 0];
  walkXml(xml, {
    open(name, attributes) {
      path.push(name);
      if (name === 'translation' || name === 'identifier') id = attributes().id ?? '';
      if (name !== 'entry') return;
      const start = starts.next().value?.index ?? counted;
      line += xml.slice(counted, start).split('\n').length - 1;
      counted = start;
      for (const key of texts.keys()) if (key.startsWith('translation')) texts.delete(key);
    },
    text(text) {
      const key = `${path.at(-2)} ${id} ${path.at(-1)}`;
      if (path.at(-2) === 'translation' || path.at(-1) === 'locale') texts.set(key, (texts.get(key) ?? '') + text);
    },
    close(name) {
      path.pop();
      // Lessons refer to entries by tags of the same name.
      if (name !== 'entry' || path.at(-1) !== 'entries') return;
      const field = (at: number | undefined, tag: string): string =>
        texts.get(`translation ${at} ${tag}`)?.trim() ?? '';
      entries.push({
        word: field(wordId, 'text'),
        clue: field(wordId, 'comment') || field(clueId, 'text'),
        line,
        end: line,
      });
    },
  });
  const language = texts.get(`identifier ${wordId} locale`)?.trim();
  return { format: 'kvtml', entries, skipped: [], notes: [], chosen: { columns }, language };
}
