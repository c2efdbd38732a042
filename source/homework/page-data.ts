/** What a homework page holds besides its assignment. The export writes it, and the page's script reads it. */
import type { KeyboardLayout } from '../engine/keyboards.ts';

/** One language of the page's own texts. */
export interface PageLanguage {
  readonly tag: string;
  /** Its own name, such as `Español`. */
  readonly name: string;
  readonly keys: KeyboardLayout;
  /** The pupil's messages, in Fluent. */
  readonly messages: string;
}

export interface PageData {
  /** The keyboard of the assignment's language. */
  readonly keys: KeyboardLayout;
  /** English comes first. */
  readonly languages: readonly [PageLanguage, ...PageLanguage[]];
  /** The words that the best guess knows. It is empty unless the assignment allows that hint. */
  readonly hintWords: readonly string[];
  /** Whether the page is part of a SCORM package, and so looks for a learning platform. */
  readonly isPackaged: boolean;
}
