/** Averages and percentages for the benchmarks' reports. */

/** Returns the sum of the values. */
export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Returns the arithmetic mean. */
export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** Returns the value that a share of the values do not exceed. A share of 1 gives the maximum. */
export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))]!;
}

/** Returns the middle value, or the lower of the middle two. */
export const median = (values: readonly number[]): number => quantile(values, 0.5);

/** Formats a share from 0 to 1 as a percentage. */
export const formatPercent = (share: number, decimals = 0): string => `${(100 * share).toFixed(decimals)}%`;

/** Formats the median of how much slower each run was than the baseline's run with the same index. */
export function formatSlowdown(times: readonly number[], baseline: readonly number[]): string {
  return formatPercent(median(times.map((ms, run) => ms / baseline[run]!)) - 1);
}

/** Prints the median of some times, and the time that 95% are under. */
export function printTimes(label: string, times: number[]): void {
  console.log(`${label}: median ${median(times).toFixed(0)} ms, 95% under ${quantile(times, 0.95).toFixed(0)} ms`);
}
