/** Identifies this computer and checks its processes, for a data folder that several computers may share. */
import fs from 'node:fs';
import os from 'node:os';
import { shortHash } from '../../engine/random.ts';

/** Returns Linux's boot id and process namespace, because containers and cloned computers may share a host name. */
function linuxIdentity(): string {
  try {
    return fs.readFileSync('/proc/sys/kernel/random/boot_id', 'utf8') + fs.readlinkSync('/proc/self/ns/pid');
  } catch {
    return '';
  }
}

let host: string | undefined;

/** Returns an id for this computer. A process id is meaningful only together with it. */
export function hostId(): string {
  host ??= shortHash(os.hostname() + linuxIdentity());
  return host;
}

/**
 * Returns whether a process with this id is running on this computer. The id may have been reused by another program,
 * so no stored data may depend on `true`.
 */
export function isRunning(pid: number): boolean {
  try {
    // A zombie process accepts signals until its parent reaps it, which in a container may never happen.
    if (process.platform === 'linux') return !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, 'utf8'));
    return pid > 0 && process.kill(pid, 0);
  } catch {
    return false;
  }
}
