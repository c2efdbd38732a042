/** The keys that paste codes into results that are open. */
import type { ReactElement } from 'react';
import { openSource, type ResultsSource } from '../../../game/classroom/collecting.ts';
import { type Binding, bindKey } from '../../bindings.ts';
import { useServices } from '../../services.ts';
import { usePasteCodes } from './use-paste-codes.tsx';

/** Returns the bindings, and the screen to render while codes are pasted. `onChange` gets the source, read again. */
export function usePasteIntoSource(
  source: ResultsSource,
  onChange: (source: ResultsSource) => void,
): { readonly pasteBindings: readonly Binding[]; readonly pasteScreen?: ReactElement } {
  const { store, t } = useServices();
  const reopen = async (): Promise<void> => onChange(await openSource(store, source.path));
  const { screen, open, pasteBinding } = usePasteCodes({
    chooseSource: () => source.path,
    assignments: source.assignments,
    onDone: reopen,
    onLeave: reopen,
  });
  return {
    pasteBindings: [{ ...bindKey('p', t('pasteCodes-key'), open), isHelpOnly: true }, pasteBinding],
    pasteScreen: screen,
  };
}
