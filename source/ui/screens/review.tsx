/** The review of a finished round: guess by guess, and how its score was made. */
import { type ReactElement, useState } from 'react';
import type { Line, Span, Tone } from '../../art/line.ts';
import type { Score } from '../../engine/score.ts';
import { type ReviewedGuess, reviewOf } from '../../engine/solver/review.ts';
import { viewOf } from '../../engine/view.ts';
import { hasDictionary, vocabularyOf } from '../../game/rounds/coach.ts';
import type { DealtRound } from '../../game/rounds/progress.ts';
import type { Messages } from '../../messages/messages.ts';
import { Column } from '../components/column.tsx';
import { Pager, Section } from '../components/pager.tsx';
import { Table } from '../components/table.tsx';
import { Label, Paragraph, Spans } from '../components/text.tsx';
import { useLayout } from '../layout.ts';
import { useNavigation } from '../navigation/context.ts';
import { useMessages, useServices } from '../services.ts';

const METER_WIDTH = 20;

function verdictOn(
  { verdicts }: Messages['review'],
  { quality, hit, chance, guess, best, dodged }: ReviewedGuess,
): Span {
  if (hit && quality >= 0.95) return [guess === best ? verdicts.perfect : verdicts.great, 'good'];
  if (quality >= 0.95) return [dodged ? verdicts.dodged : verdicts.unlucky, 'good'];
  if (quality >= 0.7) return [hit ? verdicts.goodGuess : verdicts.goodTry, 'good'];
  if (hit) return quality >= 0.4 ? verdicts.notBad : verdicts.lucky;
  if (chance === 0) return [verdicts.impossible, 'bad'];
  return quality >= 0.4 ? verdicts.worthATry : [verdicts.longShot, 'bad'];
}

function Meters({ skill, luck }: { readonly skill: number; readonly luck: number }): ReactElement {
  const { review } = useMessages();
  const { isScreenReader } = useLayout();
  const meter = (label: string, value: number, tone: Tone): Line => {
    const bar = '■'.repeat(Math.round((METER_WIDTH * value) / 99)).padEnd(METER_WIDTH, '·');
    return [[label, 'strong'], [String(value), 'strong'], isScreenReader ? '/ 99' : [bar, tone]];
  };
  return <Table rows={[meter(review.skill, skill, 'good'), meter(review.luck, luck, 'warm')]} numeric={[1]} />;
}

/** A table where there is room for one, and otherwise two lines to each guess. */
function Guesses({ guesses }: { readonly guesses: readonly ReviewedGuess[] }): ReactElement {
  const { review, percent } = useMessages();
  const { isNarrow } = useLayout();
  const mark = ({ guess, hit }: ReviewedGuess): string => `${guess} ${hit ? '✓' : '✗'}`;
  if (!isNarrow) {
    const rows = guesses.map(
      (each): Line => [mark(each), review.fits(each), percent(each.chance), each.best, verdictOn(review, each)],
    );
    return <Table rows={[review.columns, ...rows]} numeric={[2]} hasHeadings />;
  }
  return (
    <Column>
      {guesses.map((each, at) => (
        <Column key={at}>
          <Spans line={[[`${mark(each)}  `, 'strong'], verdictOn(review, each)]} />
          <Label tone="faint">{` ${review.details(each)}`}</Label>
        </Column>
      ))}
    </Column>
  );
}

function ScoreSheet({ gained, misses, hints, penalty, bonus, total }: Score): ReactElement {
  const { review, signed, number } = useMessages();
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
  const [review] = useState(() => reviewOf(vocabularyOf(store, dealt), dealt.round));
  const { answer, score, language, turns, rules } = viewOf(dealt.round);
  const { review: text } = messages;
  const { guesses, skill, luck } = review;
  const dodges = guesses.filter(({ dodged }) => dodged);
  const notes = [
    !hasDictionary(language) && messages.round.noDictionary(language),
    guesses.some(({ before }) => before === 0) && text.byPatterns,
    turns.some(({ move }) => move.kind === 'reveal') && text.revealed,
    rules === 'evil' && text.evil,
    text.meaning,
  ];
  return (
    <Pager title={text.title(answer ?? '')} bindings={[{ keys: ['enter', 'tab'], run: back }]}>
      {skill === null || luck === null ? <Paragraph>{text.noGuess}</Paragraph> : <Meters skill={skill} luck={luck} />}
      <Paragraph>{text.solver(review, score.misses)}</Paragraph>
      {guesses.length > 0 && <Guesses guesses={guesses} />}
      {dodges.length > 0 && (
        <Section title={text.dodgesTitle}>
          {dodges.map((each) => (
            <Paragraph key={each.guess}>{text.dodge(each)}</Paragraph>
          ))}
        </Section>
      )}
      <ScoreSheet {...score} />
      <Paragraph tone="faint">{notes.filter(Boolean).join(' ')}</Paragraph>
    </Pager>
  );
}
