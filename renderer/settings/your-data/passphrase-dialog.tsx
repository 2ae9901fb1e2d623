import { useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { Field } from '../../components/forms/field.tsx';
import { FormDialog } from '../../components/forms/form-dialog.tsx';
import { useNewPassphrase } from '../../components/passphrase/use-new-passphrase.tsx';
import { useAction } from '../../state/use-action.ts';

export function PassphraseDialog({ onChanged, onClose }: { onChanged: () => void; onClose: () => void }): ReactNode {
  const [present, setPresent] = useState('');
  const { fields, accept } = useNewPassphrase({ autoFocus: false });
  const action = useAction();

  async function change(): Promise<void> {
    const next = accept();
    if (next === null) return;
    const reply = await action.run('store:change-passphrase', { present, next });
    if (!reply.ok) return;
    onChanged();
    onClose();
  }

  return (
    <FormDialog
      wide
      title={t`Change your passphrase`}
      description={t`Your data is encrypted again under the new passphrase, which cannot be recovered. Earlier backups keep the passphrase that they were made with.`}
      confirm={t`Change it`}
      action={action}
      onConfirm={change}
      // Closing the dialog would not stop the change, and would hide how it ended.
      onClose={action.busy ? () => undefined : onClose}
    >
      <Field label={t`Present passphrase`} type="password" required autoFocus value={present} onText={setPresent} />
      {fields}
      <p className="soft small">
        {t`If you start FinPilot with FINPILOT_PASSPHRASE, change that too. Until you do, FinPilot asks for the new passphrase each time it starts.`}
      </p>
    </FormDialog>
  );
}
