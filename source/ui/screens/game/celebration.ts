/** The clock of the animation at a win. */
import { useEffect, useState } from 'react';
import { useApp } from '../../context.ts';

const FRAMES = 16;
const FRAME_MS = 70;

/** Starts the animation, and tells how far it is, from 0 to 1. It is `undefined` once it ends or a key is pressed. */
export function useCelebration(): readonly [progress: number | undefined, start: () => void] {
  const { store, keysPressed, isActive } = useApp();
  const [state, setState] = useState<{ readonly frame: number; readonly atKey: number }>();
  const isRunning = isActive && state !== undefined && state.atKey === keysPressed() && state.frame < FRAMES;
  useEffect(() => {
    if (!isRunning) return undefined;
    const timer = setTimeout(() => setState({ ...state, frame: state.frame + 1 }), FRAME_MS);
    return () => clearTimeout(timer);
  }, [isRunning, state]);
  const start = (): void => {
    if (store.settings.get().animation === 'on') setState({ frame: 1, atKey: keysPressed() });
  };
  return [isRunning ? state.frame / FRAMES : undefined, start];
}
