/** The editing keys that ink-text-input lacks, as pure functions. They never split an accented letter or an emoji. */
import { splitGraphemes } from './text.ts';

/** A field's text, split at the cursor. */
export interface Draft {
  readonly before: string;
  readonly after: string;
}

/** Creates a draft with the cursor at the end of the text. */
export function createDraft(text = ''): Draft {
  return { before: text, after: '' };
}

/** Returns the whole text of a draft. */
export function draftText({ before, after }: Draft): string {
  return before + after;
}

/** Inserts text at the cursor. */
export function insertText(draft: Draft, text: string): Draft {
  return { ...draft, before: draft.before + text };
}

/** Only this many code units next to the cursor are segmented, so that a long text stays fast. */
const MAX_GRAPHEME_LENGTH = 40;

const lastCharacterLength = (text: string): number =>
  splitGraphemes(text.slice(-MAX_GRAPHEME_LENGTH)).at(-1)?.length ?? 0;
const firstCharacterLength = (text: string): number =>
  splitGraphemes(text.slice(0, MAX_GRAPHEME_LENGTH))[0]?.length ?? 0;
const lastWordLength = (text: string): number => text.length - (text.trimEnd().lastIndexOf(' ') + 1);
const firstWordLength = (text: string): number => /^ *[^ ]*/.exec(text)?.[0].length ?? 0;

function moveCursor(draft: Draft, offset: number): Draft {
  const cursor = draft.before.length + offset;
  return { before: draftText(draft).slice(0, cursor), after: draftText(draft).slice(cursor) };
}

function deleteAroundCursor(draft: Draft, lengthBefore: number, lengthAfter: number): Draft {
  return { before: draft.before.slice(0, draft.before.length - lengthBefore), after: draft.after.slice(lengthAfter) };
}

/** Deletes the character before the cursor. */
export function deleteBackward(draft: Draft): Draft {
  return deleteAroundCursor(draft, lastCharacterLength(draft.before), 0);
}

/** The editing keys, each with the function that applies it to a draft. */
export const EDITING_KEYS: readonly (readonly [keys: readonly string[], edit: (draft: Draft) => Draft])[] = [
  [['left', 'ctrl+b'], (draft) => moveCursor(draft, -lastCharacterLength(draft.before))],
  [['right', 'ctrl+f'], (draft) => moveCursor(draft, firstCharacterLength(draft.after))],
  [['ctrl+left', 'alt+b'], (draft) => moveCursor(draft, -lastWordLength(draft.before))],
  [['ctrl+right', 'alt+f'], (draft) => moveCursor(draft, firstWordLength(draft.after))],
  [['home', 'ctrl+a'], (draft) => moveCursor(draft, -draft.before.length)],
  [['end', 'ctrl+e'], (draft) => moveCursor(draft, draft.after.length)],
  [['delete', 'ctrl+d'], (draft) => deleteAroundCursor(draft, 0, firstCharacterLength(draft.after))],
  [['ctrl+w', 'alt+backspace'], (draft) => deleteAroundCursor(draft, lastWordLength(draft.before), 0)],
  [['ctrl+u'], (draft) => deleteAroundCursor(draft, draft.before.length, 0)],
  [['ctrl+k'], (draft) => deleteAroundCursor(draft, 0, draft.after.length)],
];
