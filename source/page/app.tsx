/** The page's root: it asks for a name, and then shows that pupil's work. */
import { type ReactElement, useState } from 'react';
import { Announcer } from './components/announcer.tsx';
import { PageContext, type PageSetup } from './context.ts';
import { useLanguage } from './hooks/use-language.ts';
import { useSpeech } from './hooks/use-speech.ts';
import type { SavedWork } from './hooks/use-work.ts';
import { NameScreen } from './screens/name-screen.tsx';
import { WorkScreen } from './screens/work-screen.tsx';
import { createWork, withNextWord } from './work/work.ts';
import { createRandomId } from './work/work-store.ts';

/** Renders the page. */
export function App(setup: PageSetup): ReactElement {
  const { homework, data, store } = setup;
  const languageChoice = useLanguage(data.languages);
  const speak = useSpeech(homework.assignment.language);
  const [opened, setOpened] = useState<SavedWork>();
  const open = (pupil: string): void => {
    const stored = store.load(pupil) ?? createWork(homework, pupil, createRandomId());
    const work = withNextWord(homework, stored, Date.now(), speak !== undefined);
    setOpened({ work, isSaved: store.save(work) });
  };
  return (
    <PageContext value={{ ...setup, ...languageChoice, speak }}>
      <Announcer>
        {opened ? <WorkScreen opened={opened} onClose={() => setOpened(undefined)} /> : <NameScreen onStart={open} />}
      </Announcer>
    </PageContext>
  );
}
