/** The clock, as far as the game needs it. */

/** The date on this computer's calendar. */
export function today(now = new Date()): string {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}
