/** Colours, named by role. They come from the terminal's own sixteen, so they suit a dark or a light background. */
import type { TextProps } from 'ink';
import type { Settings } from '../storage/settings-schema.ts';

export type Tone = 'plain' | 'strong' | 'faint' | 'accent' | 'good' | 'bad' | 'warm' | 'cool' | 'lively' | 'cursor';
export type Theme = Readonly<Record<Tone, Pick<TextProps, 'color' | 'bold' | 'dimColor' | 'inverse'>>>;

const MONO: Theme = {
  plain: {},
  strong: { bold: true },
  faint: { dimColor: true },
  accent: { bold: true },
  good: { bold: true },
  bad: {},
  warm: {},
  cool: {},
  lively: {},
  cursor: { inverse: true },
};

export const THEMES: Readonly<Record<Settings['theme'], Theme>> = {
  mono: MONO,
  default: {
    ...MONO,
    accent: { color: 'cyan', bold: true },
    good: { color: 'green', bold: true },
    bad: { color: 'red' },
    warm: { color: 'yellow' },
    cool: { color: 'blue' },
    lively: { color: 'magenta' },
  },
  'high-contrast': {
    ...MONO,
    plain: { bold: true },
    faint: {},
    good: { color: 'green', bold: true },
    bad: { color: 'red', bold: true },
  },
};
