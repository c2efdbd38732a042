/** Reads XML without building its tree, which for a large list would take too much memory. */
import { decodeHTML } from 'entities/decode';
import { Parser } from 'saxen';
import { UnreadableListError } from '../reading.ts';

type Attributes = Readonly<Record<string, string | undefined>>;

/** An element that has begun. Its name is in lower case, without a namespace. */
interface Element {
  readonly name: string;
  readonly attributes: Attributes;
  text: string;
}

/**
 * The text of a document. At the end of each element, `textOf` says what it adds to its parent's text. Entities that
 * the document defines for itself are never expanded.
 */
export function foldXml(xml: string, textOf: (element: Element, parent: Element) => string): string {
  const root: Element = { name: '', attributes: {}, text: '' };
  const open: Element[] = [];
  const add = (text: string): void => void ((open.at(-1) ?? root).text += text);
  const parser = new Parser();
  parser.on('openTag', (name, attributes) =>
    open.push({ name: name.replace(/^\w+:/, '').toLowerCase(), attributes: attributes(), text: '' }),
  );
  parser.on('closeTag', () => add(textOf(open.pop() ?? root, open.at(-1) ?? root)));
  // A line end and an indent between two tags are only there to be read.
  parser.on('text', (text) => /^\r?\n\s*$/.test(text) || add(text.includes('&') ? decodeHTML(text) : text));
  parser.on('cdata', add);
  parser.on('error', () => {
    throw new UnreadableListError({ code: 'damagedXml' });
  });
  parser.parse(xml.trim());
  return root.text;
}
