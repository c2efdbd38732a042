/** The first screen, on which a pupil says who they are. It lists no names, since pupils may share a browser. */
import { type FormEvent, type ReactElement, useState } from 'react';
import { LIMITS } from '../../homework/formats.ts';
import { clean } from '../../words/entry.ts';
import { useAnnouncement } from '../components/announcer.tsx';
import { Button } from '../components/button.tsx';
import { Frame } from '../components/frame.tsx';
import { Logo } from '../components/pixel-art.tsx';
import { Scene } from '../components/scene.tsx';
import { NO_TYPING_HELP } from '../components/text-input.ts';
import { usePage } from '../context.ts';
import { normalizeName } from '../work/browser-store.ts';
import { hasBegun } from '../work/work.ts';

/** Asks for the name, unless a learning platform has given it. */
export function NameScreen({ onStart }: { readonly onStart: (pupil: string) => void }): ReactElement {
  const { t, homework, store } = usePage();
  const { title, activity, picture, hints, entries } = homework.assignment;
  const [typed, setTyped] = useState('');
  const [wasEmpty, setWasEmpty] = useState(false);
  const name = store.pupil ?? clean(typed);
  const stored = store.pupil ? undefined : store.load(name);
  const isNameTaken = stored !== undefined && hasBegun(stored);
  const isEmpty = !store.pupil && normalizeName(name) === '';
  const isNameMissing = wasEmpty && isEmpty;
  const help = t(isNameTaken ? 'doHomework-nameHasBegun' : 'page-nameHelp');
  useAnnouncement([(isNameTaken || isNameMissing) && help]);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (isEmpty) setWasEmpty(true);
    else onStart(name);
  };
  return (
    <Frame className="name-screen">
      <Logo />
      {picture !== 'none' && <Scene name={picture} stage={0} isWon />}
      <form className="card" onSubmit={submit}>
        <h1 dir="auto" translate="no">
          {title}
        </h1>
        <p>
          <strong className="badge">{t('doHomework-notBegun', { total: entries.length })}</strong>{' '}
          {t(`page-about-${activity}`)} {activity === 'hangman' && hints === 'all' && t('page-hintsCount')}
        </p>
        {store.pupil ? (
          <p className="hello">{t('page-hello', { name })}</p>
        ) : (
          <div className="name-field">
            <label htmlFor="name">{t('doHomework-name')}</label>
            <input
              {...NO_TYPING_HELP}
              id="name"
              dir="auto"
              value={typed}
              maxLength={LIMITS.title}
              autoCapitalize="words"
              enterKeyHint="go"
              aria-describedby="name-help"
              aria-invalid={isNameMissing}
              autoFocus
              onChange={({ target }) => setTyped(target.value)}
            />
            <p id="name-help" className={isNameTaken || isNameMissing ? 'note tone-warm' : 'note'}>
              {help}
            </p>
          </div>
        )}
        <Button type="submit" kind="main" icon="arrow" label={t('page-start')} autoFocus={store.pupil !== undefined} />
      </form>
    </Frame>
  );
}
