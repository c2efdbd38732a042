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

/** The date some days after another, or before it. */
export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);
}

/** The same day some months later or earlier, or that month's last day if it is too short. */
export function addMonths(date: string, months: number): string {
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
  const same = Date.UTC(year, month - 1 + months, day);
  const last = Date.UTC(year, month + months, 0);
  return new Date(Math.min(same, last)).toISOString().slice(0, 10);
}

/** The weeks of a date's month, each from Monday to Sunday. Days of other months are `undefined`. */
export function weeksOfMonth(date: string): (string | undefined)[][] {
  const month = date.slice(0, 8);
  // `FIRST_DAILY` was a Monday.
  const monday = addDays(`${month}01`, -((dayNumber(`${month}01`) - 1) % 7));
  return Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => addDays(monday, 7 * week + day)).map((each) =>
      each.startsWith(month) ? each : undefined,
    ),
  ).filter((week) => week.some(Boolean));
}
