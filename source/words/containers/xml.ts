/** Reads XML without building its tree, which for a large list would take too much memory. */
import { decodeHTML } from 'entities/decode';
import { Parser } from 'saxen';
import { UnreadableListError } from '../reading.ts';

type Attributes = Readonly<Record<string, string | undefined>>;

/** An element and its text so far. Its name is in lower case, without a namespace prefix. */
interface Element {
  readonly name: string;
  readonly attributes: Attributes;
  text: string;
}

/**
 * Reduces a document to text. `render` is called at each closing tag, and returns the text to append to the parent's.
 * Entities that the document itself defines are never expanded.
 */
export function foldXml(xml: string, render: (element: Element, parent: Element) => string): string {
  const root: Element = { name: '', attributes: {}, text: '' };
  const stack: Element[] = [];
  const current = (): Element => stack.at(-1) ?? root;
  const append = (text: string): void => {
    current().text += text;
  };
  const parser = new Parser();
  parser.on('openTag', (name, getAttributes) => {
    stack.push({ name: name.replace(/^\w+:/, '').toLowerCase(), attributes: getAttributes(), text: '' });
  });
  parser.on('closeTag', () => {
    const element = stack.pop() ?? root;
    append(render(element, current()));
  });
  parser.on('text', (text) => {
    const isIndentation = /^\r?\n\s*$/.test(text);
    if (!isIndentation) append(text.includes('&') ? decodeHTML(text) : text);
  });
  parser.on('cdata', append);
  parser.on('error', () => {
    throw new UnreadableListError({ code: 'damagedXml' });
  });
  parser.parse(xml.trim());
  return root.text;
}
