/** Ready-made lines of text in tones. A tone names a role, and the theme gives it a look. */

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

export type Span = string | readonly [text: string, tone: Tone];
export type Line = readonly Span[];

/** A span's text. */
export function spanText(span: Span): string {
  return typeof span === 'string' ? span : span[0];
}

/** A span's tone, or `usual` if it has none of its own. */
export function spanTone(span: Span, usual: Tone = 'plain'): Tone {
  return typeof span === 'string' ? usual : span[1];
}
