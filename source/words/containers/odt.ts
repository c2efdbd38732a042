/** Renders an OpenDocument text (.odt) as the text that its program shows. */
import { RENDERERS, renderText } from './document.ts';
import { resolveStyle, type Style } from './styles.ts';
import { dropIndentation, foldXml, visitXml, type XmlElement } from './xml.ts';

interface Properties {
  isTitle?: boolean;
  isHidden?: boolean;
  isStruck?: boolean;
}

/** Elements whose text is no part of the running text. */
const ASIDES = new Set([
  'office:annotation',
  'office:automatic-styles',
  'office:binary-data',
  'svg:desc',
  'svg:title',
  'text:note',
  'text:ruby-text',
  'text:table-of-content',
  'text:tracked-changes',
]);

/** How to render each element, given the text inside it. */
const ELEMENT_RENDERERS = new Map<string, (text: string) => string>([
  ['text:s', () => ' '],
  ['text:tab', () => '\t'],
  ['text:line-break', () => '\n'],
  ['text:p', RENDERERS.paragraph],
  ['text:h', RENDERERS.heading],
  ['text:list-item', RENDERERS.listItem],
  ['draw:text-box', RENDERERS.textBox],
  ['table:table-cell', RENDERERS.cell],
  ['table:covered-table-cell', RENDERERS.cell],
  ['table:table-row', RENDERERS.row],
  ['table:table', RENDERERS.table],
]);

function readTextProperties({ attributes }: XmlElement): Properties {
  const display = attributes['text:display'];
  const lineThrough = attributes['style:text-line-through-style'];
  return {
    ...(display && { isHidden: display === 'none' }),
    ...(lineThrough && { isStruck: lineThrough !== 'none' }),
  };
}

/** Returns whether a section or field hides its text. */
function hidesText({ tag, attributes }: XmlElement): boolean {
  return attributes['text:is-hidden'] === 'true' || (tag === 'text:section' && attributes['text:display'] === 'none');
}

/** Renders the `content.xml` of an OpenDocument text for `openDocument`. */
export function renderOdt(xml: string, stylesXml: string): string {
  // These are OpenDocument's internal names, which are the same in every language.
  const titleNames = ['Title', 'Subtitle'];
  const styles = new Map<string | undefined, Style<Properties>>(titleNames.map((name) => [name, { isTitle: true }]));

  function storeStyle(element: XmlElement, parent: XmlElement): void {
    const style = element.tag === 'style:text-properties' ? parent : element;
    if (style.tag !== 'style:style') return;
    const { 'style:name': name, 'style:parent-style-name': basedOn } = style.attributes;
    styles.set(name, { ...styles.get(name), ...readTextProperties(element), basedOn });
  }

  function filterText(text: string, element: XmlElement): string {
    let isHidden: boolean | undefined;
    let isStruck: boolean | undefined;
    for (let ancestor: XmlElement | undefined = element; ancestor; ancestor = ancestor.parent) {
      const style = resolveStyle(styles, ancestor.attributes['text:style-name']);
      isHidden = hidesText(ancestor) || (isHidden ?? style?.isHidden);
      isStruck ??= style?.isStruck;
    }
    return renderText(dropIndentation(text), isHidden, isStruck);
  }

  function render(element: XmlElement, parent: XmlElement): string {
    storeStyle(element, parent);
    const { tag, attributes, text } = element;
    if (ASIDES.has(tag)) return '';
    const isTitle = resolveStyle(styles, attributes['text:style-name'])?.isTitle;
    return (isTitle ? RENDERERS.heading : ELEMENT_RENDERERS.get(tag))?.(text) ?? text;
  }

  // The automatic styles of `styles.xml` are for headers and footers, and reuse the names of those in `content.xml`.
  visitXml(stylesXml.replace(/<office:automatic-styles>.*<\/office:automatic-styles>/s, ''), storeStyle);
  return foldXml(xml, render, { filterText });
}
