/** What the screens for one word are given. */
import type { Go } from '../../engine/misspellings.ts';
import type { WorkControls } from '../hooks/use-work.ts';

export interface WordProps {
  readonly go: Go;
  readonly controls: WorkControls;
  /** Which word this is, such as `Word 2 of 10`. */
  readonly heading: string;
  /** Leaves a word that is finished. */
  readonly onNext: () => void;
}
