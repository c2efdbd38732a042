/** The keys that save a week's results or a markbook as a spreadsheet. */
import type { ReactElement } from 'react';
import { printCsvSheet, printWorkbook, type Sheet } from '../../../storage/classroom/reports.ts';
import { writeUserFile } from '../../../storage/files.ts';
import { printable } from '../../../words/entry.ts';
import { type Binding, bindKey } from '../../bindings.ts';
import { useSaveFile } from '../../components/use-save-file.tsx';
import { useTranslate } from '../../services.ts';

interface ReportOptions {
  readonly title: string;
  /** The path of the file, without its extension. */
  readonly basePath: string;
  /** Returns the workbook's sheets. The CSV is the first of them. */
  readonly createSheets: () => readonly [Sheet, ...Sheet[]];
  readonly onSaved: (message: string) => void;
}

/** Returns the bindings for a workbook and for CSV, and the screen to render while the user is asked about a file. */
export function useSaveReport({ title, basePath, createSheets, onSaved }: ReportOptions): {
  readonly saveBindings: readonly Binding[];
  readonly overwritePrompt?: ReactElement;
} {
  const t = useTranslate();
  const { save, overwritePrompt } = useSaveFile(title, async (file) => {
    const sheets = createSheets();
    writeUserFile(file, file.endsWith('.csv') ? printCsvSheet(sheets[0]) : await printWorkbook(sheets));
    onSaved(t('classResults-saved', { file: printable(file) }));
  });
  const saveBindings = [
    bindKey('s', t('classResults-saveWorkbook'), () => save(`${basePath}.xlsx`)),
    { ...bindKey('v', t('classResults-saveCsv'), () => save(`${basePath}.csv`)), isHelpOnly: true },
  ];
  return { saveBindings, overwritePrompt };
}
