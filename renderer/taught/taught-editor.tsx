import { Undo2, X } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { t } from '../../shared/language.ts';
import { MAX_ERRAND_NAME_LENGTH, type Taught } from '../../shared/banks/taught.ts';
import { Button } from '../components/button.tsx';
import { Field } from '../components/forms/field.tsx';
import { Form } from '../components/forms/form.tsx';
import { Problem } from '../components/notice.tsx';
import { useAction } from '../state/use-action.ts';
import { toggled } from './toggled.ts';

interface Props {
  siteId: string;
  taught: Taught;
  onChanged: () => void;
  onClose: () => void;
}

/** Nothing changes until it is saved, so a step that was removed by a slip can be put back. */
export function TaughtEditor({ siteId, taught, onChanged, onClose }: Props): ReactNode {
  const [{ id, steps, renamable }] = useState(taught);
  const [name, setName] = useState(taught.name);
  const [removed, setRemoved] = useState<number[]>([]);
  const [asked, setAsked] = useState<number[]>([]);
  const { busy, problem, run } = useAction();
  const stepId = useId();

  async function save(): Promise<void> {
    const edit = { name, shown: steps.map(({ text }) => text), removed, asked };
    const { ok } = await run('taught:edit', { siteId, id, edit });
    onChanged();
    if (ok) onClose();
  }

  return (
    <Form onSubmit={save}>
      {renamable && (
        <Field
          label={t`Its name`}
          hint={t`Say this, or something like it, to start it.`}
          required
          dir="auto"
          maxLength={MAX_ERRAND_NAME_LENGTH}
          value={name}
          onText={setName}
        />
      )}
      <ol className="taught-steps" aria-label={t`Steps`}>
        {steps.map(({ text, removable, fixed }, at) => {
          const [isRemoved, textId] = [removed.includes(at), `${stepId}-${String(at)}`];
          const label = isRemoved ? t`Put step ${at + 1} back` : t`Remove step ${at + 1}`;
          return (
            <li key={at} data-removed={isRemoved}>
              <div className="taught-step">
                <bdi id={textId}>{text}</bdi>
                {removable && (
                  <Button
                    compact
                    look="quiet"
                    icon={isRemoved ? Undo2 : X}
                    aria-label={label}
                    aria-describedby={textId}
                    title={label}
                    onClick={() => setRemoved(toggled(removed, at))}
                  />
                )}
              </div>
              {fixed && !isRemoved && (
                <label className="row soft">
                  <input
                    type="checkbox"
                    aria-describedby={textId}
                    checked={asked.includes(at)}
                    onChange={() => setAsked(toggled(asked, at))}
                  />
                  {t`Ask each time`}
                </label>
              )}
            </li>
          );
        })}
      </ol>
      <Problem text={problem} />
      <div className="row">
        <Button compact type="submit" look="primary" busy={busy}>{t`Save changes`}</Button>
        <Button compact onClick={onClose}>{t`Cancel`}</Button>
      </div>
    </Form>
  );
}
