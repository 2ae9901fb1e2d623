import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Settings } from '../../shared/settings.ts';
import { Button } from '../components/button.tsx';
import { Field } from '../components/field.tsx';
import { Form } from '../components/form.tsx';
import { Problem } from '../components/notice.tsx';
import { useAction } from '../state/use-action.ts';
import type { Notation } from './typed-values.ts';

interface Props<K extends string, V> {
  fields: { key: K; label: string; notation: Notation<V> }[];
  values: Record<K, V>;
  saveLabel: string;
  toSettings: (values: Record<K, V>) => Settings;
}

/** A group of numeric settings that is saved whole or not at all. */
export function ValuesForm<K extends string, V>({ fields, values, saveLabel, toSettings }: Props<K, V>): ReactNode {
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
    const { ok } = await run('settings:save', toSettings(next));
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
            before={notation.before}
            after={notation.after}
            problem={problems[key]}
            value={typed[key] ?? notation.show(values[key])}
            onText={(text) => {
              setTyped({ ...typed, [key]: text });
              setProblems({ ...problems, [key]: undefined });
            }}
          />
        ))}
      </div>
      <div className="row">
        <Button type="submit" look={edited ? 'primary' : undefined} busy={busy}>
          {saveLabel}
        </Button>
        <p className="row soft small" role="status">
          {edited && 'Not saved yet'}
          {saved && !edited && (
            <>
              <Check /> Saved
            </>
          )}
        </p>
      </div>
      <Problem text={problem} />
    </Form>
  );
}
