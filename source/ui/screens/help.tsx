/** The help: the keys of the screen below, the rules and the scoring. */
import type { ReactElement } from 'react';
import { DIFFICULTIES, DIFFICULTY, PAR } from '../../engine/rules.ts';
import type { Binding } from '../bindings.ts';
import { useApp } from '../context.ts';
import { type Line, stack, table, wrap } from '../text.ts';
import { Pager } from './pager.tsx';

const RULES = `Find the word one letter at a time. Each miss costs a life. A repeat costs nothing. Press Enter to guess
the whole word; if it is wrong, that is one miss.`;

const SCORING = `Hits in a row build a streak. A hit scores the streak, plus the boost, for each place where the letter
stands. A hint (Tab) costs the points of a miss, but no life. A win earns the bonus for each miss or hint fewer than
${PAR}. On easy, the clue is free.`;

const OTHER_RULES = [
  'Budget: you get two guesses for each hidden letter, 26 at most, and hits use them up too.',
  'Evil: the host has not chosen a word. It dodges your guesses for as long as it can, but it never lies.',
];

/** Lists the bindings, then explains the game. */
export function HelpScreen({
  bindings,
  rules,
}: {
  readonly bindings: readonly Binding[];
  readonly rules?: string;
}): ReactElement {
  const { go } = useApp();
  const keys = [
    ...bindings.map(({ label = '', action = '' }) => [label, action]),
    ['Ctrl+C', 'quit'],
    ['Ctrl+Z', 'suspend'],
  ];
  const figures = [
    ['', ...DIFFICULTIES],
    ...(
      [
        ['Lives', 'lives', ''],
        ['Boost', 'boost', '+'],
        ['Miss', 'penalty', '-'],
        ['Bonus', 'bonus', '+'],
      ] as const
    ).map(([label, field, sign]) => [label, ...DIFFICULTIES.map((name) => sign + DIFFICULTY[name][field])]),
  ];
  const lines = (width: number): Line[] => {
    const section = (title: string, ...texts: readonly string[]): Line[] => [
      [[title, 'accent']],
      ...texts.flatMap((text) => wrap(text.replaceAll('\n', ' '), width)),
    ];
    const keysHere = [...section('Keys here'), ...table(keys, (_, column) => (column === 0 ? 'strong' : 'plain'))];
    if (rules) return stack([section('Rules', rules), keysHere]);
    return stack([
      section('Rules', RULES),
      keysHere,
      section('Scoring', SCORING),
      table(figures, (row) => (row === 0 ? 'strong' : 'plain')),
      section('Other rules, in Settings', ...OTHER_RULES),
    ]);
  };
  return <Pager title="Help" lines={lines} bindings={[{ keys: ['?', 'enter'], run: go.back }]} />;
}
