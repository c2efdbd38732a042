/** The review of a finished round: a tip and the turning point, then skill and luck, the moves and the score. */
import { type ReactElement, useState } from 'react';
import type { Line, Tone } from '../../../art/line.ts';
import { MAX_METER } from '../../../engine/review/meters.ts';
import type { Review } from '../../../engine/review/review.ts';
import { answerOf, clueOf, isClueShown } from '../../../engine/round.ts';
import { RULES } from '../../../engine/rules.ts';
import { type Score, scoreOf } from '../../../engine/score.ts';
import type { Pattern } from '../../../engine/view.ts';
import { findMode } from '../../../game/modes/all.ts';
import { hasDictionary } from '../../../game/rounds/coach.ts';
import type { DealtRound } from '../../../game/rounds/progress.ts';
import { reviewDealtRound } from '../../../game/rounds/review.ts';
import { formatSigned } from '../../../messages/formats.ts';
import { listTitle } from '../../../messages/names.ts';
import { describeTip, describeTurningPoint } from '../../../messages/review-text.ts';
import { Column } from '../../components/column.tsx';
import { Pager, Section } from '../../components/pager.tsx';
import { Table } from '../../components/table.tsx';
import { Paragraph } from '../../components/text.tsx';
import { useAvailableSize, useLayout } from '../../layout.ts';
import { useNavigation } from '../../navigation/context.ts';
import { useServices, useTranslate } from '../../services.ts';
import { quoteBoard } from './boards.ts';
import { MovesTable } from './moves.tsx';

const METER_WIDTH = 20;

interface LessonProps extends Pick<NonNullable<Review['coaching']>, 'tip' | 'turningPoint'> {
  readonly answer: string;
  readonly topic?: string;
}

/** Shows the tip and the turning point. A short window has no room for their title. */
function Lesson({ tip, turningPoint, answer, topic }: LessonProps): ReactElement {
  const t = useTranslate();
  const { isShort } = useLayout();
  const { width } = useAvailableSize();
  const quote = (pattern: Pattern): string => quoteBoard(pattern, width);
  const paragraphs = (
    <>
      <Paragraph tone="strong">{describeTip(t, quote, tip, answer, topic)}</Paragraph>
      {turningPoint && <Paragraph>{describeTurningPoint(t, quote, turningPoint)}</Paragraph>}
    </>
  );
  return isShort ? <Column>{paragraphs}</Column> : <Section title={t('review-lessonTitle')}>{paragraphs}</Section>;
}

interface MetersProps {
  readonly skill: number | null;
  readonly luck: number | null;
  readonly hasClue: boolean;
}

/** Shows skill and luck as bars. A meter without a value shows the reason instead. */
function Meters({ skill, luck, hasClue }: MetersProps): ReactElement {
  const t = useTranslate();
  const { isScreenReader } = useLayout();
  const createMeterRow = (label: string, value: number | null, tone: Tone, noValueText: string): Line => {
    if (value === null) return [[label, 'strong'], '–', [noValueText, 'faint']];
    const bar = '■'.repeat(Math.round((METER_WIDTH * value) / MAX_METER)).padEnd(METER_WIDTH, '·');
    return [[label, 'strong'], [String(value), 'strong'], isScreenReader ? `/ ${MAX_METER}` : [bar, tone]];
  };
  const rows = [
    createMeterRow(t('review-skill'), skill, 'good', t('review-noSkill')),
    createMeterRow(t('review-luck'), luck, 'warm', hasClue ? t('review-noLuckWithClue') : t('review-noLuck')),
  ];
  return <Table rows={rows} numericColumns={[1]} />;
}

/** Lists the points for hits, misses, hints and the bonus, and their total. */
function ScoreBreakdown({ gained, misses, hints, penalty, bonus, total }: Score): ReactElement {
  const t = useTranslate();
  const rows: (Line | false)[] = [
    [t('review-hits'), formatSigned(gained)],
    misses > 0 && [t('review-misses', { misses }), formatSigned(-misses * penalty)],
    hints > 0 && [t('review-hints', { hints }), formatSigned(-hints * penalty)],
    bonus > 0 && [t('review-bonus'), formatSigned(bonus)],
    [
      [t('review-score'), 'strong'],
      [t.number(total), 'strong'],
    ],
  ];
  return <Table rows={rows.filter((row) => row !== false)} numericColumns={[1]} />;
}

/** Shows how well a round was played. */
export function ReviewScreen({ round: dealt }: { readonly round: DealtRound }): ReactElement {
  const { store, t } = useServices();
  const { back } = useNavigation();
  const { round, origin } = dealt;
  const answer = answerOf(round);
  const score = scoreOf(round);
  const { language, rules } = round.setup;
  const isEvil = RULES[rules].dodges;
  // The analysis is slow, so it is kept in state and runs only once.
  const [review] = useState(() => reviewDealtRound(store, dealt));
  const { rows, isPhrase, usesTopic, dodges, coaching } = review;
  const topic = usesTopic ? listTitle(t, { id: origin.listId, title: origin.title }) : undefined;
  const hasClue = clueOf(round) !== null && isClueShown(round);
  const hasOwnScore = findMode(origin.mode)?.scoreRound !== undefined;
  const notes = [
    t('review-meaning'),
    t('review-luckLimit'),
    usesTopic && !isEvil && t('review-withTopic'),
    hasClue && t('review-withClue'),
    score.hints > 0 && t('review-withHints'),
    isPhrase && !isEvil && t('review-phrase'),
    !hasDictionary(language) && !isEvil && t('review-fewWords', { language }),
    isEvil && t('review-evil'),
  ];
  return (
    <Pager
      title={t('review-title', { word: answer })}
      bindings={[{ keys: ['enter', 'tab'], run: back }]}
      helpTopic={{ rules: notes.filter(Boolean).join('\n') }}
      maxWidth={100}
    >
      {coaching ? (
        <>
          <Lesson {...coaching} answer={answer} topic={topic} />
          <Section title={t('review-detailsTitle')}>
            <Meters {...coaching} hasClue={hasClue} />
          </Section>
        </>
      ) : (
        <Paragraph>{t('review-unjudged', { language })}</Paragraph>
      )}
      {rows.length > 0 && <MovesTable rows={rows} isEvil={isEvil} />}
      {coaching && !hasClue && (
        <Paragraph>
          {(coaching.solver.won
            ? t('review-solverWon', { misses: coaching.solver.misses, yours: score.misses })
            : t('review-solverLost')) + (usesTopic && !isEvil ? ` ${t('review-solverHasNoTopic')}` : '')}
        </Paragraph>
      )}
      {dodges.length > 0 && (
        <Section title={t('review-dodgesTitle')}>
          {dodges.map((dodge) => (
            <Paragraph key={dodge.guess}>{t('review-dodge', dodge)}</Paragraph>
          ))}
        </Section>
      )}
      {!hasOwnScore && <ScoreBreakdown {...score} />}
      {coaching && <Paragraph tone="faint">{notes.filter(Boolean).join(' ')}</Paragraph>}
    </Pager>
  );
}
