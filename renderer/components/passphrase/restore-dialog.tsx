import { useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { useAction } from '../../state/use-action.ts';
import { Field } from '../forms/field.tsx';
import { FormDialog } from '../forms/form-dialog.tsx';

interface Props {
  onRestored?: (file: string) => void;
  onClose: () => void;
}

export function RestoreDialog({ onRestored, onClose }: Props): ReactNode {
  const [passphrase, setPassphrase] = useState('');
  const action = useAction();

  async function restore(): Promise<void> {
    const reply = await action.run('store:restore', { passphrase });
    if (!reply.ok || reply.value === null) return;
    onRestored?.(reply.value);
    onClose();
  }

  return (
    <FormDialog
      title={t`Restore from a backup`}
      description={t`Enter the passphrase that the backup was made with, then choose its file. Any data that it replaces is set aside, not deleted.`}
      confirm={t`Choose the file…`}
      action={action}
      onConfirm={restore}
      onClose={onClose}
    >
      <Field label={t`The backup’s passphrase`} type="password" required value={passphrase} onText={setPassphrase} />
    </FormDialog>
  );
}
