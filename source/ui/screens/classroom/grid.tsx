/** Pupils by words. Each mark has a sign of its own, so the grid reads without colour. */
import type { ReactElement, ReactNode } from 'react';
import stringWidth from 'string-width';
import type { Line, Span } from '../../../art/line.ts';
import type { WordAttempt } from '../../../homework/mark-result.ts';
import type { MarkedWord, Marks, Pupil } from '../../../homework/marking.ts';
import { bindKey, bindLeftRight } from '../../bindings.ts';
import { Column } from '../../components/column.tsx';
import { Screen, type ScreenProps } from '../../components/screen.tsx';
import { type Selection, SelectLines } from '../../components/select.tsx';
import { Label, Paragraph, Spans } from '../../components/text.tsx';
import { useLayout } from '../../layout.ts';
import { useTranslate } from '../../services.ts';
import { padToWidth } from '../../text.ts';

/** The sign of each mark. */
export const SIGNS: Readonly<Record<WordAttempt['mark'] | 'unplayed', Span>> = {
  won: ['✓', 'good'],
  hard: ['~', 'warm'],
  lost: ['✗', 'bad'],
  unplayed: ['·', 'faint'],
};

/** Stands after the score of a result that the teacher should check. */
const DOUBT: Span = ['!', 'warm'];

const MARKER_WIDTH = 2;
const GAP = 2;

interface GridScreenProps extends Omit<ScreenProps, 'children'> {
  readonly above: ReactNode;
  readonly marks: Marks;
  readonly missing: readonly string[];
  readonly selection: Selection;
  /** The first word in view, counted from the hardest. */
  readonly firstWord: number;
  readonly onScroll: (firstWord: number) => void;
  readonly onOpen: (pupil: Pupil) => void;
}

interface Heading extends MarkedWord {
  readonly heading: string;
  readonly width: number;
}

/** The columns are headed by their words if all of those fit, and else by numbers, a page of them at a time. */
function headingsOf(
  words: readonly MarkedWord[],
  room: number,
): { readonly all: Heading[]; readonly inView: number; readonly isNumbered: boolean } {
  const named = words.map((each) => ({ ...each, heading: each.word, width: stringWidth(each.word) + GAP }));
  if (named.reduce((sum, { width }) => sum + width, 0) <= room)
    return { all: named, inView: words.length, isNumbered: false };
  const width = Math.max(2, String(words.length).length) + 1;
  const all = words.map((each, at) => ({ ...each, heading: String(at + 1).padStart(width - 1), width }));
  return { all, inView: Math.max(1, Math.floor(room / width)), isNumbered: true };
}

/** The grid, with the hardest word at the left. Enter opens a pupil. */
export function GridScreen({
  above,
  marks,
  missing,
  selection,
  onScroll,
  onOpen,
  bindings = [],
  ...props
}: GridScreenProps): ReactElement {
  const t = useTranslate();
  const { columns, innerWidth, gap, isShort, isScreenReader } = useLayout();
  const { pupils, words } = marks;
  const total = marks.assignment.entries.length;
  const nameWidth =
    Math.min(Math.floor(columns / 4), Math.max(0, ...pupils.map(({ name }) => stringWidth(name)))) + GAP;
  const scoreWidth = stringWidth(t('classResults-outOf', { won: total, played: total })) + GAP;
  const { all, inView, isNumbered } = headingsOf(words, innerWidth - MARKER_WIDTH - nameWidth - scoreWidth);
  const lastPage = Math.max(0, words.length - inView);
  const first = Math.min(props.firstWord, lastPage);
  const shown = all.slice(first, first + inView);

  const lineAt = (at: number): Line => {
    const { name, won, attempts, doubts } = pupils[at] as Pupil;
    const label: Span = [padToWidth(name, nameWidth - GAP, nameWidth), at === selection.index ? 'accent' : 'plain'];
    if (isScreenReader) {
      const lost = words.flatMap(({ word, place }) => (attempts[place]?.mark === 'lost' ? word : []));
      return [
        [
          t('classResults-spokenRow', { name, won, total, lost }),
          ...doubts.map((doubt) => t(`classResults-doubts-${doubt}`)),
        ].join('. '),
      ];
    }
    const cells = shown.flatMap(({ place, heading, width }) => {
      const before = Math.floor(stringWidth(heading) / 2);
      return [' '.repeat(before), SIGNS[attempts[place]?.mark ?? 'unplayed'], ' '.repeat(width - before - 1)];
    });
    const score = t('classResults-outOf', { won, played: total }).padStart(scoreWidth - GAP);
    return [label, [score, 'faint'], doubts.length > 0 ? DOUBT : ' ', ' ', ...cells];
  };
  const headings = shown.map(({ heading, width }) => padToWidth(heading, width)).join('');
  const key = (Object.keys(SIGNS) as (keyof typeof SIGNS)[]).flatMap(
    (mark): Line => [SIGNS[mark], [` ${t(`classResults-marks-${mark}`)}  `, 'faint']],
  );
  const selected = pupils[selection.index];
  const own = [
    selected !== undefined && bindKey('enter', t('classResults-guesses'), () => onOpen(selected)),
    ...bindings.slice(0, 1),
    lastPage > 0 &&
      bindLeftRight(t('classResults-moreWords'), (by) =>
        onScroll(Math.max(0, Math.min(lastPage, first + by * inView))),
      ),
    ...bindings.slice(1),
    selection.binding,
  ];
  return (
    <Screen {...props} bindings={own}>
      <Column flexGrow={1} flexShrink={1} rowGap={gap}>
        {above}
        <Column flexShrink={1}>
          {!isScreenReader && (
            <Label tone="accent">{' '.repeat(MARKER_WIDTH + nameWidth + scoreWidth) + headings.trimEnd()}</Label>
          )}
          {selected ? (
            <SelectLines selection={selection} getLine={lineAt} />
          ) : (
            <Paragraph>{t('classResults-nobody')}</Paragraph>
          )}
        </Column>
        <Column>
          {isNumbered && (
            <Paragraph maxRows={isShort ? 2 : 4}>
              {(first === 0 ? `${t('classResults-hardestFirst')} ` : '') +
                shown.map(({ heading, word }) => `${heading.trim()}\u00a0${word}`).join('  ')}
            </Paragraph>
          )}
          {!isScreenReader &&
            selected?.doubts.map((doubt) => (
              <Paragraph
                key={doubt}
                tone="warm"
                maxRows={isShort ? 1 : 2}
              >{`! ${t(`classResults-doubts-${doubt}`)}`}</Paragraph>
            ))}
          {!isShort && missing.length > 0 && (
            <Label tone="warm">{t('classResults-missingNames', { names: missing })}</Label>
          )}
          {!isShort && !isScreenReader && <Spans line={key} />}
        </Column>
      </Column>
    </Screen>
  );
}
