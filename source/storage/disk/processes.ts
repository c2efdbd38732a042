/** Looks for other copies of the game. */
import fs from 'node:fs';

/** Whether a process has this id. It may be another program by now, so nothing that is stored may depend on a yes. */
export function isRunning(pid: number): boolean {
  try {
    // A killed process answers signals until its parent collects it, which in a container may be never.
    if (process.platform === 'linux') return !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, 'utf8'));
    return pid > 0 && process.kill(pid, 0);
  } catch {
    return false;
  }
}
