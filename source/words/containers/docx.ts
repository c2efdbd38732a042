/** Renders a Word file (.docx) as the text that Word shows. */
import { loadDependency } from '../../package-files.ts';
import type { ReaderVocabulary } from '../vocabulary.ts';
import { RENDERERS, renderText } from './document.ts';
import { resolveStyle } from './styles.ts';
import { foldXml, getAttribute, visitXml, type XmlElement } from './xml.ts';

/** What the properties of a run, paragraph, table row, content control or style say. */
interface Properties {
  basedOn?: string;
  styleName?: string;
  isHidden?: boolean;
  isStruck?: boolean;
  isDoubleStruck?: boolean;
  isListItem?: boolean;
  /** Whether a tracked change deletes the row, or the break at the paragraph's end. */
  isDeleted?: boolean;
  isCheckbox?: boolean;
}

type PropertiesByElement = WeakMap<XmlElement, Properties>;

const isOn = (value = ''): boolean => !/^(?:0|false|off)$/.test(value);

/** How to read each property from its value, by the names of its parent and its own element. */
const PROPERTY_READERS = new Map<string, (value: string | undefined) => Properties>([
  ['style/name', (styleName) => ({ styleName })],
  ['style/basedon', (basedOn) => ({ basedOn })],
  ['ppr/pstyle', (basedOn) => ({ basedOn })],
  ['rpr/rstyle', (basedOn) => ({ basedOn })],
  ['rpr/vanish', (value) => ({ isHidden: isOn(value) })],
  ['rpr/strike', (value) => ({ isStruck: isOn(value) })],
  ['rpr/dstrike', (value) => ({ isDoubleStruck: isOn(value) })],
  ['numpr/numid', (value) => ({ isListItem: value !== '0' })],
  ['rpr/del', () => ({ isDeleted: true })],
  ['trpr/del', () => ({ isDeleted: true })],
  ['sdtpr/checkbox', () => ({ isCheckbox: true })],
]);

/** Stores a property with the element that it describes. Those that a tracked change has replaced describe that change. */
function storeProperty(properties: PropertiesByElement, element: XmlElement, parent: XmlElement): void {
  const readProperty = PROPERTY_READERS.get(`${parent.name}/${element.name}`);
  // The run properties among a paragraph's are those of its pilcrow, and not of its text.
  if (!readProperty || (parent.name === 'rpr' && parent.parent?.name === 'ppr' && element.name !== 'del')) return;
  let owner = parent;
  while (owner.name.endsWith('pr') && owner.parent) owner = owner.parent;
  properties.set(owner, { ...properties.get(owner), ...readProperty(getAttribute(element, 'val')) });
}

function readStyles(xml: string): Map<string | undefined, Properties> {
  const styles = new Map<string | undefined, Properties>();
  const properties: PropertiesByElement = new WeakMap();
  visitXml(xml, (element, parent) => {
    if (element.name === 'style') styles.set(getAttribute(element, 'styleId'), properties.get(element) ?? {});
    else storeProperty(properties, element, parent);
  });
  return styles;
}

function findAncestor(element: XmlElement, name: string): XmlElement {
  let ancestor = element;
  while (ancestor.name !== name && ancestor.parent) ancestor = ancestor.parent;
  return ancestor;
}

/** Returns the character that a symbol font shows, such as the arrow that Word makes of `-->`. */
function renderSymbol(element: XmlElement): string {
  const { hex } = loadDependency('dingbat-to-unicode') as typeof import('dingbat-to-unicode');
  return hex(getAttribute(element, 'font') ?? '', getAttribute(element, 'char')?.slice(-2) ?? '')?.string ?? '';
}

/** Renders the main part of a Word file for `openDocument`. */
export function renderDocx(xml: string, stylesXml: string, vocabulary: ReaderVocabulary): string {
  const styles = readStyles(stylesXml);
  const properties: PropertiesByElement = new WeakMap();
  // Word stores its heading styles under English names, but other programs translate them.
  const headingNames = vocabulary.headingStyles.map((name) => name.toLowerCase());

  function isHeadingStyle(id: string): boolean {
    const name = styles.get(id)?.styleName?.toLowerCase() ?? '';
    return /^(?:Title|Heading\d?)$/.test(id) || headingNames.some((start) => name.startsWith(start));
  }

  function resolveProperties(element: XmlElement): Properties {
    const own = properties.get(element);
    return { ...resolveStyle(styles, own?.basedOn), ...own };
  }

  function renderRunText(text: string, element: XmlElement): string {
    const { isHidden, isStruck, isDoubleStruck } = {
      ...resolveProperties(findAncestor(element, 'p')),
      ...resolveProperties(findAncestor(element, 'r')),
    };
    return renderText(text, isHidden, isStruck || isDoubleStruck);
  }

  function renderParagraph(element: XmlElement): string {
    const { basedOn, isListItem, isDeleted } = resolveProperties(element);
    if (isDeleted) return element.text;
    if (basedOn && isHeadingStyle(basedOn)) return RENDERERS.heading(element.text);
    return (isListItem ? RENDERERS.listItem : RENDERERS.paragraph)(element.text);
  }

  function render(element: XmlElement, parent: XmlElement): string {
    storeProperty(properties, element, parent);
    switch (element.name) {
      // These are a paragraph's tab stops, tracked deletions, ruby text, and a newer form of what its fallback repeats.
      case 'ppr':
      case 'del':
      case 'movefrom':
      case 'rt':
      case 'choice':
        return '';
      case 'br':
      case 'cr':
        return '\n';
      case 'tab':
      case 'ptab':
        return '\t';
      case 'nobreakhyphen':
        return renderRunText('-', element);
      case 'sym':
        return renderRunText(renderSymbol(element), element);
      case 'sdt':
        return properties.get(element)?.isCheckbox ? element.text.replace(/\S/g, '') : element.text;
      case 'p':
        return renderParagraph(element);
      case 'tc':
        return RENDERERS.cell(element.text);
      case 'tr':
        return properties.get(element)?.isDeleted ? '' : RENDERERS.row(element.text);
      case 'tbl':
        return RENDERERS.table(element.text);
      case 'txbxcontent':
        return RENDERERS.textBox(element.text);
      default:
        return element.text;
    }
  }

  return foldXml(xml, render, {
    filterText: (text, element) => (element.name === 't' ? renderRunText(text, element) : ''),
  });
}
