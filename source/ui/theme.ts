/** The colour themes. They suit a dark or a light background, since all colours but yellow are the terminal's own. */
import { Chalk } from 'chalk';
import { createContext } from 'react';
import type { Tone } from '../art/line.ts';
import type { Settings } from '../storage/settings-schema.ts';

/** Maps each tone to the function that styles text in that tone. */
export type Theme = Readonly<Record<Tone, (text: string) => string>>;

/**
 * The level is fixed because chalk's detection turns off all styles under CI, including the cursor's. NO_COLOR selects
 * the `mono` theme instead.
 */
const chalk = new Chalk({ level: 2 });

/** A terminal's own yellow is faint on white. This one has a contrast of 3.3 to 1 on white, and 6.3 to 1 on black. */
const DARK_GOLD = 136;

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
  // The painter moves the terminal's cursor to the underlined cell, so no other tone may use underline.
  caret: chalk.underline,
  lit: chalk.inverse.bold,
  struck: chalk.strikethrough,
};

/** The themes, by the value of the `theme` setting. */
export const THEMES: Readonly<Record<Settings['theme'], Theme>> = {
  mono: MONO,
  default: {
    ...MONO,
    accent: chalk.cyan.bold,
    good: chalk.green.bold,
    bad: chalk.red,
    warm: chalk.ansi256(DARK_GOLD),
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

/** Provides the current theme. */
export const ThemeContext = createContext(THEMES.mono);
