/** Hooks for the state that lives outside React: what is stored, and the keys. */
import { useCallback, useEffect, useLayoutEffect, useRef, useState, useSyncExternalStore } from 'react';
import type { Settings } from '../../storage/settings-schema.ts';
import { useIsActive } from '../navigation/context.ts';
import { useServices } from '../services.ts';
import type { KeyState } from './key-dispatcher.ts';
import type { Reader } from './stored-data.ts';

const TICKS_IN_A_SECOND = 5;
const MINUTE_MS = 60_000;

const readNothing: Reader<undefined> = () => undefined;
const readSettings: Reader<Settings> = (store) => store.settings.get();

/** What a reader finds in the store. A screen that is covered does not read again until it shows. */
export function useStored<T>(read: Reader<T>): T {
  const { storedData } = useServices();
  const isActive = useIsActive();
  return useSyncExternalStore(storedData.subscribe, () => storedData.snapshot(read, !isActive));
}

/** The same, but nothing while the screen is covered, so that one which starts out covered costs no time. */
export function useStoredWhileActive<T>(read: Reader<T>): T | undefined {
  return useStored<T | undefined>(useIsActive() ? read : readNothing);
}

/** The current player's settings. */
export function useSettings(): Settings {
  return useStored(readSettings);
}

/** The count of keys, and the notices since the last one. */
export function useKeyState(): KeyState {
  const { dispatcher } = useServices();
  return useSyncExternalStore(dispatcher.subscribe, dispatcher.getState);
}

function endOfThisMinute(): number {
  return (Math.floor(Date.now() / MINUTE_MS) + 1) * MINUTE_MS - 1;
}

/** The time, as the last moment of this minute. It is looked at again each minute, and at each key. */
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

/** State that goes back to `undefined` at the next key. */
export function useStateUntilNextKey<T>(): readonly [T | undefined, (value: T) => void] {
  const { dispatcher } = useServices();
  const { count } = useKeyState();
  const [state, setState] = useState<{ readonly value: T; readonly count: number }>();
  const set = (value: T): void => setState({ value, count: dispatcher.getState().count });
  return [state?.count === count ? state.value : undefined, set];
}

/** An animation's frame, counted from 1, and its start. It ends at the next key, and never starts if it is off. */
export function useAnimation(frames: number, frameMs: number): readonly [number | undefined, () => void] {
  const [frame, setFrame] = useStateUntilNextKey<number>();
  const { animation } = useSettings();
  const isRunning = frame !== undefined && frame <= frames;
  useEffect(() => {
    if (!isRunning) return undefined;
    const timer = setTimeout(() => setFrame(frame + 1), frameMs);
    return () => clearTimeout(timer);
  });
  return [isRunning ? frame : undefined, () => (animation === 'on' ? setFrame(1) : undefined)];
}

/**
 * Does some work after each second that this screen is in view. It counts ticks and never reads the clock, so no time
 * passes while the program is suspended or the computer sleeps.
 */
export function useEachSecond(work: () => void): void {
  const { dispatcher } = useServices();
  const isActive = useIsActive();
  const latest = useRef(work);
  const ticks = useRef(0);
  useLayoutEffect(() => void (latest.current = work));
  useLayoutEffect(() => {
    if (!isActive) return undefined;
    const timer = setInterval(() => {
      if (++ticks.current % TICKS_IN_A_SECOND === 0) void dispatcher.run(latest.current);
    }, 1000 / TICKS_IN_A_SECOND);
    return () => clearInterval(timer);
  }, [dispatcher, isActive]);
}
