/** Looks for other copies of the game, on this computer or on another that shares the folder. */
import fs from 'node:fs';
import os from 'node:os';
import { shortHash } from '../ids.ts';

/** Containers and cloned computers may share a host name, so Linux also tells them apart by these. */
function linuxIdentity(): string {
  try {
    return fs.readFileSync('/proc/sys/kernel/random/boot_id', 'utf8') + fs.readlinkSync('/proc/self/ns/pid');
  } catch {
    return '';
  }
}

let host: string | undefined;

/** A key for this computer. A process id means something only beside the key of the computer that it is from. */
export function hostId(): string {
  host ??= shortHash(os.hostname() + linuxIdentity());
  return host;
}

/** Whether a process here has this id. It may be another program by now, so nothing that is stored may depend on a yes. */
export function isRunning(pid: number): boolean {
  try {
    // A killed process answers signals until its parent collects it, which in a container may be never.
    if (process.platform === 'linux') return !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, 'utf8'));
    return pid > 0 && process.kill(pid, 0);
  } catch {
    return false;
  }
}
