/** What every screen may use. Only the messages change while the app runs. */
import { createContext, useContext } from 'react';
import type { Translate } from '../messages/translate-type.ts';
import type { Store } from '../storage/store.ts';
import type { Terminal } from '../terminal/full-screen.ts';
import { KeyDispatcher } from './state/key-dispatcher.ts';
import { StoredData } from './state/stored-data.ts';

export interface Services {
  /** For a key's handler to change. To draw, use `useStored`. */
  readonly store: Store;
  readonly t: Translate;
  readonly terminal: Terminal;
  readonly storedData: StoredData;
  readonly dispatcher: KeyDispatcher;
}

export const ServicesContext = createContext<Services | undefined>(undefined);

/** The services of one run of the app. */
export function createServices(store: Store, t: Translate, terminal: Terminal): Services {
  const storedData = new StoredData(store);
  return { store, t, terminal, storedData, dispatcher: new KeyDispatcher(store.home, storedData) };
}

/** The services, for a component inside the app. */
export function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new Error('a screen was drawn outside the app');
  return services;
}

/** The catalogue of the interface's language. */
export function useTranslate(): Translate {
  return useServices().t;
}
