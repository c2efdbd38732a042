/** What every step of a spelling round shows: the progress, a headline, a word and its clue, above the step's own part. */
import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Tone } from '../../../art/line.ts';
import type { SeriesProgress } from '../../../homework/series-progress.ts';
import { spellOut } from '../../../messages/correction-text.ts';
import { listTitle, playerName } from '../../../messages/names.ts';
import { describeHeading } from '../../../messages/news-text.ts';
import type { Binding, Bindings } from '../../bindings.ts';
import { Column } from '../../components/column.tsx';
import { MarkTrail } from '../../components/marks.tsx';
import { Screen } from '../../components/screen.tsx';
import { Art, Paragraph } from '../../components/text.tsx';
import { useLargeClue } from '../../components/use-large-clue.ts';
import { fitTiles, fitWord, type LetterCell, type WordLayout } from '../../components/word-layout.ts';
import { WordTiles } from '../../components/word-tiles.tsx';
import { type BoxSize, useAvailableSize, useLayout } from '../../layout.ts';
import { useTranslate } from '../../services.ts';
import { truncate, wrap } from '../../text.ts';
import type { RoundState } from '../game/use-round.ts';

/** The props that the steps of a spelling round share. */
export interface StepProps {
  readonly round: RoundState;
  /** Set if the round is one of a series. */
  readonly progress?: SeriesProgress;
  readonly escape: Binding;
}

interface SpellingBodyProps extends Omit<StepProps, 'escape'> {
  readonly headline: { readonly text: string; readonly tone: Tone };
  /** The word to draw large. */
  readonly cells: readonly LetterCell[];
  /** Whether the cells are what the player is typing. They then start smaller, so that they seldom shrink as they grow. */
  readonly isTyping?: boolean;
  /** The text below the word. */
  readonly clue: string | null;
  /** The least height of `children`. */
  readonly panelRows: number;
  readonly children?: ReactNode;
}

const MAX_TEXT_WIDTH = 76;
/** The height of the word's area, and the most of it that a word takes while it is typed. */
const WORD_ROWS = { large: { area: 15, typed: 9 }, medium: { area: 7, typed: 3 } };
/** The height that `children` get in a window with a border, so that the word stays in place from step to step. */
const ROOMY_PANEL_ROWS = 4;

/** Fits a word that is to be learnt. Block letters are all capitals, so they leave `copyRows` for the word as it is written. */
function fitWrittenWord(cells: readonly LetterCell[], { width, height }: BoxSize, copyRows: number): WordLayout {
  const aboveCopy = fitWord(cells, [], { width, height: height - copyRows });
  return aboveCopy.kind === 'block' ? aboveCopy : fitTiles(cells, { width, height });
}

function SpellingBody(props: SpellingBodyProps): ReactElement {
  const { round, progress, headline, cells, isTyping, clue, children } = props;
  const t = useTranslate();
  const { width, height } = useAvailableSize();
  const { isLarge, isTall, isShort, isScreenReader } = useLayout();
  const textWidth = Math.min(width, MAX_TEXT_WIDTH);
  const gap = isTall ? 1 : 0;
  const trailRows = progress && !isShort ? 1 + gap : 0;
  const panelRows = Math.max(props.panelRows, isTall ? ROOMY_PANEL_ROWS : 0);
  const headlineRows = Math.min(2, wrap(headline.text, textWidth).length);
  const freeRows = height - trailRows - headlineRows - panelRows - 3 * gap;
  const { language } = round.view;
  const { area, typed } = isLarge ? WORD_ROWS.large : WORD_ROWS.medium;
  const drawnClue = useLargeClue(clue, language);
  const largeClue = drawnClue && freeRows - drawnClue.length > typed ? drawnClue : undefined;
  const wantedClueRows = largeClue?.length ?? Math.max(clue === null ? 0 : wrap(clue, textWidth).length, gap);
  // The clue is the question while the player types. In the other steps, the word comes first.
  const spacedLayout = fitWord(cells, [], { width, height: 0 });
  const minWordRows = isTyping ? 0 : spacedLayout.height;
  const clueRows = Math.max(0, Math.min(wantedClueRows, freeRows - minWordRows));
  const wordRows = Math.min(freeRows - clueRows, Math.max(minWordRows, area));
  const wordLayout = isTyping
    ? fitWord(cells, [], { width, height: Math.min(wordRows, typed) })
    : fitWrittenWord(cells, { width, height: wordRows }, spacedLayout.height);
  const hasCopy = !isTyping && wordLayout.kind === 'block';
  const fitsSpaced = wordLayout.height <= wordRows;
  const word = cells.map(({ text }) => text).join('');
  const currentIndex = round.heading?.code === 'wordOf' && !round.ending ? round.heading.number - 1 : undefined;
  return (
    <Column alignItems="center" rowGap={gap}>
      {progress && trailRows > 0 && <MarkTrail {...progress} currentIndex={currentIndex} />}
      <Column maxWidth={textWidth}>
        <Paragraph tone={headline.tone} rows={headlineRows} isCentred>
          {headline.text}
        </Paragraph>
      </Column>
      {isScreenReader ? (
        !isTyping && <Paragraph>{t('spelling-spokenWord', { word, letters: spellOut(t, word) })}</Paragraph>
      ) : (
        <Box
          height={Math.max(0, wordRows)}
          flexShrink={0}
          flexDirection="column"
          alignItems="center"
          justifyContent="center"
        >
          {fitsSpaced && <WordTiles layout={wordLayout} language={language} />}
          {hasCopy && <WordTiles layout={spacedLayout} language={language} />}
          {!fitsSpaced && !isTyping && (
            <Paragraph tone="strong" maxRows={wordRows} isCentred>
              {word}
            </Paragraph>
          )}
        </Box>
      )}
      {largeClue ? (
        <Art lines={largeClue} />
      ) : (
        <Column maxWidth={textWidth}>
          <Paragraph rows={clueRows} ellipsis={t('spelling-clueGoesOn')} isCentred>
            {clue ?? ''}
          </Paragraph>
        </Column>
      )}
      <Column maxWidth={textWidth} height={panelRows} alignItems="center">
        {children}
      </Column>
    </Column>
  );
}

/** Renders one step of a spelling round. Its help begins with the clue, which may be truncated here. */
export function SpellingFrame({
  bindings,
  escape,
  ...bodyProps
}: SpellingBodyProps & StepProps & { readonly bindings: Bindings }): ReactElement {
  const t = useTranslate();
  const { columns, isNarrow } = useLayout();
  const { round, clue } = bodyProps;
  const { heading, dealt } = round;
  const { listId, title, player } = dealt.origin;
  const titleParts = [heading && describeHeading(t, heading), !isNarrow && listTitle(t, { id: listId, title })];
  const rules = t(dealt.round.setup.prompt === 'clue' ? 'spelling-clueRules' : 'spelling-lookRules');
  return (
    <Screen
      title={titleParts.filter(Boolean).join(' · ')}
      status={[[truncate(playerName(t, player), Math.floor(columns / 4)), 'strong']]}
      bindings={bindings}
      escape={escape}
      helpTopic={{ rules: clue === null ? rules : `${t('plain-clue', { clue })}\n${rules}` }}
    >
      <SpellingBody {...bodyProps} />
    </Screen>
  );
}
