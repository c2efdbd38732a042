/** The services that every screen can use. Only `t` changes while the app runs. */
import { createContext, useContext } from 'react';
import type { Translate } from '../messages/translate-type.ts';
import type { Store } from '../storage/store.ts';
import type { Terminal } from '../terminal/full-screen.ts';
import { KeyDispatcher } from './state/key-dispatcher.ts';
import { StoredData } from './state/stored-data.ts';

/** The objects that are shared by all screens. */
export interface Services {
  /** For use in key handlers. To read stored data while rendering, use `useStored`. */
  readonly store: Store;
  readonly t: Translate;
  readonly terminal: Terminal;
  readonly storedData: StoredData;
  readonly dispatcher: KeyDispatcher;
}

/** Provides the services to `useServices`. */
export const ServicesContext = createContext<Services | undefined>(undefined);

/** Creates the services for one run of the app. */
export function createServices(store: Store, t: Translate, terminal: Terminal): Services {
  const storedData = new StoredData(store);
  return { store, t, terminal, storedData, dispatcher: new KeyDispatcher(store.home, storedData) };
}

/** Returns the services. Throws if it is called outside `App`. */
export function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new Error('a screen was drawn outside the app');
  return services;
}

/** Returns `t` for the current interface language. */
export function useTranslate(): Translate {
  return useServices().t;
}
