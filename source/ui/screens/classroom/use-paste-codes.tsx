/** The hook that takes pasted codes, keeps them, and shows whose they were. */
import { type ReactElement, useState } from 'react';
import { addPastedCodes, type PastedCodes } from '../../../game/classroom/pasted-codes.ts';
import { hasCode } from '../../../homework/code.ts';
import type { Assignment, HomeworkResult } from '../../../homework/formats.ts';
import { type Binding, bindKey } from '../../bindings.ts';
import { useServices } from '../../services.ts';
import { PastedCodesScreen } from './pasted-codes-screen.tsx';

interface PasteOptions {
  /** Returns the path of the source that the first valid codes belong to. */
  readonly chooseSource: (results: readonly HomeworkResult[]) => string;
  /** The assignments that the screen already knows. */
  readonly assignments?: readonly Assignment[];
  /** Called with that path when the teacher asks for the results. */
  readonly onDone: (source: string) => Promise<void>;
  /** Called with that path when the teacher leaves after codes were kept. */
  readonly onLeave: (source: string) => Promise<void> | void;
}

/** The ways to paste codes on a screen. */
export interface PasteCodes {
  /** The screen to render instead, while codes are being pasted. */
  readonly screen?: ReactElement;
  /** Opens that screen empty. */
  readonly open: () => void;
  /** Keeps the codes in a text and opens that screen. Throws if the text has none. */
  readonly take: (text: string) => void;
  /** Takes a paste on the screen that uses the hook. */
  readonly pasteBinding: Binding;
}

/** Returns the ways to paste codes. Each valid code is written to the disk as soon as it is pasted. */
export function usePasteCodes({ chooseSource, assignments = [], onDone, onLeave }: PasteOptions): PasteCodes {
  const { store, t } = useServices();
  const [pasted, setPasted] = useState<PastedCodes>();
  const noCodes: PastedCodes = { kept: [], rejected: [], assignments };
  const take = (text: string): void => setPasted(addPastedCodes(store, pasted ?? noCodes, text, chooseSource));
  const close = async (handler: PasteOptions['onLeave']): Promise<void> => {
    if (pasted?.source) await handler(pasted.source);
    setPasted(undefined);
  };
  const pasteBinding: Binding = {
    keys: ['paste'],
    unmarkedPasteTest: { isPaste: hasCode },
    run: ({ text }) => take(text),
  };
  const screen = pasted && (
    <PastedCodesScreen
      pasted={pasted}
      escape={bindKey('escape', t('frame-back'), () => close(onLeave))}
      bindings={[
        pasted.source !== undefined && bindKey('enter', t('pasteCodes-seeResults'), () => close(onDone)),
        // This screen has no letter keys, so any burst of text is a paste.
        { ...pasteBinding, unmarkedPasteTest: { isPaste: (text) => /[^\s?]/.test(text), waitsAfterLineEnd: true } },
      ]}
    />
  );
  return { screen, open: () => setPasted(noCodes), take, pasteBinding };
}
