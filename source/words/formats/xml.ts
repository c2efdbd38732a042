/** Walks through XML without building its tree, which for a large list would take too much memory. */
import { decodeHTML } from 'entities/decode';
import { Parser } from 'saxen';
import { Unreadable } from '../reading.ts';

/** What to do at each tag and text. Names come in lower case, without their namespace prefix. */
export interface XmlVisitor {
  readonly open: (name: string, attributes: () => Readonly<Record<string, string>>) => void;
  readonly text: (text: string) => void;
  readonly close: (name: string) => void;
}

/** Visits a document in order. Entities that it defines for itself are never expanded. */
export function walkXml(xml: string, visitor: XmlVisitor): void {
  const parser = new Parser();
  const local = (name: string): string => name.slice(name.indexOf(':') + 1).toLowerCase();
  parser.on('openTag', (name, attributes) => visitor.open(local(name), attributes));
  parser.on('closeTag', (name) => visitor.close(local(name)));
  parser.on('text', (text) => visitor.text(text.includes('&') ? decodeHTML(text) : text));
  parser.on('cdata', visitor.text);
  parser.on('error', () => {
    throw new Unreadable({ code: 'damagedXml' });
  });
  parser.parse(xml.trim());
}
