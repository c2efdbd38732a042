/** The screen after an assignment's file has been written. */
import path from 'node:path';
import type { ReactElement } from 'react';
import { printable } from '../../../../words/entry.ts';
import { bindKey } from '../../../bindings.ts';
import { Pager, Section } from '../../../components/pager.tsx';
import { Paragraph } from '../../../components/text.tsx';
import { useNavigation } from '../../../navigation/context.ts';
import { useTranslate } from '../../../services.ts';

/** Shows the path of the file, and the instructions for the pupils. */
export function AssignmentCreated({ file }: { readonly file: string }): ReactElement {
  const t = useTranslate();
  const { back } = useNavigation();
  return (
    <Pager title={t('setHomework-madeTitle')} bindings={[bindKey('enter', t('setHomework-done'), back)]}>
      <Section title={t('setHomework-madeAt')}>
        <Paragraph tone="good">{printable(file)}</Paragraph>
      </Section>
      <Section title={t('setHomework-tellTitle')}>
        <Paragraph>{t('setHomework-tellPupils', { name: printable(path.basename(file)) })}</Paragraph>
      </Section>
      <Paragraph tone="faint">{t('setHomework-afterwards')}</Paragraph>
    </Pager>
  );
}
