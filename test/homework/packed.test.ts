import zlib from 'node:zlib';
import * as fflate from 'fflate/browser';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { packValue, unpackValue } from '../../source/homework/packed.ts';

const unpackBytes = (bytes, maxBytes = Infinity) =>
  unpackValue(fflate, bytes.toString('base64'), v.unknown(), maxBytes);

test.each([
  ['a little text', ['Zoé', '사과', '🐈']],
  ['many chunks', Array.from({ length: 20_000 }, (_, index) => `ż${index ** 3}`)],
])("%s is packed as the gzip of Node's zlib, which the releases wrote and read", (_, value) => {
  expect(JSON.parse(zlib.gunzipSync(Buffer.from(packValue(fflate, value), 'base64')))).toEqual(value);
  expect(unpackBytes(zlib.gzipSync(JSON.stringify(value)))).toEqual({ content: value });
});

test('a change that only the checksum shows is damage', () => {
  const bytes = zlib.gzipSync('"cat"', { level: 0 });
  bytes.write('b', bytes.indexOf('cat'));
  expect(unpackBytes(bytes)).toEqual({ fault: { code: 'damaged' } });
});

test('the size limit is exact, and does not trust the length that the data claims', () => {
  const bytes = zlib.gzipSync(JSON.stringify(' '.repeat(4998)));
  expect(unpackBytes(bytes, 5000).content).toHaveLength(4998);
  expect(unpackBytes(bytes, 4999)).toEqual({ fault: { code: 'tooLarge' } });
  bytes.writeUInt32LE(1, bytes.length - 4);
  expect(unpackBytes(bytes, 4999)).toEqual({ fault: { code: 'tooLarge' } });
});
