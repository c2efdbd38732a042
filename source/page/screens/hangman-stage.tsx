/** The upper part of a word of hangman: the picture, the lives, the clue and the board. */
import type { ReactElement, ReactNode } from 'react';
import { pictureStage } from '../../art/ascii-pictures.ts';
import { fillBlanks } from '../../engine/blanks.ts';
import { splitIntoCells } from '../../engine/letters.ts';
import type { View } from '../../engine/view.ts';
import type { Translate } from '../../messages/translate-type.ts';
import { Icon } from '../components/pixel-art.tsx';
import { Scene } from '../components/scene.tsx';
import { type Tile, Tiles } from '../components/tiles.tsx';
import { Clue } from '../components/word-parts.tsx';
import { findDirection } from '../components/word-text.ts';
import { usePage } from '../context.ts';

/** More lives than this are shown as a number. */
const MAX_HEARTS = 10;

/** Returns the board in words, for a screen reader. */
export function describeBoard(t: Translate, { pattern, answer }: View): string {
  const cells = pattern.map((cell) => (cell === ' ' ? t('board-space') : (cell ?? t('board-blank'))));
  return t('board-spokenWord', { board: answer ?? cells.join(', ') });
}

function createTiles(view: View, typed: string): Tile[] {
  const { pattern, answer, outcome } = view;
  const preview = fillBlanks(pattern, typed, view);
  const answerCells = splitIntoCells(answer ?? '');
  return pattern.map((cell, index): Tile => {
    if (cell !== null) return { text: cell, state: outcome === 'won' ? 'won' : 'found' };
    if (outcome === 'lost') return { text: answerCells[index] ?? '', state: 'missing' };
    const typedCell = preview.fits && preview.pattern[index];
    return typedCell ? { text: typedCell, state: 'typed' } : { text: '', state: 'blank' };
  });
}

function Lives({ view: { left, total } }: { readonly view: View }): ReactElement {
  const { t } = usePage();
  return (
    <div className="lives" role="img" aria-label={t('board-lives', { left, total })}>
      {Array.from({ length: total > MAX_HEARTS ? 1 : total }, (_, index) => (
        <Icon key={index} name="heart" className={index < left ? '' : 'spent'} />
      ))}
      {total > MAX_HEARTS && t.number(left)}
    </div>
  );
}

/** Renders the board. `typed` is a whole word that is being typed, which shows in the blanks. */
export function HangmanBoard({ view, typed = '' }: { readonly view: View; readonly typed?: string }): ReactElement {
  const { t } = usePage();
  // The keyboard gives the direction, since the letters of the word are hidden.
  const direction = findDirection(view.alphabet.rows[0]?.join('') ?? view.alphabet.special.join(''));
  return <Tiles tiles={createTiles(view, typed)} direction={direction} spoken={describeBoard(t, view)} />;
}

/** Renders the picture and the lives, beside or above the clue and the children. */
export function HangmanStage({ view, children }: { readonly view: View; readonly children: ReactNode }): ReactElement {
  const { picture } = usePage().homework.assignment;
  const { misses } = view.score;
  return (
    <div className={picture === 'none' ? 'stage' : 'stage with-picture'}>
      {/* A new key restarts the shake at each miss. */}
      <div key={misses} className={misses > 0 ? 'picture missed' : 'picture'}>
        {picture !== 'none' && (
          <div className="scene-room">
            <Scene name={picture} stage={pictureStage(picture, view)} isWon={view.outcome === 'won'} />
          </div>
        )}
        <Lives view={view} />
      </div>
      <div className="puzzle">
        <Clue view={view} />
        {children}
      </div>
    </div>
  );
}
