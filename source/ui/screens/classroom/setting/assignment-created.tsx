/** The screen after an assignment's file and page have been written. */
import path from 'node:path';
import { type ReactElement, useState } from 'react';
import { type WrittenHomework, writePackage } from '../../../../page-export/beside-assignment.ts';
import { printable } from '../../../../words/entry.ts';
import { bindKey } from '../../../bindings.ts';
import { Pager, Section } from '../../../components/pager.tsx';
import { Paragraph } from '../../../components/text.tsx';
import { useNavigation } from '../../../navigation/context.ts';
import { useTranslate } from '../../../services.ts';

/** Shows the path of the page and how to give it out, and offers the SCORM package. */
export function AssignmentCreated({ written }: { readonly written: WrittenHomework }): ReactElement {
  const t = useTranslate();
  const { back } = useNavigation();
  const [packageFile, setPackageFile] = useState<string>();
  const bindings = [
    bindKey('enter', t('setHomework-done'), back),
    !packageFile && bindKey('z', t('setHomework-savePackage'), async () => setPackageFile(await writePackage(written))),
  ];
  return (
    <Pager title={t('setHomework-madeTitle')} bindings={bindings}>
      {packageFile && (
        <Section title={t('setHomework-packageAt')}>
          <Paragraph tone="good">{printable(packageFile)}</Paragraph>
        </Section>
      )}
      <Section title={t('setHomework-givePage')}>
        <Paragraph tone="good">{printable(written.page)}</Paragraph>
        <Paragraph>{t('setHomework-pageAbout')}</Paragraph>
      </Section>
      <Paragraph>{t('setHomework-handingIn')}</Paragraph>
      <Paragraph tone="faint">{t('setHomework-alsoFile', { name: printable(path.basename(written.file)) })}</Paragraph>
    </Pager>
  );
}
