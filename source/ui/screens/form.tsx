/** A screen of text fields. */
import { type ReactElement, useState } from 'react';
import { UserError } from '../../errors.ts';
import { type Binding, type Bindings, bindingFor, on } from '../bindings.ts';
import { Lines } from '../components/lines.tsx';
import { Screen } from '../components/screen.tsx';
import { TextField } from '../components/text-field.tsx';
import { draftOf, editBindings, valueOf } from '../edit-text.ts';
import { BLANK, clamp, reserve, wrap } from '../text.ts';

export interface Field {
  readonly label: string;
  readonly initial?: string;
  /** Shown while the field has the cursor. */
  readonly about: string;
  readonly isSecret?: boolean;
  /** Throws a `UserError` for text that will not do. */
  readonly check?: (text: string) => unknown;
}

interface FormProps {
  readonly title: string;
  readonly intro?: string;
  readonly fields: readonly Field[];
  /** What Enter does in the last field. */
  readonly action: string;
  /** Takes Esc, where leaving needs more than going back. */
  readonly escape?: Binding;
  /** Takes a paste of several lines into the first field. */
  readonly onLines?: Binding['run'];
  /** May throw a `UserError`, which is shown in place with the text kept. */
  readonly onSubmit: (values: readonly string[]) => void;
}

/** Asks for each field in turn. */
export function FormScreen({ title, intro, fields, action, escape, onLines, onSubmit }: FormProps): ReactElement {
  const [drafts, setDrafts] = useState(fields.map(({ initial }) => draftOf(initial)));
  const [at, setAt] = useState(0);
  const [problem, setProblem] = useState<string>();
  const isLast = at === fields.length - 1;
  const moveTo = (field: number): void => {
    setAt((field + fields.length) % fields.length);
    setProblem(undefined);
  };
  const enter = (): void => {
    const values = drafts.map(valueOf);
    try {
      fields.slice(0, at + 1).forEach(({ check }, field) => {
        setAt(field);
        check?.(values[field] ?? '');
      });
      if (isLast) onSubmit(values);
      else moveTo(at + 1);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      setProblem(error.message);
    }
  };
  const editing = editBindings(drafts[at] ?? draftOf(), (draft) => {
    setDrafts(drafts.with(at, draft));
    setProblem(undefined);
  });
  const bindings: Bindings = [
    on('enter', isLast ? action : 'next', enter),
    fields.length > 1 && { keys: ['down', 'tab'], label: '↑↓', action: 'field', run: () => moveTo(at + 1) },
    { keys: ['up', 'shift+tab'], run: () => moveTo(at - 1) },
    escape ?? false,
    {
      keys: ['paste'],
      run: (key) =>
        onLines && at === 0 && /[\r\n]/.test(key.text.trim()) ? onLines(key) : bindingFor(editing, key)?.run(key),
    },
    ...editing,
  ];
  const labelWidth = Math.max(...fields.map(({ label }) => label.length));
  return (
    <Screen title={title} bindings={bindings} back="cancel">
      {({ width: room, height }) => {
        const width = Math.min(room, 68);
        const above = intro ? [...clamp(wrap(intro, width, 'strong'), 2), BLANK] : [];
        const below = problem ? wrap(problem, width, 'bad') : wrap(fields[at]?.about ?? '', width, 'faint');
        return (
          <>
            <Lines width={width} lines={above} />
            {fields.map(({ label, isSecret }, field) => (
              <TextField
                key={label}
                label={label.padEnd(labelWidth)}
                draft={drafts[field] ?? draftOf()}
                hasFocus={field === at}
                {...{ width, isSecret }}
              />
            ))}
            <Lines width={width} lines={clamp([BLANK, ...reserve(below, 2)], height - above.length - fields.length)} />
          </>
        );
      }}
    </Screen>
  );
}
