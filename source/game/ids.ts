/** Names for rounds and lists that no other copy of the game will choose. */

/** A new id, fit to be a file name. */
export function newId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 10);
}
