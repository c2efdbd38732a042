/** Shortens a user's text for use in a message. */
import { clean } from '../words/entry.ts';

const MAX_LENGTH = 70;
const SHORTENED_LENGTH = 60;
/** No more than this is examined, so that a huge text costs no time. */
const EXAMINED_LENGTH = 400;

/** Returns the text without control characters, shortened if it is long. */
export function excerpt(text: string): string {
  const characters = Array.from(clean(text.slice(0, EXAMINED_LENGTH)));
  return characters.length > MAX_LENGTH ? `${characters.slice(0, SHORTENED_LENGTH).join('')}…` : characters.join('');
}
