/** The card on which a pupil saves their file or copies their code. */
import * as fflate from 'fflate/browser';
import { type ReactElement, useMemo, useRef, useState } from 'react';
import { encodeCode } from '../../homework/code.ts';
import { encodeHomeworkFile, RESULT_FILE, resultFileName } from '../../homework/files.ts';
import type { HomeworkResult } from '../../homework/formats.ts';
import { Button } from '../components/button.tsx';
import { usePage } from '../context.ts';
import type { WorkControls } from '../hooks/use-work.ts';
import { createResult } from '../work/work.ts';

function download(fileName: string, text: string): void {
  const link = document.createElement('a');
  // With a type of text, some browsers would add .txt to the name.
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = fileName;
  link.click();
}

/** Copies a box's text, and returns whether that worked. Frames and plain HTTP allow only the older command. */
async function copyText(box: HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    box.focus();
    return document.execCommand('copy');
  }
}

function FileAndCode({ result }: { readonly result: HomeworkResult }): ReactElement {
  const { t, homework } = usePage();
  const codeBox = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<'saved' | 'copied' | 'notCopied'>();
  const name = resultFileName(homework.assignment.title, result.pupil);
  const save = (): void => {
    download(name, encodeHomeworkFile(fflate, RESULT_FILE, result));
    setOutcome('saved');
  };
  const copy = async (): Promise<void> => {
    if (codeBox.current) setOutcome((await copyText(codeBox.current)) ? 'copied' : 'notCopied');
  };
  const outcomeTexts = { saved: t('page-saved', { name }), copied: t('page-copied'), notCopied: t('page-notCopied') };
  return (
    <>
      <div className="actions">
        <Button kind="main" icon="save" label={t('page-saveFile')} onClick={save} />
        <Button kind="main" icon="copy" label={t('page-copyCode')} onClick={() => void copy()} />
      </div>
      <p role="status" className="outcome tone-good">
        {outcome && outcomeTexts[outcome]}
      </p>
      <label className="note" htmlFor="code">
        {t('page-code')}
      </label>
      <textarea
        ref={codeBox}
        id="code"
        readOnly
        rows={2}
        value={encodeCode(fflate, result)}
        spellCheck={false}
        translate="no"
        onFocus={({ target }) => target.select()}
      />
    </>
  );
}

/** Renders the card, once there is something to hand in. A learning platform has the marks already. */
export function HandIn({ controls }: { readonly controls: WorkControls }): ReactElement | null {
  const { t, homework, store } = usePage();
  const { work, isSaved, progress } = controls;
  const result = useMemo(() => createResult(homework, work, store.computer), [homework, work, store]);
  if (progress.played === 0) return null;
  const platformText = t(isSaved ? 'page-handedIn' : 'page-notHandedIn');
  return (
    <section className="card hand-in">
      <h2>{t('page-handInTitle')}</h2>
      <p>{store.isPlatform ? platformText : t('page-handIn')}</p>
      {result && <FileAndCode result={result} />}
    </section>
  );
}
