import { Archive, ArchiveRestore, EyeOff, KeyRound, LockKeyhole } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { StoreStatus } from '../../../shared/app/app-state.ts';
import { t } from '../../../shared/language.ts';
import { Button } from '../../components/button.tsx';
import { FormDialog } from '../../components/forms/form-dialog.tsx';
import { Notice } from '../../components/notice.tsx';
import { RestoreDialog } from '../../components/passphrase/restore-dialog.tsx';
import { Sentence } from '../../components/sentence.tsx';
import { useNewPassphrase } from '../../components/passphrase/use-new-passphrase.tsx';
import { useAction } from '../../state/use-action.ts';
import { ExportAndErase } from './export-and-erase.tsx';
import { PassphraseDialog } from './passphrase-dialog.tsx';

const PROTECTIONS = {
  keychain: {
    icon: LockKeyhole,
    title: () => t`Encrypted, with the key in this computer’s keychain`,
    advice: () => t`If the keychain is ever lost, only a backup can bring your records back.`,
  },
  passphrase: {
    icon: KeyRound,
    title: () => t`Encrypted with your passphrase`,
    advice: () => t`The passphrase cannot be recovered, so keep it somewhere safe.`,
  },
  nothing: {
    icon: EyeOff,
    title: () => t`Nothing is kept`,
    advice: () => t`This is a practice run. To keep your records, start FinPilot again and choose a passphrase.`,
  },
};

export function YourData({
  store: { protectedBy, folder },
}: {
  store: Extract<StoreStatus, { kind: 'open' }>;
}): ReactNode {
  const [asking, setAsking] = useState<'backup' | 'restore' | 'passphrase' | null>(null);
  const [done, setDone] = useState<string | null>(null);
  const { icon: Icon, title, advice } = PROTECTIONS[protectedBy];
  const kept = protectedBy !== 'nothing';

  // This is the last section, so its notice would appear below the edge of the window.
  const status = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (done) status.current?.scrollIntoView({ block: 'nearest' });
  }, [done]);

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
          <strong>{title()}</strong>
          <p className="soft small">{advice()}</p>
          {kept && (
            <p className="soft small">
              <Sentence words={(slot) => t`Folder: ${slot}`}>
                <bdi>{folder}</bdi>
              </Sentence>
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
            {t`Back up`}
          </Button>
        )}
        <Button
          icon={ArchiveRestore}
          onClick={() => {
            setAsking('restore');
          }}
        >
          {t`Restore from a backup`}
        </Button>
        {protectedBy === 'passphrase' && (
          <Button icon={KeyRound} onClick={() => setAsking('passphrase')}>{t`Change passphrase`}</Button>
        )}
      </div>
      <ExportAndErase kept={kept} onExported={(file) => setDone(t`Exported to ${file}`)} />
      <div role="status" ref={status}>
        {done && (
          <Notice tone="good">
            <bdi>{done}</bdi>
          </Notice>
        )}
      </div>
      {asking === 'backup' && (
        <BackupDialog
          onSaved={(file) => {
            setDone(t`Backed up to ${file}`);
          }}
          onClose={close}
        />
      )}
      {asking === 'passphrase' && (
        <PassphraseDialog
          onChanged={() =>
            setDone(
              t`Your passphrase is changed. Earlier backups still open with the passphrase that they were made with.`,
            )
          }
          onClose={close}
        />
      )}
      {asking === 'restore' && (
        <RestoreDialog
          onRestored={(file) => {
            setDone(t`Restored from ${file}`);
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
      title={t`Back up your data`}
      description={t`The backup is encrypted with a passphrase of its own. You will need it to restore, and it cannot be recovered.`}
      confirm={t`Choose where to save…`}
      action={action}
      onConfirm={backUp}
      onClose={onClose}
    >
      {fields}
    </FormDialog>
  );
}
