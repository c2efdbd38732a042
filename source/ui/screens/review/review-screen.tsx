/** The review of a finished round: what it teaches, its moves, and how its score was made. */
import { type ReactElement, useState } from 'react';
import type { Line, Tone } from '../../../art/line.ts';
import { findDodges } from '../../../engine/review/dodges.ts';
import { MAX_METER } from '../../../engine/review/meters.ts';
import { reviewRound } from '../../../engine/review/review.ts';
import { answerOf, clueOf, isClueShown } from '../../../engine/round.ts';
import { RULES } from '../../../engine/rules.ts';
import { type Score, scoreOf } from '../../../engine/score.ts';
import { getRoundVocabulary, hasDictionary } from '../../../game/rounds/coach.ts';
import { getPlayerKnowledge } from '../../../game/rounds/knowledge.ts';
import type { DealtRound } from '../../../game/rounds/progress.ts';
import { describeLesson, describeTurningPoint } from '../../../messages/review-text.ts';
import { signed } from '../../../messages/wording.ts';
import { Column } from '../../components/column.tsx';
import { Pager, Section } from '../../components/pager.tsx';
import { Table } from '../../components/table.tsx';
import { Paragraph } from '../../components/text.tsx';
import { useLayout } from '../../layout.ts';
import { useNavigation } from '../../navigation/context.ts';
import { useMessages, useServices } from '../../services.ts';
import { Moves } from './moves.tsx';

const METER_WIDTH = 20;

interface MetersProps {
  readonly skill: number | null;
  readonly luck: number | null;
  readonly hasClue: boolean;
}

function Meters({ skill, luck, hasClue }: MetersProps): ReactElement {
  const { review } = useMessages();
  const { isScreenReader } = useLayout();
  const meter = (label: string, value: number | null, tone: Tone, otherwise: string): Line => {
    if (value === null) return [[label, 'strong'], '–', [otherwise, 'faint']];
    const bar = '■'.repeat(Math.round((METER_WIDTH * value) / MAX_METER)).padEnd(METER_WIDTH, '·');
    return [[label, 'strong'], [String(value), 'strong'], isScreenReader ? `/ ${MAX_METER}` : [bar, tone]];
  };
  const rows = [
    meter(review.skill, skill, 'good', review.noSkill),
    meter(review.luck, luck, 'warm', hasClue ? review.noLuckWithClue : review.noLuck),
  ];
  return <Table rows={rows} numeric={[1]} />;
}

function ScoreSheet({ gained, misses, hints, penalty, bonus, total }: Score): ReactElement {
  const { review, number } = useMessages();
  const rows: (Line | false)[] = [
    [review.hits, signed(gained)],
    misses > 0 && [review.misses(misses), signed(-misses * penalty)],
    hints > 0 && [review.hints(hints), signed(-hints * penalty)],
    bonus > 0 && [review.bonus, signed(bonus)],
    [
      [review.score, 'strong'],
      [number(total), 'strong'],
    ],
  ];
  return <Table rows={rows.filter((row) => row !== false)} numeric={[1]} />;
}

/** Shows how well a round was played. */
export function ReviewScreen({ round: dealt }: { readonly round: DealtRound }): ReactElement {
  const { store, messages } = useServices();
  const { back } = useNavigation();
  const { round, origin } = dealt;
  const answer = answerOf(round);
  const score = scoreOf(round);
  const { language, rules } = round.setup;
  const isEvil = RULES[rules].dodges;
  const [{ rows, isPhrase, usesTopic, coaching }] = useState(() =>
    reviewRound(getPlayerKnowledge(store, round.setup, origin.listId), round),
  );
  const [dodges] = useState(() => (isEvil ? findDodges(getRoundVocabulary(store, dealt), round) : []));
  const { review: text } = messages;
  const topic = usesTopic ? messages.listTitle({ id: origin.listId, title: origin.title }) : undefined;
  const hasClue = clueOf(round) !== null && isClueShown(round);
  const notes = [
    text.meaning,
    hasClue && text.withClue,
    score.hints > 0 && text.withHints,
    isPhrase && text.phrase,
    !hasDictionary(language) && text.fewWords(language),
    isEvil && text.evil,
  ];
  return (
    <Pager title={text.title(answer)} bindings={[{ keys: ['enter', 'tab'], run: back }]} maxWidth={90}>
      {coaching ? (
        <>
          <Column>
            <Paragraph tone="strong">{describeLesson(messages, coaching.tip, answer, topic)}</Paragraph>
            {coaching.turningPoint && <Paragraph>{describeTurningPoint(messages, coaching.turningPoint)}</Paragraph>}
          </Column>
          <Meters {...coaching} hasClue={hasClue} />
        </>
      ) : (
        <Paragraph>{text.unjudged(language)}</Paragraph>
      )}
      {rows.length > 0 && <Moves rows={rows} isEvil={isEvil} />}
      {coaching && !hasClue && (
        <Paragraph>
          {coaching.solver.won ? text.solverWon(coaching.solver.misses, score.misses) : text.solverLost}
        </Paragraph>
      )}
      {dodges.length > 0 && (
        <Section title={text.dodgesTitle}>
          {dodges.map((each) => (
            <Paragraph key={each.guess}>{text.dodge(each)}</Paragraph>
          ))}
        </Section>
      )}
      <ScoreSheet {...score} />
      {coaching && <Paragraph tone="faint">{notes.filter(Boolean).join(' ')}</Paragraph>}
    </Pager>
  );
}
