/** The screen for reading a clue that is too long for the board. */
import type { ReactElement } from 'react';
import { Pager } from '../../components/pager.tsx';
import { Paragraph } from '../../components/text.tsx';
import { useNavigation } from '../../navigation/context.ts';
import { useTranslate } from '../../services.ts';

/** Shows the full clue in a scrollable page. Space or Enter goes back to the round. */
export function ClueScreen({ clue }: { readonly clue: string }): ReactElement {
  const t = useTranslate();
  const { back } = useNavigation();
  return (
    <Pager title={t('board-clueTitle')} maxWidth={60} bindings={[{ keys: [' ', 'enter'], run: back }]}>
      <Paragraph>{clue}</Paragraph>
    </Pager>
  );
}
