/** The editing keys that ink-text-input lacks, as pure functions. They work by whole character. */
import { splitGraphemes } from './text.ts';

/** A field's text, split at the cursor. */
export interface Draft {
  readonly before: string;
  readonly after: string;
}

/** A draft with the cursor at its end. */
export function createDraft(text = ''): Draft {
  return { before: text, after: '' };
}

/** A draft's whole text. */
export function draftText({ before, after }: Draft): string {
  return before + after;
}

const lastCharacter = (text: string): number => splitGraphemes(text.slice(-40)).at(-1)?.length ?? 0;
const firstCharacter = (text: string): number => splitGraphemes(text.slice(0, 40))[0]?.length ?? 0;
const lastWord = (text: string): number => text.length - (text.trimEnd().lastIndexOf(' ') + 1);
const firstWord = (text: string): number => /^ *[^ ]*/.exec(text)?.[0].length ?? 0;

function moved(draft: Draft, by: number): Draft {
  const at = draft.before.length + by;
  return { before: draftText(draft).slice(0, at), after: draftText(draft).slice(at) };
}

function erased(draft: Draft, back: number, forward: number): Draft {
  return { before: draft.before.slice(0, draft.before.length - back), after: draft.after.slice(forward) };
}

/** A draft without the character before the cursor. */
export function deleteBackward(draft: Draft): Draft {
  return erased(draft, lastCharacter(draft.before), 0);
}

/** Each edit, with its keys. */
export const EDITING_KEYS: readonly (readonly [keys: readonly string[], edit: (draft: Draft) => Draft])[] = [
  [['left', 'ctrl+b'], (draft) => moved(draft, -lastCharacter(draft.before))],
  [['right', 'ctrl+f'], (draft) => moved(draft, firstCharacter(draft.after))],
  [['ctrl+left', 'alt+b'], (draft) => moved(draft, -lastWord(draft.before))],
  [['ctrl+right', 'alt+f'], (draft) => moved(draft, firstWord(draft.after))],
  [['home', 'ctrl+a'], (draft) => moved(draft, -draft.before.length)],
  [['end', 'ctrl+e'], (draft) => moved(draft, draft.after.length)],
  [['delete', 'ctrl+d'], (draft) => erased(draft, 0, firstCharacter(draft.after))],
  [['ctrl+w', 'alt+backspace'], (draft) => erased(draft, lastWord(draft.before), 0)],
  [['ctrl+u'], (draft) => erased(draft, draft.before.length, 0)],
  [['ctrl+k'], (draft) => erased(draft, 0, draft.after.length)],
];
