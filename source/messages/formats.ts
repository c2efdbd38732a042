/** Formats numbers, lists, dates and the names of languages. */

/** The formatters of one language. */
export interface Formats {
  /** A whole number, with thousands separators. */
  readonly number: (value: number) => string;
  /** A number with one decimal place. */
  readonly decimal: (value: number) => string;
  /** A share from 0 to 1 as a percentage. */
  readonly percent: (share: number) => string;
  /** `a, b and c`. */
  readonly allOf: (items: readonly string[]) => string;
  /** `a, b or c`. */
  readonly oneOf: (items: readonly string[]) => string;
  /** The text with a capital first letter. */
  readonly capitalise: (text: string) => string;
  /** The month and year of a date such as `2026-03-09`, as a heading. */
  readonly month: (date: string) => string;
  /** The day and month of such a date. */
  readonly day: (date: string) => string;
  /** The name of a language, in its dictionary form. */
  readonly languageName: (tag: string) => string;
}

/** Returns a function that creates the value at its first call, and returns the same value after that. */
export function lazy<Value>(create: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= create());
}

/** Rounds a share from 0 to 1 to a percentage. The result is 0 or 100 only if the share is exactly that. */
export function toPercentage(share: number): number {
  const rounded = Math.round(100 * share);
  return share <= 0 || share >= 1 ? rounded : Math.min(99, Math.max(1, rounded));
}

/** Formats a change of score with its sign: `+3`. */
export function formatSigned(value: number): string {
  return value > 0 ? `+${value}` : String(value);
}

/** Formats seconds as a clock shows them: `1:05`. */
export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Creates a language's formatters from `Intl`. Each is created at its first use, because it loads locale data. */
export function createFormats(tag: string): Formats {
  const numberFormat = (options: Intl.NumberFormatOptions): ((value: number) => string) => {
    const formatter = lazy(() => new Intl.NumberFormat(tag, options));
    return (value) => formatter().format(value);
  };
  const dateFormat = (options: Intl.DateTimeFormatOptions): ((date: string) => string) => {
    const formatter = lazy(() => new Intl.DateTimeFormat(tag, { ...options, timeZone: 'UTC' }));
    return (date) => formatter().format(Date.parse(date.slice(0, 10)));
  };
  const groupedNumber = numberFormat({});
  const percent = numberFormat({ style: 'percent' });
  const month = dateFormat({ month: 'long', year: 'numeric' });
  const day = dateFormat({ month: 'long', day: 'numeric' });
  const capitalise = (text: string): string => text.charAt(0).toLocaleUpperCase(tag) + text.slice(1);
  return {
    // Up to three digits need no separator, so the menu does not wait for locale data.
    number: (value) => (/^\d{1,3}$/.test(String(value)) ? String(value) : groupedNumber(value)),
    decimal: numberFormat({ minimumFractionDigits: 1, maximumFractionDigits: 1 }),
    percent: (share) => percent(toPercentage(share) / 100),
    allOf: (items) => new Intl.ListFormat(tag).format(items),
    oneOf: (items) => new Intl.ListFormat(tag, { type: 'disjunction' }).format(items),
    capitalise,
    month: (date) => capitalise(month(date)),
    // French writes the first day of a month as an ordinal, and `Intl` does not.
    day: (date) => (tag === 'fr' ? day(date).replace(/^1(?=\s)/, '1er') : day(date)),
    languageName: (language) => new Intl.DisplayNames(tag, { type: 'language' }).of(language) ?? language,
  };
}
