/** A word as large tiles. */
import type { CSSProperties, ReactElement } from 'react';
import { isLetter, splitIntoCharacters } from '../../engine/letters.ts';
import { spellOut } from '../../messages/correction-text.ts';
import { usePage } from '../context.ts';
import { findDirection, hasJoinedLetters } from './word-text.ts';

export interface Tile {
  readonly text: string;
  /** `typed` is not guessed yet, and `missing` is a letter that the pupil did not find. */
  readonly state: 'blank' | 'found' | 'typed' | 'missing' | 'won';
}

const MAX_TILES_ON_ONE_LINE = 12;

/** Splits tiles at their spaces, so that a line breaks only between words. */
function splitIntoWords(tiles: readonly Tile[]): Tile[][] {
  const words: Tile[][] = [[]];
  for (const tile of tiles) {
    if (tile.text === ' ') words.push([]);
    else words.at(-1)?.push(tile);
  }
  return words;
}

interface TilesProps {
  readonly tiles: readonly Tile[];
  readonly direction: 'ltr' | 'rtl';
  /** What a screen reader says instead. */
  readonly spoken: string;
}

/** Renders tiles, as large as the longest word allows. */
export function Tiles({ tiles, direction, spoken }: TilesProps): ReactElement {
  const { language } = usePage().homework.assignment;
  const words = splitIntoWords(tiles);
  // A short phrase gets the size at which it takes one line, and a long one two.
  const tilesPerLine = tiles.length <= MAX_TILES_ON_ONE_LINE ? tiles.length : 0.6 * tiles.length;
  const across = Math.max(...words.map(({ length }) => length), tilesPerLine);
  return (
    <div className="board" translate="no">
      <p className="unseen">{spoken}</p>
      <div
        className="tiles"
        dir={direction}
        lang={language}
        style={{ '--across': across } as CSSProperties}
        aria-hidden="true"
      >
        {words.map((word, wordIndex) => (
          <span key={wordIndex} className="tile-word">
            {word.map(({ text, state }, index) => (
              <span key={index} className={state === 'blank' || isLetter(text) ? `tile ${state}` : 'tile sign'}>
                {text}
              </span>
            ))}
          </span>
        ))}
      </div>
    </div>
  );
}

/** Renders a word that is not hidden. One whose letters join is not cut into tiles. */
export function ShownWord({ word, isWon = false }: { readonly word: string; readonly isWon?: boolean }): ReactElement {
  const { t, homework } = usePage();
  const state = isWon ? 'won' : 'found';
  if (hasJoinedLetters(word)) {
    return (
      <p className={`whole-word ${state}`} dir="auto" lang={homework.assignment.language} translate="no">
        {word}
      </p>
    );
  }
  const tiles = splitIntoCharacters(word).map((text): Tile => ({ text, state }));
  const spoken = t('spelling-spokenWord', { word, letters: spellOut(t, word) });
  return <Tiles tiles={tiles} direction={findDirection(word)} spoken={spoken} />;
}
