/** What surrounds every screen: the bar with the title and the choice of language, and any warning. */
import { memo, type ReactElement, type ReactNode } from 'react';
import { usePage } from '../context.ts';
import { Icon } from './pixel-art.tsx';

const LanguageSwitch = memo((): ReactElement => {
  const { data, language, chooseLanguage, t } = usePage();
  return (
    <div className="language button quiet">
      <Icon name="globe" />
      <span aria-hidden="true">{language.tag.toUpperCase()}</span>
      <select
        aria-label={t('page-language')}
        value={language.tag}
        onChange={({ target }) => chooseLanguage(target.value)}
      >
        {data.languages.map(({ tag, name }) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
});

interface FrameProps {
  /** What the bar shows before the choice of language. */
  readonly bar?: ReactNode;
  readonly warning?: string | false;
  /** Names the screen's layout in the style sheet. */
  readonly className: string;
  readonly children: ReactNode;
}

/** Renders a screen below the bar. */
export function Frame({ bar, warning, className, children }: FrameProps): ReactElement {
  return (
    <div className="page">
      <header>
        <div className="bar">
          {bar}
          <LanguageSwitch />
        </div>
        <div role="alert">{warning && <p className="warning">{warning}</p>}</div>
      </header>
      <main className={className}>{children}</main>
    </div>
  );
}
