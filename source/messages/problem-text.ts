/** Describes errors and notices. A value that is itself a code, such as a cause, is translated first. */
import type { Allowed, Cause, FileLabel, HomeworkFault, Problem, SourceLabel } from '../problems.ts';
import { printable } from '../words/entry.ts';
import { translateCoded } from './coded.ts';
import { describeRejection } from './reader-text.ts';
import type { Translate } from './translate-type.ts';

/** The system's error codes that have a message. Any other shows the system's own text. */
const KNOWN_ERRNOS = [
  'EACCES',
  'EBUSY',
  'EDQUOT',
  'EEXIST',
  'EFBIG',
  'EISDIR',
  'ELOOP',
  'ENAMETOOLONG',
  'ENOENT',
  'ENOSPC',
  'ENOTDIR',
  'EPERM',
  'EROFS',
] as const;

function fileValues(t: Translate, file: FileLabel): { readonly file: string; readonly fileKind: string } {
  return { file: 'name' in file ? t(`file-${file.kind}`, file) : t(`file-${file.kind}`), fileKind: file.kind };
}

function describeSource(t: Translate, source: SourceLabel): string {
  return t(`source-${source.kind}`, source);
}

function hasErrno(cause: Cause, errno: string): boolean {
  return cause.code === 'system' && cause.errno === errno;
}

/** Returns why something failed, as a clause. */
export function describeCause(t: Translate, cause: Cause): string {
  switch (cause.code) {
    case 'system': {
      const errno = KNOWN_ERRNOS.find((known) => known === cause.errno);
      return errno ? t(`systemCause-${errno}`) : printable(cause.message);
    }
    case 'unreadable':
      return translateCoded(t, 'cause', {
        ...cause,
        ...fileValues(t, cause.file),
        cause: describeCause(t, cause.cause),
      });
    case 'newer':
    case 'damaged':
      return translateCoded(t, 'cause', { ...cause, ...fileValues(t, cause.file) });
    default:
      return translateCoded(t, 'cause', cause);
  }
}

/** Returns the values that a setting may take, as a phrase. */
export function describeAllowed(t: Translate, { names, range, maxLength }: Allowed): string {
  if (maxLength) return t('allowed-text', { maxLength });
  return t.oneOf(range ? [...names, t('allowed-range', { min: range[0], max: range[1] })] : names);
}

/** Returns why a homework file cannot be used, as a clause that follows the file's name. */
export function describeHomeworkFault(t: Translate, fault: HomeworkFault): string {
  if (fault.code !== 'unreadable') return translateCoded(t, 'homeworkFault', fault);
  if (hasErrno(fault.cause, 'EBUSY')) return t('homeworkFault-inUse');
  return translateCoded(t, 'homeworkFault', { ...fault, cause: describeCause(t, fault.cause) });
}

/** Returns an error or a notice as a sentence. */
export function describeProblem(t: Translate, problem: Problem): string {
  if (problem.code === 'notWritten' && hasErrno(problem.cause, 'ENOENT'))
    return translateCoded(t, 'problem', { code: 'notWrittenNoFolder', path: problem.path });
  if ((problem.code === 'notWritten' || problem.code === 'notReplaced') && hasErrno(problem.cause, 'EBUSY'))
    return translateCoded(t, 'problem', { code: 'notWrittenInUse', path: problem.path });
  switch (problem.code) {
    case 'unreadableSource':
      if (hasErrno(problem.cause, 'EBUSY'))
        return translateCoded(t, 'problem', { code: 'sourceInUse', source: describeSource(t, problem.source) });
      return translateCoded(t, 'problem', {
        code: hasErrno(problem.cause, 'EISDIR') ? 'sourceIsFolder' : 'unreadableSource',
        source: describeSource(t, problem.source),
        cause: describeCause(t, problem.cause),
      });
    case 'rejectedSource':
      return translateCoded(t, 'problem', {
        ...problem,
        source: describeSource(t, problem.source),
        rejection: describeRejection(t, problem.rejection),
      });
    case 'noPythonSettings':
      return translateCoded(t, 'problem', { ...problem, source: describeSource(t, problem.source) });
    case 'setAside':
      return translateCoded(t, 'problem', { ...problem, ...fileValues(t, problem.file) });
    case 'damagedOldList':
      if (problem.name !== undefined) return translateCoded(t, 'problem', { ...problem, name: problem.name });
      return translateCoded(t, 'problem', { ...problem, code: 'damagedOldUnnamedList' });
    case 'badStoredSetting':
    case 'badPythonSetting':
      return translateCoded(t, 'problem', { ...problem, allowed: describeAllowed(t, problem.allowed) });
    case 'badEntry':
    case 'badSecret':
      return translateCoded(t, 'problem', { ...problem, fault: t(`fault-${problem.fault}`) });
    case 'badHomework':
      return translateCoded(t, 'problem', { ...problem, fault: describeHomeworkFault(t, problem.fault) });
    default:
      if (!('cause' in problem)) return translateCoded(t, 'problem', problem);
      return translateCoded(t, 'problem', { ...problem, cause: describeCause(t, problem.cause) });
  }
}
