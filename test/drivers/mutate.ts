/** Generates damaged copies of files for property tests. */
import fc from 'fast-check';

/** Text that has a meaning in one of the file formats or to a terminal. */
const SPECIAL_TEXTS = [
  '"',
  ',',
  '\t',
  '\n',
  '<',
  '>',
  '{',
  '[',
  ':',
  '#',
  '\\',
  '-',
  '9',
  'null',
  '\0',
  '\x1b[2J',
  '\\u001b[2J',
];

/** Returns an arbitrary of the bytes with up to three ranges deleted, replaced or inserted. One value in ten is random bytes. */
export function mutated(bytes) {
  const insert = fc.oneof(
    fc.uint8Array({ maxLength: 3 }),
    fc.constantFrom(...SPECIAL_TEXTS).map((text) => Buffer.from(text)),
  );
  const edit = fc.tuple(fc.noBias(fc.nat(bytes.length)), fc.constantFrom(0, 1, 1, 2, 8, 1000), insert);
  const applyEdit = (buffer, [offset, deleteCount, inserted]) =>
    Buffer.concat([buffer.subarray(0, offset), inserted, buffer.subarray(offset + deleteCount)]);
  return fc.oneof(
    {
      weight: 9,
      arbitrary: fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => edits.reduce(applyEdit, bytes)),
    },
    fc.uint8Array({ maxLength: 200, size: 'max' }).map((random) => Buffer.from(random)),
  );
}

/** Matches any control character except a newline. */
export const CONTROL = /(?!\n)\p{Cc}/u;
