/** The help: the keys of the screen below, the rules and the scoring. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Line } from '../../art/line.ts';
import { DIFFICULTIES, DIFFICULTY_RULES } from '../../engine/rules.ts';
import type { KeyHint } from '../bindings.ts';
import { Column } from '../components/column.tsx';
import { Stars } from '../components/lives.tsx';
import { Pager, Section } from '../components/pager.tsx';
import { Table } from '../components/table.tsx';
import { Paragraph } from '../components/text.tsx';
import { useRoom } from '../layout.ts';
import { useNavigation } from '../navigation/context.ts';
import type { HelpTopic } from '../navigation/routes.ts';
import { useMessages } from '../services.ts';
import { CharmList } from './quest/charm-list.tsx';

const STARS_WIDTH = 7;

function StarRules(): ReactElement {
  const { help } = useMessages();
  const { width } = useRoom();
  return (
    <Section title={help.starsTitle}>
      {help.stars.map((rule, at) => (
        <Box key={rule} justifyContent="space-between">
          <Stars count={at + 1} />
          <Column maxWidth={width - STARS_WIDTH}>
            <Paragraph>{rule}</Paragraph>
          </Column>
        </Box>
      ))}
    </Section>
  );
}

function Scoring(): ReactElement {
  const { help, settings } = useMessages();
  const row = (label: string, field: 'lives' | 'boost' | 'penalty' | 'bonus', sign = ''): Line => [
    label,
    ...DIFFICULTIES.map((name) => sign + DIFFICULTY_RULES[name][field]),
  ];
  const figures = [
    ['', ...DIFFICULTIES.map((name) => settings.values[name])],
    row(help.lives, 'lives'),
    row(help.boost, 'boost', '+'),
    row(help.miss, 'penalty', '-'),
    row(help.bonus, 'bonus', '+'),
  ];
  return (
    <>
      <StarRules />
      <Section title={help.scoringTitle}>
        <Paragraph>{help.scoring}</Paragraph>
      </Section>
      <Table rows={figures} numeric={[1, 2, 3]} hasHeadings />
      <Section title={help.otherTitle}>
        <Paragraph>{help.budget}</Paragraph>
        <Paragraph>{help.evil}</Paragraph>
      </Section>
    </>
  );
}

/** In a game the rules come first, and elsewhere the keys. */
export function HelpScreen({
  hints,
  topic,
}: {
  readonly hints: readonly KeyHint[];
  readonly topic?: HelpTopic;
}): ReactElement {
  const { help, keys, quest } = useMessages();
  const { back } = useNavigation();
  const all: KeyHint[] = [...hints, [keys.quit, help.quit], [keys.suspend, help.suspend]];
  const isQuest = typeof topic === 'object' && 'quest' in topic;
  const defaultRules = isQuest ? quest.rules : help.rules;
  const rulesText = typeof topic === 'object' && 'rules' in topic ? topic.rules : defaultRules;
  const rules = (
    <Section title={help.rulesTitle}>
      <Paragraph>{rulesText}</Paragraph>
    </Section>
  );
  return (
    <Pager title={help.title} bindings={[{ keys: ['?', 'enter'], run: back }]}>
      {isQuest && <CharmList game={topic.quest} />}
      {topic && rules}
      <Section title={help.keysTitle}>
        <Table rows={all.map(([key, action]) => [[key, 'strong'], action])} />
      </Section>
      {!topic && rules}
      {isQuest && <StarRules />}
      {(topic ?? 'round') === 'round' && <Scoring />}
    </Pager>
  );
}
