/** Hooks for state that lives outside React: stored data, key presses and the clock. */
import { useCallback, useEffect, useLayoutEffect, useRef, useState, useSyncExternalStore } from 'react';
import type { Settings } from '../../storage/settings-schema.ts';
import { useIsActive } from '../navigation/context.ts';
import { useServices } from '../services.ts';
import type { KeyState } from './key-dispatcher.ts';
import type { Reader } from './stored-data.ts';

/** A second is counted in several ticks, so that a pause loses only a fraction of a second. */
const TICKS_PER_SECOND = 5;
const MINUTE_MS = 60_000;

const readSettings: Reader<Settings> = (store) => store.settings.get();

/**
 * Returns the result of `read`, and re-renders when the stored data changes. An inactive screen keeps its last value
 * until it is active again.
 */
export function useStored<T>(read: Reader<T>): T {
  const { storedData } = useServices();
  const isActive = useIsActive();
  return useSyncExternalStore(storedData.subscribe, () => storedData.snapshot(read, !isActive));
}

/** Returns the current player's stored settings. */
export function useSettings(): Settings {
  return useStored(readSettings);
}

/** Returns the number of key presses so far, and the notices raised since the last one. */
export function useKeyState(): KeyState {
  const { dispatcher } = useServices();
  return useSyncExternalStore(dispatcher.subscribe, dispatcher.getState);
}

function endOfThisMinute(): number {
  return (Math.floor(Date.now() / MINUTE_MS) + 1) * MINUTE_MS - 1;
}

/**
 * Returns the last millisecond of the current minute, so that the value is stable between renders. The clock is checked
 * once a minute and on each key press.
 */
export function useNow(): number {
  const { dispatcher } = useServices();
  const subscribe = useCallback(
    (onChange: () => void) => {
      const timer = setInterval(onChange, MINUTE_MS);
      const unsubscribe = dispatcher.subscribe(onChange);
      return () => {
        clearInterval(timer);
        unsubscribe();
      };
    },
    [dispatcher],
  );
  return useSyncExternalStore(subscribe, endOfThisMinute);
}

/** Like `useState`, but the value resets to `undefined` on the next key press. */
export function useStateUntilNextKey<T>(): readonly [T | undefined, (value: T) => void] {
  const { dispatcher } = useServices();
  const { count } = useKeyState();
  const [state, setState] = useState<{ readonly value: T; readonly count: number }>();
  const setValue = (value: T): void => setState({ value, count: dispatcher.getState().count });
  return [state?.count === count ? state.value : undefined, setValue];
}

/**
 * Returns the current frame of an animation, counted from 1 or `undefined` if it is not running, and a function that
 * starts it. The next key press stops it. It never starts if the `animation` setting is off.
 */
export function useAnimation(frameCount: number, frameMs: number): readonly [number | undefined, () => void] {
  const [frame, setFrame] = useStateUntilNextKey<number>();
  const { animation } = useSettings();
  const isRunning = frame !== undefined && frame <= frameCount;
  useEffect(() => {
    if (!isRunning) return undefined;
    const timer = setTimeout(() => setFrame(frame + 1), frameMs);
    return () => clearTimeout(timer);
  });
  const start = (): void => {
    if (animation === 'on') setFrame(1);
  };
  return [isRunning ? frame : undefined, start];
}

/**
 * Calls `callback` after each second for which this screen is active. It counts timer ticks instead of reading the
 * clock, so no time passes while the program is suspended or the computer sleeps. With `startsEarly`, the first call
 * comes after one tick.
 */
export function useEachSecond(callback: () => void, startsEarly = false): void {
  const { dispatcher } = useServices();
  const isActive = useIsActive();
  const callbackRef = useRef(callback);
  const tickCountRef = useRef(startsEarly ? TICKS_PER_SECOND - 1 : 0);
  useLayoutEffect(() => {
    callbackRef.current = callback;
  });
  useLayoutEffect(() => {
    if (!isActive) return undefined;
    const timer = setInterval(() => {
      tickCountRef.current++;
      if (tickCountRef.current % TICKS_PER_SECOND === 0) void dispatcher.run(callbackRef.current);
    }, 1000 / TICKS_PER_SECOND);
    return () => clearInterval(timer);
  }, [dispatcher, isActive]);
}
