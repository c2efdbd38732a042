/** Damaged copies of files. */
import fc from 'fast-check';

const PIECES = [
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

/** The bytes with a few stretches cut out, overwritten or put in; or now and then, random bytes. */
export function mutated(bytes) {
  const insert = fc.oneof(
    fc.uint8Array({ maxLength: 3 }),
    fc.constantFrom(...PIECES).map((piece) => Buffer.from(piece)),
  );
  const edit = fc.tuple(fc.noBias(fc.nat(bytes.length)), fc.constantFrom(0, 1, 1, 2, 8, 1000), insert);
  const apply = (all, [at, cut, put]) => Buffer.concat([all.subarray(0, at), put, all.subarray(at + cut)]);
  return fc.oneof(
    { weight: 9, arbitrary: fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => edits.reduce(apply, bytes)) },
    fc.uint8Array({ maxLength: 200, size: 'max' }).map((random) => Buffer.from(random)),
  );
}

/** A character that a terminal would act on. */
export const CONTROL = /(?!\n)\p{Cc}/u;
