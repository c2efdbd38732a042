/** Calendar dates as `YYYY-MM-DD`. The sums are in UTC, so clock changes cannot shift a day. */

export const FIRST_DAILY = '2024-01-01';
const DAY = 86_400_000;

/** Whether the text is a date that exists. */
export function isDate(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : Number.NaN;
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

/** The number of a date's daily word. `FIRST_DAILY` is 1. */
export function dayNumber(date: string): number {
  return (Date.parse(date) - Date.parse(FIRST_DAILY)) / DAY + 1;
}
