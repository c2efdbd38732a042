/** Calendar dates as `YYYY-MM-DD`. All arithmetic is in UTC, so daylight saving time cannot shift a day. */

/** The date of the first daily word. */
export const FIRST_DAILY = '2024-01-01';
export const MS_PER_DAY = 86_400_000;
const MAX_WEEKS_PER_MONTH = 6;

function formatDate(time: number): string {
  return new Date(time).toISOString().slice(0, 'YYYY-MM-DD'.length);
}

/** Returns whether the text is a `YYYY-MM-DD` date that exists. */
export function isDate(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : Number.NaN;
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

/** Returns the number of a date's daily word. `FIRST_DAILY` is 1. */
export function dayNumber(date: string): number {
  return (Date.parse(date) - Date.parse(FIRST_DAILY)) / MS_PER_DAY + 1;
}

/** Adds days to a date. `days` may be negative. */
export function addDays(date: string, days: number): string {
  return formatDate(Date.parse(date) + days * MS_PER_DAY);
}

/** Adds months to a date. `months` may be negative. If the new month is too short, its last day is returned. */
export function addMonths(date: string, months: number): string {
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
  const sameDay = Date.UTC(year, month - 1 + months, day);
  const lastDay = Date.UTC(year, month + months, 0);
  return formatDate(Math.min(sameDay, lastDay));
}

/** Returns the weeks of a date's month, each from Monday to Sunday. Days of other months are `undefined`. */
export function weeksOfMonth(date: string): (string | undefined)[][] {
  const monthPrefix = date.slice(0, 'YYYY-MM-'.length);
  const firstDay = `${monthPrefix}01`;
  // Day number 1 was a Monday.
  const daysSinceMonday = (dayNumber(firstDay) - 1) % 7;
  const firstMonday = addDays(firstDay, -daysSinceMonday);
  const weeks = Array.from({ length: MAX_WEEKS_PER_MONTH }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => {
      const day = addDays(firstMonday, 7 * week + weekday);
      return day.startsWith(monthPrefix) ? day : undefined;
    }),
  );
  return weeks.filter((week) => week.some(Boolean));
}
