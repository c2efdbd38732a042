/** Confetti that falls once over the page. */
import { memo, type ReactElement } from 'react';
import { BRIGHT_TONES } from '../../art/line.ts';
import { seededRandom } from '../../engine/random.ts';

/** Renders some pieces of confetti. With reduced motion they do not show. */
export const Confetti = memo(
  ({ pieces }: { readonly pieces: number }): ReactElement => (
    <div className="confetti" aria-hidden="true">
      {Array.from({ length: pieces }, (_, piece) => (
        <i
          key={piece}
          className={`paint-${BRIGHT_TONES[piece % BRIGHT_TONES.length]}`}
          style={{
            left: `${97 * seededRandom(`place ${piece}`)}%`,
            animationDelay: `${(pieces / 50) * seededRandom(`delay ${piece}`)}s`,
            animationDuration: `${1.4 + seededRandom(`speed ${piece}`)}s`,
          }}
        />
      ))}
    </div>
  ),
);
