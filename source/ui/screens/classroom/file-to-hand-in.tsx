/** Names a pupil's result file. */
import path from 'node:path';
import { type ReactElement, useEffect } from 'react';
import type { HomeworkGame } from '../../../game/modes/homework.ts';
import { printable } from '../../../words/entry.ts';
import { Section } from '../../components/pager.tsx';
import { Paragraph } from '../../components/text.tsx';
import { useServices, useTranslate } from '../../services.ts';

/** Prints a line about a pupil's file when the program ends. It replaces the earlier line about the same homework. */
export function useExitLine({ owner, setup }: HomeworkGame, line: string | undefined): void {
  const { terminal } = useServices();
  const key = `${owner} ${setup.assignment.id}`;
  useEffect(() => {
    if (line !== undefined) terminal.printOnExit(key, line);
  }, [terminal, key, line]);
}

/** Shows the file's name and its folder, under a title. */
export function FileToHandIn({ title, file }: { readonly title: string; readonly file: string }): ReactElement {
  const t = useTranslate();
  return (
    <Section title={title}>
      <Paragraph tone="strong">{printable(path.basename(file))}</Paragraph>
      <Paragraph>{t('doHomework-inFolder', { folder: printable(path.dirname(file)) })}</Paragraph>
    </Section>
  );
}
