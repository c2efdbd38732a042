import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { english } from '../../source/messages/catalogues.ts';
import { describeNote, describeSkip } from '../../source/messages/reader-text.ts';
import { findEntryFault } from '../../source/words/entry.ts';
import { UnreadableListError } from '../../source/words/reading.ts';
import { CONTROL, mutated } from '../drivers/mutate.ts';
import { docx, xlsx } from '../drivers/office.ts';
import { fixture } from '../drivers/program.ts';
import { read } from '../drivers/reader.ts';

const files = fs
  .readdirSync(fixture('samples'))
  .filter((name) => name.includes('.'))
  .concat('misread/yaml-groups.yaml', 'misread/obsidian-cards.md')
  .map((name) => [name, fs.readFileSync(fixture('samples', name))]);

test.each([...files, ['a.xlsx', xlsx([['cat', 'a pet']])], ['a.docx', docx(['cat'])]])(
  'a damaged %s gives playable words or a refusal',
  async (name, bytes) => {
    await fc.assert(
      fc.asyncProperty(mutated(bytes), async (damaged) => {
        const reading = await read(damaged, name).catch((error) => error);
        if (reading instanceof UnreadableListError) return;
        expect(reading).not.toBeInstanceOf(Error);
        const { entries, skipped, notes } = reading;
        expect(entries.filter(findEntryFault)).toEqual([]);
        const shown = [
          english('reader-account', {
            words: entries.length,
            format: english(`reader-formats-${reading.format}`),
            skipped: skipped.length,
          }),
          skipped.map((skip) => describeSkip(english, skip)),
          notes.map((note) => describeNote(english, note)),
          entries.map(({ word, clue }) => [word, clue]),
        ];
        expect(shown.join()).not.toMatch(CONTROL);
      }),
    );
  },
);
