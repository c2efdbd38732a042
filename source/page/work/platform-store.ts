/** Saves a pupil's work on a learning platform, and reports their marks to it. */
import { shortHash } from '../../engine/random.ts';
import { LIMITS } from '../../homework/formats.ts';
import { clean } from '../../words/entry.ts';
import type { ScormApi } from './scorm-api.ts';
import { formatTimespan, reportProgress, reportWord, type ScormValues } from './scorm-report.ts';
import { type Homework, replayWork, type Work, withOutcomesOnly } from './work.ts';
import { packWork, unpackWork, type WorkStore } from './work-store.ts';

/** The most that SCORM 1.2 promises to keep. */
const MAX_SUSPEND_DATA_LENGTH = 4096;

function isTrue(answer: unknown): boolean {
  return String(answer) === 'true';
}

/** Turns the platform's `Hood, Robin` into `Robin Hood`. */
function parseStudentName(text: string): string | undefined {
  const [lastName = '', ...firstNames] = text.split(',');
  return clean([...firstNames, lastName].join(' ').slice(0, 4 * LIMITS.title)) || undefined;
}

/** Begins a session on the platform, and returns its store. Returns `undefined` if the platform refuses. */
export function createPlatformStore(api: ScormApi, homework: Homework): WorkStore | undefined {
  if (!isTrue(api.LMSInitialize(''))) return undefined;
  const get = (element: string): string => `${api.LMSGetValue(element) as string}`;
  const set = (values: ScormValues): boolean =>
    Object.entries(values)
      .map(([element, value]) => isTrue(api.LMSSetValue(element, value)))
      .every(Boolean);
  const beganAt = performance.now();
  let isClosed = false;
  const suspended = unpackWork(get('cmi.suspend_data'));
  // A platform may keep the data when the teacher replaces the package with another week's.
  let latest = suspended?.assignment === homework.assignment.id ? suspended : undefined;
  let reportedWords = latest ? replayWork(homework, latest).progress.played : 0;

  function save(work: Work): boolean {
    latest = work;
    const { finished, progress } = replayWork(homework, work);
    // Interactions are optional in the standard, so a platform that refuses them has still saved the work.
    for (const go of finished.slice(reportedWords, progress.played))
      set(reportWord(go, reportedWords++, Number(get('cmi.interactions._count'))));
    const whole = packWork(work);
    const packed = whole.length <= MAX_SUSPEND_DATA_LENGTH ? whole : packWork(withOutcomesOnly(homework, work));
    const isSet = set({ 'cmi.suspend_data': packed, ...reportProgress(progress) });
    return isTrue(api.LMSCommit('')) && isSet;
  }

  function close(): void {
    if (isClosed) return;
    isClosed = true;
    set({ 'cmi.core.session_time': formatTimespan(performance.now() - beganAt), 'cmi.core.exit': 'suspend' });
    api.LMSFinish('');
  }

  addEventListener('pagehide', close);
  return {
    isPlatform: true,
    pupil: parseStudentName(get('cmi.core.student_name')),
    computer: shortHash(get('cmi.core.student_id')),
    load: () => latest,
    save,
    close,
  };
}
