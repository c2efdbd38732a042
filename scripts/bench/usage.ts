/** Reads a running process's memory and CPU time from `/proc`. On systems other than Linux the results are `NaN`. */
import fs from 'node:fs';

function readProcNumber(pid: number, file: string, pattern: RegExp): number {
  if (process.platform !== 'linux') return Number.NaN;
  return Number(pattern.exec(fs.readFileSync(`/proc/${pid}/${file}`, 'utf8'))?.[1]);
}

/** Returns the resident memory now. */
export const readMegabytes = (pid: number): number => readProcNumber(pid, 'status', /VmRSS:\s+(\d+)/) / 1024;

/** Returns the highest resident memory so far. */
export const readPeakMegabytes = (pid: number): number => readProcNumber(pid, 'status', /VmHWM:\s+(\d+)/) / 1024;

/** Returns the main thread's CPU time so far. Unlike wall time, it is little affected by other work on the machine. */
export const readCpuMs = (pid: number): number => readProcNumber(pid, 'schedstat', /^(\d+)/) / 1e6;

/** Returns the user and system time of all threads so far, in clock ticks: fields 14 and 15 of `stat`. */
export function readCpuTicks(pid: number): number {
  return readProcNumber(pid, 'stat', /^(?:\S+ ){13}(\d+)/) + readProcNumber(pid, 'stat', /^(?:\S+ ){14}(\d+)/);
}
