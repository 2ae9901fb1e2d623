import { useState, type ReactNode } from 'react';
import { Field } from '../../components/forms/field.tsx';
import { Form } from '../../components/forms/form.tsx';
import { Problem } from '../../components/notice.tsx';
import { useAction, type Action } from '../../state/use-action.ts';
import { SaveRow } from './save-row.tsx';
import type { SettingNotation } from './typed-values.ts';

interface Props<K extends string, V> {
  fields: { key: K; label: string; notation: SettingNotation<V> }[];
  values: Record<K, V>;
  saveLabel: string;
  onSave: (values: Record<K, V>, run: Action['run']) => Promise<{ ok: boolean }>;
}

/** A group of numeric settings that is saved whole or not at all. */
export function ValuesForm<K extends string, V>({ fields, values, saveLabel, onSave }: Props<K, V>): ReactNode {
  const [typed, setTyped] = useState<Partial<Record<K, string>>>({});
  const [problems, setProblems] = useState<Partial<Record<K, string>>>({});
  const [saved, setSaved] = useState(false);
  const { busy, problem, run } = useAction();
  const edited = Object.keys(typed).length > 0;

  async function save(): Promise<void> {
    const next = { ...values };
    const found: typeof problems = {};
    for (const { key, notation } of fields) {
      const text = typed[key];
      if (text === undefined) continue;
      const reading = notation.read(text);
      if (reading.problem === undefined) next[key] = reading.value;
      else found[key] = reading.problem;
    }
    setProblems(found);
    if (Object.keys(found).length > 0) return;
    const { ok } = await onSave(next, run);
    setSaved(ok);
    // Anything typed while it was saving stays.
    if (ok) setTyped((now) => (now === typed ? {} : now));
  }

  return (
    <Form onSubmit={save}>
      <div className="settings-fields">
        {fields.map(({ key, label, notation }) => (
          <Field
            key={key}
            label={label}
            inputMode="decimal"
            hint={notation.hint?.()}
            before={notation.before}
            after={notation.after?.()}
            problem={problems[key]}
            value={typed[key] ?? notation.show(values[key])}
            onText={(text) => {
              setTyped({ ...typed, [key]: text });
              setProblems({ ...problems, [key]: undefined });
            }}
          />
        ))}
      </div>
      <SaveRow label={saveLabel} edited={edited} saved={saved} busy={busy} />
      <Problem text={problem} />
    </Form>
  );
}
