/** Tells the kinds of office file apart, which are all zip archives. */
import { UnreadableListError } from '../reading.ts';
import type { Sheet } from '../table.ts';
import type { ReaderVocabulary } from '../vocabulary.ts';
import { openDocument, openDocx } from './document.ts';
import { openOds, openXlsx } from './workbook.ts';
import { decodePart, unzip } from './zip.ts';

/** Opens a document or a workbook. Throws if the archive is neither, or is damaged. */
export async function openOfficeFile(bytes: Buffer, vocabulary: ReaderVocabulary): Promise<Sheet[]> {
  try {
    const parts = unzip(bytes);
    if (parts['xl/workbook.xml']) return await openXlsx(bytes, parts, vocabulary);
    if (parts['word/document.xml']) return await openDocx(parts, vocabulary);
    const content = decodePart(parts['content.xml']);
    if (content === '') throw new UnreadableListError({ code: 'archive' });
    if (content.includes('<office:spreadsheet')) return await openOds(content, vocabulary);
    return openDocument(content, vocabulary);
  } catch (error) {
    throw error instanceof UnreadableListError ? error : new UnreadableListError({ code: 'damagedOffice' });
  }
}
