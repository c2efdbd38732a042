/** Reads text values from the Windows registry. */
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { newId } from '../ids.ts';
import { runSystemProgram } from './programs.ts';

/** Matches a value of an exported key: its name, and either quoted text or the bytes of an expandable text or a list. */
const TEXT_VALUE = /^"(.*?)"=(?:"(.*)"|hex\([27]\):(.*))$/gm;
const LINE_CONTINUATION = /\\\r\n */g;

function parseExport(text: string): Map<string, string[]> {
  const values = new Map<string, string[]>();
  for (const [, name = '', quoted, bytes = ''] of text.replace(LINE_CONTINUATION, '').matchAll(TEXT_VALUE)) {
    const value = quoted?.replace(/\\(.)/g, '$1') ?? Buffer.from(bytes.replaceAll(',', ''), 'hex').toString('utf16le');
    values.set(name, value.split('\0').filter(Boolean));
  }
  return values;
}

/**
 * Returns the texts of each value in a key and its subkeys, by the value's name, or nothing if Windows refuses. The key
 * is exported to a file, because `reg query` prints a question mark for each letter that the console's code page lacks.
 */
export function readRegistryKey(key: string): ReadonlyMap<string, readonly string[]> {
  // With a bare name, Windows would first look for the program in the working directory.
  const program = path.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'reg.exe');
  const file = path.join(os.tmpdir(), `hangman-${newId()}.reg`);
  try {
    try {
      runSystemProgram(program, ['export', key, file, '/y']);
      return parseExport(fs.readFileSync(file, 'utf16le'));
    } finally {
      fs.rmSync(file, { force: true });
    }
  } catch {
    // A school's policy may forbid the program.
    return new Map();
  }
}
