/** The types for lines of styled text. */

/** The role of a piece of text. The theme maps each tone to a colour and a style. */
export type Tone =
  | 'plain'
  | 'strong'
  | 'faint'
  | 'accent'
  | 'good'
  | 'bad'
  | 'warm'
  | 'cool'
  | 'lively'
  | 'cursor'
  | 'caret'
  | 'lit'
  | 'struck';

/** The tones of balloons and confetti. */
export const BRIGHT_TONES: readonly Tone[] = ['bad', 'warm', 'good', 'accent', 'cool', 'lively'];

/** A piece of text. A plain string has no tone of its own. */
export type Span = string | readonly [text: string, tone: Tone];
/** One row of styled text. */
export type Line = readonly Span[];

/** Returns a span's text. */
export function spanText(span: Span): string {
  return typeof span === 'string' ? span : span[0];
}

/** Returns a span's tone, or `defaultTone` if the span is a plain string. */
export function spanTone(span: Span, defaultTone: Tone = 'plain'): Tone {
  return typeof span === 'string' ? defaultTone : span[1];
}
