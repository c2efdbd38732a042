/** A hook that speaks words with a voice that is on the device. */
import { useEffect, useMemo, useState } from 'react';

/** Speaks a text, and stops any that is still being spoken. */
export type Speak = (text: string) => void;

/** A little slower than speech, so that each sound can be heard. */
const RATE = 0.85;

/** Some browsers, such as those inside Android apps, have no speech at all. */
const synthesis: SpeechSynthesis | undefined = window.speechSynthesis;

/** Finds a voice of a language: the device's default, one of the pupil's region, or any. A server's is never taken. */
function findVoice(language: string): SpeechSynthesisVoice | undefined {
  const voices = (synthesis?.getVoices() ?? []).filter(
    ({ localService, lang }) => localService && lang.split(/[-_]/)[0] === language,
  );
  return (
    voices.find((voice) => voice.default) ?? voices.find(({ lang }) => navigator.languages.includes(lang)) ?? voices[0]
  );
}

/** Returns a function that speaks in a language, or `undefined` while the device has no voice for it. */
export function useSpeech(language: string): Speak | undefined {
  const [voice, setVoice] = useState(() => findVoice(language));
  useEffect(() => {
    // Browsers load their voices after the page.
    const update = (): void => setVoice(findVoice(language));
    update();
    synthesis?.addEventListener('voiceschanged', update);
    return () => synthesis?.removeEventListener('voiceschanged', update);
  }, [language]);
  return useMemo(
    () =>
      voice &&
      ((text: string): void => {
        synthesis?.cancel();
        synthesis?.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: RATE }));
      }),
    [voice],
  );
}
