/** The card on which a pupil saves their file or copies their code. */

import { type ReactElement, useMemo, useRef, useState } from 'react';
import { encodeCode } from '../../homework/code.ts';
import { encodeHomeworkFile, RESULT_FILE, resultFileName } from '../../homework/files.ts';
import type { HomeworkResult } from '../../homework/formats.ts';
import { Button } from '../components/button.tsx';
import { fflate } from '../compression.ts';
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

interface HandInProps {
  readonly controls: WorkControls;
  /** Called when the pupil saves the file, or takes the code in any way. */
  readonly onTaken?: () => void;
}

function FileAndCode({ controls, result, onTaken }: HandInProps & { readonly result: HomeworkResult }): ReactElement {
  const { t, homework, store } = usePage();
  const codeBox = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<'saved' | 'copied' | 'notCopied'>();
  const name = resultFileName(homework.assignment.title, result.pupil);
  const save = (): void => {
    download(name, encodeHomeworkFile(fflate, RESULT_FILE, result));
    setOutcome('saved');
    onTaken?.();
  };
  const copy = async (): Promise<void> => {
    onTaken?.();
    if (codeBox.current) setOutcome((await copyText(codeBox.current)) ? 'copied' : 'notCopied');
  };
  // Before the end, going on is the main thing to do. A platform needs neither the file nor the code.
  const isNeeded = controls.progress.left === 0 && !(store.isPlatform && controls.isSaved);
  const kind = isNeeded ? 'main' : 'plain';
  const outcomeTexts = { saved: t('page-saved', { name }), copied: t('page-copied'), notCopied: t('page-notCopied') };
  return (
    <>
      <div className="actions">
        <Button kind={kind} icon="save" label={t('page-saveFile')} onClick={save} />
        <Button kind={kind} icon="copy" label={t('page-copyCode')} onClick={() => void copy()} />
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
        onCopy={onTaken}
        onFocus={({ target }) => target.select()}
      />
    </>
  );
}

/** Renders the card, once there is something to hand in. A learning platform has the marks already. */
export function HandIn({ controls, onTaken }: HandInProps): ReactElement | null {
  const { t, homework, store } = usePage();
  const { work, isSaved, progress } = controls;
  const result = useMemo(() => createResult(homework, work, store.computer), [homework, work, store]);
  if (progress.played === 0) return null;
  const platformText = t(isSaved ? 'page-handedIn' : 'page-notHandedIn');
  return (
    <section className="card hand-in">
      <h2>{t('page-handInTitle')}</h2>
      <p>{store.isPlatform ? platformText : t('page-handIn')}</p>
      {result && <FileAndCode controls={controls} result={result} onTaken={onTaken} />}
    </section>
  );
}
