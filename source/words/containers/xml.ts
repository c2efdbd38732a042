/** Reads XML without building its tree, which for a large list would take too much memory. */
import { decodeHTML } from 'entities/decode';
import { Parser } from 'saxen';
import { UnreadableListError } from '../reading.ts';

/** An element and its text so far. */
export interface XmlElement {
  /** The name as it is written, such as `text:p`. */
  readonly tag: string;
  /** The name in lower case, without a namespace prefix. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly parent?: XmlElement;
  text: string;
}

interface FoldOptions {
  /** Returns what to keep of text that stands directly in an element. By default, all but indentation is kept. */
  readonly filterText?: (text: string, element: XmlElement) => string;
  /** Returns whether to leave the rest of the document unread. */
  readonly isDone?: () => boolean;
}

const decodeEntities = (text: string): string => (text.includes('&') ? decodeHTML(text) : text);

/** Returns the text, or an empty string if it only indents the next tag. */
export function dropIndentation(text: string): string {
  return /^\r?\n\s*$/.test(text) ? '' : text;
}

/** Returns the decoded value of an attribute, whatever its namespace prefix. */
export function getAttribute({ attributes }: XmlElement, name: string): string | undefined {
  const key = Object.keys(attributes).find((candidate) => candidate === name || candidate.endsWith(`:${name}`));
  return key && decodeEntities(attributes[key] ?? '');
}

/**
 * Reduces a document to text. `render` is called at each closing tag, and returns the text to append to the parent's.
 * Entities that the document itself defines are never expanded.
 */
export function foldXml(
  xml: string,
  render: (element: XmlElement, parent: XmlElement) => string,
  { filterText = dropIndentation, isDone }: FoldOptions = {},
): string {
  const root: XmlElement = { tag: '', name: '', attributes: {}, text: '' };
  let current = root;
  const append = (text: string): void => {
    current.text += filterText(text, current);
  };
  const parser = new Parser();
  parser.on('openTag', (tag, getAttributes) => {
    const name = tag.slice(tag.indexOf(':') + 1).toLowerCase();
    current = { tag, name, attributes: getAttributes(), parent: current, text: '' };
  });
  parser.on('closeTag', () => {
    const element = current;
    current = element.parent ?? root;
    current.text += render(element, current);
    if (isDone?.()) parser.stop();
  });
  parser.on('text', (text) => append(decodeEntities(text)));
  parser.on('cdata', append);
  parser.on('error', () => {
    throw new UnreadableListError({ code: 'damagedXml' });
  });
  parser.parse(xml.trim());
  return root.text;
}

/** Calls `visit` at each closing tag of a document. An empty string stands for a missing document. */
export function visitXml(xml: string, visit: (element: XmlElement, parent: XmlElement) => void): void {
  if (xml === '') return;
  foldXml(xml, (element, parent) => {
    visit(element, parent);
    return '';
  });
}
