/** The help screen: the previous screen's keys, the rules and the scoring. */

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
import { useAvailableSize } from '../layout.ts';
import { useNavigation } from '../navigation/context.ts';
import type { HelpTopic } from '../navigation/routes.ts';
import { useTranslate } from '../services.ts';
import { QuestHelp } from './quest/quest-help.tsx';

const STARS_WIDTH = 7;

/** Explains how each number of stars is earned. */
function StarRules(): ReactElement {
  const t = useTranslate();
  const { width } = useAvailableSize();
  return (
    <Section title={t('help-starsTitle')}>
      {([1, 2, 3] as const).map((stars) => (
        <Box key={stars} justifyContent="space-between">
          <Stars count={stars} />
          <Column maxWidth={width - STARS_WIDTH}>
            <Paragraph>{t(`help-stars-${stars}`)}</Paragraph>
          </Column>
        </Box>
      ))}
    </Section>
  );
}

/** Explains the stars, the points at each difficulty, and the other rule sets. */
function Scoring(): ReactElement {
  const t = useTranslate();
  const createRow = (label: string, field: 'lives' | 'boost' | 'penalty' | 'bonus', sign = ''): Line => [
    label,
    ...DIFFICULTIES.map((name) => sign + DIFFICULTY_RULES[name][field]),
  ];
  const scoringRows = [
    ['', ...DIFFICULTIES.map((name) => t(`settings-values-${name}`))],
    createRow(t('help-lives'), 'lives'),
    createRow(t('help-boost'), 'boost', '+'),
    createRow(t('help-miss'), 'penalty', '-'),
    createRow(t('help-bonus'), 'bonus', '+'),
  ];
  return (
    <>
      <StarRules />
      <Section title={t('help-scoringTitle')}>
        <Paragraph>{t('help-scoring')}</Paragraph>
      </Section>
      <Table rows={scoringRows} numericColumns={[1, 2, 3]} hasHeadings />
      <Section title={t('help-otherTitle')}>
        <Paragraph>{t('help-budget')}</Paragraph>
        <Paragraph>{t('help-evil')}</Paragraph>
      </Section>
    </>
  );
}

interface HelpScreenProps {
  /** The keys of the screen from which the help was opened. */
  readonly hints: readonly KeyHint[];
  readonly topic?: HelpTopic;
}

/** Renders the help. With a topic, as in a game, the rules come first. Otherwise the keys do. */
export function HelpScreen({ hints, topic }: HelpScreenProps): ReactElement {
  const t = useTranslate();
  const { back } = useNavigation();
  const allHints: KeyHint[] = [...hints, [t('keys-quit'), t('help-quit')]];
  const isQuest = typeof topic === 'object' && 'quest' in topic;
  const rulesText = typeof topic === 'object' && 'rules' in topic ? topic.rules : t('help-rules');
  const rulesSection = (
    <Section title={t('help-rulesTitle')}>
      {rulesText.split('\n').map((paragraph) => (
        <Paragraph key={paragraph}>{paragraph}</Paragraph>
      ))}
    </Section>
  );
  return (
    <Pager title={t('help-title')} bindings={[{ keys: ['?', 'enter'], run: back }]}>
      {isQuest ? <QuestHelp game={topic.quest} /> : topic && rulesSection}
      <Section title={t('help-keysTitle')}>
        <Table rows={allHints.map(([key, description]) => [[key, 'strong'], description])} />
      </Section>
      {!topic && rulesSection}
      {(topic ?? 'round') === 'round' && <Scoring />}
    </Pager>
  );
}
