import { useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { payerNameSchema } from '../../../shared/plan/tax-sheets.ts';
import { Field } from '../../components/forms/field.tsx';
import { FormDialog } from '../../components/forms/form-dialog.tsx';
import type { Result } from '../../state/bridge.ts';
import { within } from '../typed-figures.ts';

interface Props {
  title: string;
  confirm: string;
  onName: (name: string) => Promise<Result<unknown>>;
  onClose: () => void;
}

export function NameDialog({ title, confirm, onName, onClose }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string | null>(null);

  async function save(): Promise<void> {
    const name = within(typed, payerNameSchema);
    const outcome = name.ok ? await onName(name.value) : name;
    if (outcome.ok) onClose();
    else setProblem(outcome.message);
  }

  return (
    <FormDialog
      title={title}
      description={t`Each person is taxed alone. An earner of this name in your plan uses the same figures.`}
      confirm={confirm}
      action={{ busy: false, problem: null }}
      onConfirm={save}
      onClose={onClose}
    >
      <Field label={t`Name`} value={typed} problem={problem} onText={setTyped} />
    </FormDialog>
  );
}
