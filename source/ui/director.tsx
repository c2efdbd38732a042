/** The part of the app that lives between renders: the stack of screens, and what each key does. */
import type { ReactElement } from 'react';
import { UserError } from '../errors.ts';
import type { Store } from '../storage/store.ts';
import type { Terminal } from '../terminal/full-screen.ts';
import type { Key } from '../terminal/keys.ts';
import { type Bindings, bindingFor } from './bindings.ts';
import type { Services } from './context.ts';
import { MenuScreen } from './screens/menu.tsx';

/** Holds the screens and hands keys to the top one. The app must be drawn again after each key. */
export class Director {
  readonly services: Services;
  /** The menu first. Each screen has a number of its own. */
  readonly screens: (readonly [id: number, screen: ReactElement])[] = [[0, <MenuScreen key="menu" />]];
  #screensMade = 1;
  #bindings: Bindings = [];
  #notices: readonly string[] = [];
  #keysPressed = 0;

  constructor(store: Store, { quit, copy }: Terminal) {
    const { screens } = this;
    this.services = {
      store,
      copy,
      sitting: { rounds: 0, points: 0, lastWords: new Set() },
      go: {
        push: (screen) => void screens.push([this.#screensMade++, screen]),
        replace: (screen) => void screens.splice(-1, 1, [this.#screensMade++, screen]),
        back: () => void screens.splice(Math.max(1, screens.length - 1)),
        quit,
      },
      notices: () => (this.#notices = [...this.#notices, ...store.home.takeNotices()]),
      keysPressed: () => this.#keysPressed,
      bind: (bindings) => {
        this.#bindings = bindings;
        return () => void (this.#bindings = []);
      },
    };
  }

  /** Runs a key's binding. If the player asked for what cannot be done, a notice says why. */
  async press(key: Key): Promise<void> {
    this.#keysPressed++;
    this.#notices = [];
    try {
      await bindingFor(this.#bindings, key)?.run(key);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.#notices = [error.message];
    }
  }
}
