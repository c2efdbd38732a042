/** Colours, named by role. They come from the terminal's own sixteen, so they suit a dark or a light background. */
import { Chalk } from 'chalk';
import { createContext } from 'react';
import type { Tone } from '../art/line.ts';
import type { Settings } from '../storage/settings-schema.ts';

export type Theme = Readonly<Record<Tone, (text: string) => string>>;

/** Left to itself, chalk would give up all styles under CI, the cursor's too. NO_COLOR picks `mono` instead. */
const chalk = new Chalk({ level: 1 });

const MONO: Theme = {
  plain: String,
  strong: chalk.bold,
  faint: chalk.dim,
  accent: chalk.bold,
  good: chalk.bold,
  bad: String,
  warm: String,
  cool: String,
  lively: String,
  cursor: chalk.inverse,
  // The terminal's own cursor goes where this style is, so nothing else may be underlined.
  caret: chalk.underline,
  lit: chalk.inverse.bold,
  struck: chalk.strikethrough,
};

export const THEMES: Readonly<Record<Settings['theme'], Theme>> = {
  mono: MONO,
  default: {
    ...MONO,
    accent: chalk.cyan.bold,
    good: chalk.green.bold,
    bad: chalk.red,
    warm: chalk.yellow,
    cool: chalk.blue,
    lively: chalk.magenta,
    lit: chalk.green.inverse.bold,
    struck: chalk.red.strikethrough,
  },
  'high-contrast': {
    ...MONO,
    plain: chalk.bold,
    faint: String,
    good: chalk.green.bold,
    bad: chalk.red.bold,
    struck: chalk.red.bold.strikethrough,
  },
};

export const ThemeContext = createContext(THEMES.mono);
