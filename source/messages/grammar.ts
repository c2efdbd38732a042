/** A language's plurals, numbers, lists and dates, from `Intl`. */
import { excerpt, hundredths } from './wording.ts';

/** What a catalogue takes from its language's grammar. `Forms` has a word for each of the plural forms. */
export interface Grammar<Forms extends readonly string[]> {
  /** A whole number, with thousands separators. */
  readonly formatNumber: (value: number) => string;
  /** A number with one decimal place. */
  readonly decimal: (value: number) => string;
  /** A share from 0 to 1 as a percentage. */
  readonly percent: (share: number) => string;
  /** The form that goes with a number. */
  readonly plural: (value: number, ...forms: Forms) => string;
  /** A number, and then the form that goes with it. */
  readonly count: (value: number, ...forms: Forms) => string;
  /** `a, b and c`. */
  readonly allOf: (items: readonly string[]) => string;
  /** `a, b or c`. */
  readonly oneOf: (items: readonly string[]) => string;
  /** A user's text in quotes. */
  readonly quoted: (text: string) => string;
  /** Text with its first letter in capitals. */
  readonly capitalised: (text: string) => string;
  /** The month and year of a date such as `2026-03-09`, as a heading. */
  readonly monthOf: (date: string) => string;
  /** Its day and month. */
  readonly dayOf: (date: string) => string;
  /** A language's name, in its dictionary form. */
  readonly languageName: (tag: string) => string;
}

/** Makes a value at its first use. Each kind of formatter loads locale data, which the first frame cannot wait for. */
function lazy<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}

/** `plurals` are the CLDR categories of the language's whole numbers. Any other category takes the last one's form. */
export function grammarOf<const Plurals extends readonly Intl.LDMLPluralRule[]>(
  tag: string,
  plurals: Plurals,
  [open, close]: readonly [open: string, close: string],
): Grammar<{ readonly [At in keyof Plurals]: string }> {
  const numbers = (options: Intl.NumberFormatOptions): ((value: number) => string) => {
    const format = lazy(() => new Intl.NumberFormat(tag, options));
    return (value) => format().format(value);
  };
  const dates = (options: Intl.DateTimeFormatOptions): ((date: string) => string) => {
    const format = lazy(() => new Intl.DateTimeFormat(tag, { ...options, timeZone: 'UTC' }));
    return (date) => format().format(Date.parse(date.slice(0, 10)));
  };
  const rules = lazy(() => new Intl.PluralRules(tag));
  const formatNumber = numbers({});
  const percent = numbers({ style: 'percent' });
  const monthOf = dates({ month: 'long', year: 'numeric' });
  const plural = (value: number, ...forms: readonly string[]): string =>
    forms.at(plurals.indexOf(rules().select(value))) ?? '';
  const capitalised = (text: string): string => text.charAt(0).toLocaleUpperCase(tag) + text.slice(1);
  return {
    formatNumber,
    decimal: numbers({ minimumFractionDigits: 1, maximumFractionDigits: 1 }),
    percent: (share) => percent(hundredths(share) / 100),
    plural,
    count: (value, ...forms) => `${formatNumber(value)} ${plural(value, ...forms)}`,
    allOf: (items) => new Intl.ListFormat(tag).format(items),
    oneOf: (items) => new Intl.ListFormat(tag, { type: 'disjunction' }).format(items),
    quoted: (text) => open + excerpt(text) + close,
    capitalised,
    monthOf: (date) => capitalised(monthOf(date)),
    dayOf: dates({ month: 'long', day: 'numeric' }),
    languageName: (language) => new Intl.DisplayNames(tag, { type: 'language' }).of(language) ?? language,
  };
}
