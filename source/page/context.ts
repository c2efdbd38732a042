/** What every screen of the page can use. */
import { createContext, useContext } from 'react';
import type { PageData } from '../homework/page-data.ts';
import type { LanguageChoice } from './hooks/use-language.ts';
import type { Speak } from './hooks/use-speech.ts';
import type { Homework } from './work/work.ts';
import type { WorkStore } from './work/work-store.ts';

/** What is fixed when the page is opened. */
export interface PageSetup {
  readonly homework: Homework;
  readonly data: PageData;
  readonly store: WorkStore;
}

export interface Page extends PageSetup, LanguageChoice {
  /** Set if the device has a voice for the assignment's language. */
  readonly speak?: Speak;
}

export const PageContext = createContext<Page | undefined>(undefined);

/** Returns what every screen can use. */
export function usePage(): Page {
  const page = useContext(PageContext);
  if (!page) throw new Error('a screen was drawn outside the page');
  return page;
}
