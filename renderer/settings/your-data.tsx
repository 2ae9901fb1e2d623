import { Archive, ArchiveRestore, EyeOff, KeyRound, LockKeyhole } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { StoreStatus } from '../../shared/app/app-state.ts';
import { Button } from '../components/button.tsx';
import { FormDialog } from '../components/form-dialog.tsx';
import { Notice } from '../components/notice.tsx';
import { RestoreDialog } from '../components/restore-dialog.tsx';
import { useNewPassphrase } from '../components/use-new-passphrase.tsx';
import { useAction } from '../state/use-action.ts';
import { ExportAndErase } from './export-and-erase.tsx';

const PROTECTIONS = {
  keychain: {
    icon: LockKeyhole,
    title: 'Encrypted, with the key in this computer’s keychain',
    advice: 'If the keychain is ever lost, only a backup can bring your records back.',
  },
  passphrase: {
    icon: KeyRound,
    title: 'Encrypted with your passphrase',
    advice: 'The passphrase cannot be recovered, so keep it somewhere safe.',
  },
  nothing: {
    icon: EyeOff,
    title: 'Nothing is kept',
    advice: 'This is a practice run. To keep your records, start FinPilot again and choose a passphrase.',
  },
};

export function YourData({
  store: { protectedBy, folder },
}: {
  store: Extract<StoreStatus, { kind: 'open' }>;
}): ReactNode {
  const [asking, setAsking] = useState<'backup' | 'restore' | null>(null);
  const [done, setDone] = useState<string | null>(null);
  const { icon: Icon, title, advice } = PROTECTIONS[protectedBy];
  const kept = protectedBy !== 'nothing';

  function close(): void {
    setAsking(null);
  }

  return (
    <>
      <div className="protection">
        <span className="emblem" data-tone={kept ? 'good' : 'neutral'}>
          <Icon />
        </span>
        <div>
          <strong>{title}</strong>
          <p className="soft small">{advice}</p>
          {kept && (
            <p className="soft small">
              Folder: <bdi>{folder}</bdi>
            </p>
          )}
        </div>
      </div>
      <div className="row">
        {kept && (
          <Button
            icon={Archive}
            onClick={() => {
              setAsking('backup');
            }}
          >
            Back up
          </Button>
        )}
        <Button
          icon={ArchiveRestore}
          onClick={() => {
            setAsking('restore');
          }}
        >
          Restore from a backup
        </Button>
      </div>
      <ExportAndErase kept={kept} onExported={(file) => setDone(`Exported to ${file}`)} />
      <div role="status">
        {done && (
          <Notice tone="good">
            <bdi>{done}</bdi>
          </Notice>
        )}
      </div>
      {asking === 'backup' && (
        <BackupDialog
          onSaved={(file) => {
            setDone(`Backed up to ${file}`);
          }}
          onClose={close}
        />
      )}
      {asking === 'restore' && (
        <RestoreDialog
          onRestored={(file) => {
            setDone(`Restored from ${file}`);
          }}
          onClose={close}
        />
      )}
    </>
  );
}

function BackupDialog({ onSaved, onClose }: { onSaved: (file: string) => void; onClose: () => void }): ReactNode {
  const { fields, accept } = useNewPassphrase();
  const action = useAction();

  async function backUp(): Promise<void> {
    const passphrase = accept();
    if (passphrase === null) return;
    const reply = await action.run('store:backup', { passphrase });
    if (!reply.ok || reply.value === null) return;
    onSaved(reply.value);
    onClose();
  }

  return (
    <FormDialog
      title="Back up your data"
      description="The backup is encrypted with a passphrase of its own. You will need it to restore, and it cannot be recovered."
      confirm="Choose where to save…"
      action={action}
      onConfirm={backUp}
      onClose={onClose}
    >
      {fields}
    </FormDialog>
  );
}
