/**
 * What a homework page holds besides its assignment. The export writes it as JSON, and the page's script reads it.
 * Each long text is packed on its own, so that the page unpacks only those that it needs.
 */
import type { KeyboardLayout } from '../engine/keyboards.ts';

/** One language of the page's own texts. */
export interface PageLanguage {
  readonly tag: string;
  /** Its own name, such as `Español`. */
  readonly name: string;
  readonly keys: KeyboardLayout;
  /** The pupil's messages, in Fluent. */
  readonly packedMessages: string;
}

export interface PageData {
  /** The keyboard of the assignment's language. */
  readonly keys: KeyboardLayout;
  /** English comes first. */
  readonly languages: readonly [PageLanguage, ...PageLanguage[]];
  /** The words that the best guess knows, one on each line. There are none unless the assignment allows that hint. */
  readonly packedHintWords: string;
  /** Whether the page is part of a SCORM package, and so looks for a learning platform. */
  readonly isPackaged: boolean;
}
