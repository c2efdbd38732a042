/**
 * Tells the kinds of office file apart, which are all zip archives. They are read from their XML, because the libraries
 * that were tried do not tell what a file shows. Mammoth returns hidden text as if it were visible. Hucre's stream has no
 * formats or hidden rows, and its whole read refuses a sheet with one far cell.
 */
import { UnreadableListError } from '../reading.ts';
import type { Sheet } from '../table.ts';
import type { ReaderVocabulary } from '../vocabulary.ts';
import { openDocument } from './document.ts';
import { renderDocx } from './docx.ts';
import { readOds } from './ods.ts';
import { renderOdt } from './odt.ts';
import { openWorkbook } from './workbook.ts';
import { readXlsx } from './xlsx.ts';
import { type Archive, findRelatedPart, unzip } from './zip.ts';

function openArchive(archive: Archive, vocabulary: ReaderVocabulary): Sheet[] {
  // Microsoft's formats name their main part, and OpenDocument's is always the same.
  const partName = findRelatedPart(archive, '', 'officeDocument') ?? 'content.xml';
  const xml = archive.readPart(partName);
  const rootName = /<(?:\w+:)?(\w[\w-]*)/.exec(xml)?.[1];
  switch (rootName) {
    case 'workbook':
      return openWorkbook(readXlsx(xml, partName, archive), vocabulary);
    case 'document': {
      const stylesXml = archive.readPart(findRelatedPart(archive, partName, 'styles'));
      return openDocument(renderDocx(xml, stylesXml, vocabulary), archive, vocabulary);
    }
    case 'document-content':
      if (xml.includes('<office:spreadsheet')) return openWorkbook(readOds(xml, archive), vocabulary);
      return openDocument(renderOdt(xml, archive.readPart('styles.xml')), archive, vocabulary);
    default:
      throw new UnreadableListError({ code: 'archive' });
  }
}

/** Opens a document or a workbook. Throws if the archive is neither, or is damaged. */
export function openOfficeFile(bytes: Buffer, vocabulary: ReaderVocabulary): Sheet[] {
  try {
    return openArchive(unzip(bytes), vocabulary);
  } catch (error) {
    const isExplained = error instanceof UnreadableListError && error.rejection.code !== 'damagedXml';
    throw isExplained ? error : new UnreadableListError({ code: 'damagedOffice' });
  }
}
