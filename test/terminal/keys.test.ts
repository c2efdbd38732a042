import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KeyDecoder } from '../../source/terminal/keys.ts';
import { pasted } from '../drivers/terminal.ts';

function decoded(...chunks) {
  const decoder = new KeyDecoder();
  const keys = [
    ...chunks.flatMap((chunk) => (chunk === null ? decoder.flush() : decoder.push(chunk))),
    ...decoder.flush(),
  ];
  return keys.map(({ name, text }) => (name === 'text' ? text : name + text)).join(' ');
}

const KEYS = [
  ['ab\r\x7f\x7f\x03', 'a b enter backspace backspace ctrl+c'],
  ['\x1b[A\x1bOB\x1b[1;5C\x1b[5~\x1b[3~', 'up down ctrl+right pageup delete'],
  ['\x1bOP\x1b[15~\x1b[[A\x1b[1;5I\x1b[25;5~', 'unknown unknown unknown unknown unknown'],
  ['\x1b]11;rgb:0/0/0\x07', 'unknown'],
  ['\x1bx', 'alt+x'],
  [`${pasted('\x03\x1b[Ab')}é`, 'paste\x03\x1b[Ab é'],
];

test.each(KEYS)('%j is %j', (input, keys) => {
  expect(decoded(input)).toBe(keys);
});

test('keys are the same wherever the input is cut', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...KEYS)), fc.integer({ min: 1, max: 9 }), (parts, length) => {
      const chunks =
        parts
          .map(([input]) => input)
          .join('')
          .match(new RegExp(`[^]{1,${length}}`, 'g')) ?? [];
      expect(decoded(...chunks)).toBe(parts.map(([, keys]) => keys).join(' '));
    }),
  );
});

test('a lone Esc is a key, and the late rest of an arrow is no letter', () => {
  expect(decoded('\x1b', null, 'a')).toBe('escape a');
  expect(decoded('\x1b', null, '[A')).toBe('escape up');
});
