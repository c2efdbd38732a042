/** Stands in for another operating system, until the end of the test. */
import childProcess from 'node:child_process';
import fs from 'node:fs';
import { onTestFinished, vi } from 'vitest';
import { systemError } from './disk.ts';

function replace(object, name, implementation) {
  const spy = vi.spyOn(object, name).mockImplementation(implementation);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

/** Makes `process.platform` report another system. */
export function pretendPlatform(platform) {
  const spy = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  onTestFinished(() => spy.mockRestore());
}

/** Sets environment variables. One whose value is `undefined` is removed. */
export function setEnvironment(variables) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** Answers in place of every program that is run, with `answer(program, args)`. Returns the spy. */
export const answerPrograms = (answer) => replace(childProcess, 'execFileSync', answer);

/**
 * Fails as Windows does on a file that may not be replaced: a rename onto it gives EPERM, and opening it gives
 * `openCode`, if there is one. Returns a function that frees the file.
 */
export function refuseFile(file, openCode) {
  pretendPlatform('win32');
  let isRefused = true;
  const refuse = (call, pathIndex, code) => {
    const original = fs[call];
    replace(fs, call, (...args) => {
      if (isRefused && args[pathIndex] === file) throw systemError(code);
      return original(...args);
    });
  };
  refuse('renameSync', 1, 'EPERM');
  if (openCode) for (const call of ['openSync', 'readFileSync', 'createReadStream']) refuse(call, 0, openCode);
  return () => {
    isRefused = false;
  };
}
