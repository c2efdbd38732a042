/** A clue that is too long for the board. */
import type { ReactElement } from 'react';
import { Pager } from '../../components/pager.tsx';
import { Paragraph } from '../../components/text.tsx';
import { useNavigation } from '../../navigation/context.ts';
import { useMessages } from '../../services.ts';

/** Shows the whole of it. */
export function ClueScreen({ clue }: { readonly clue: string }): ReactElement {
  const { back } = useNavigation();
  return (
    <Pager title={useMessages().board.clueTitle} maxWidth={60} bindings={[{ keys: [' ', 'enter'], run: back }]}>
      <Paragraph>{clue}</Paragraph>
    </Pager>
  );
}
