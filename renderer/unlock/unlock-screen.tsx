import { ArchiveRestore } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { StoreStatus } from '../../shared/app/app-state.ts';
import { spokenLanguage, t } from '../../shared/language.ts';
import { Button } from '../components/button.tsx';
import { Field } from '../components/forms/field.tsx';
import { Form } from '../components/forms/form.tsx';
import { LanguageChoice } from '../components/language-choice.tsx';
import { Logo } from '../components/logo.tsx';
import { Notice, Problem } from '../components/notice.tsx';
import { RestoreDialog } from '../components/passphrase/restore-dialog.tsx';
import { useNewPassphrase } from '../components/passphrase/use-new-passphrase.tsx';
import { useAction } from '../state/use-action.ts';
import './unlock.css';

export function UnlockScreen({ status }: { status: Exclude<StoreStatus, { kind: 'open' | 'opening' }> }): ReactNode {
  const [restoring, setRestoring] = useState(false);
  const { run } = useAction();
  return (
    <main className="unlock scrolls">
      <div className="panel stack unlock-card">
        <div className="unlock-head">
          <Logo size={40} />
          <LanguageChoice language={spokenLanguage()} run={run} channel="store:language" />
        </div>
        {status.kind === 'needs-new-passphrase' && <ChoosePassphrase />}
        {status.kind === 'needs-passphrase' && <EnterPassphrase error={status.error} />}
        {status.kind === 'unopenable' && <Unopenable reason={status.message} />}
      </div>
      <Button
        look={status.kind === 'unopenable' ? undefined : 'quiet'}
        icon={ArchiveRestore}
        onClick={() => {
          setRestoring(true);
        }}
      >
        {t`Restore from a backup`}
      </Button>

      {restoring && (
        <RestoreDialog
          onClose={() => {
            setRestoring(false);
          }}
        />
      )}
    </main>
  );
}

function ChoosePassphrase(): ReactNode {
  const { fields, accept } = useNewPassphrase();
  const create = useAction();
  const trial = useAction();

  async function submit(): Promise<void> {
    const passphrase = accept();
    if (passphrase !== null) await create.run('store:create', { passphrase });
  }

  return (
    <>
      <div>
        <h1>{t`Welcome to FinPilot`}</h1>
        <p className="soft">{t`This computer has no keychain, so choose a passphrase to encrypt your records.`}</p>
      </div>
      <Form onSubmit={submit}>
        {fields}
        <Notice tone="warning">{t`It cannot be recovered. If you forget it, no one can open your records.`}</Notice>
        <Problem text={create.problem} />
        <Button type="submit" look="primary" busy={create.busy}>
          {t`Set passphrase`}
        </Button>
      </Form>
      <div className="unlock-trial">
        <p className="soft small">{t`Or look around first, in a practice run that keeps nothing.`}</p>
        <Button busy={trial.busy} onClick={() => void trial.run('store:try', undefined)}>
          {t`Just try it`}
        </Button>
      </div>
      <Problem text={trial.problem} />
    </>
  );
}

function EnterPassphrase({ error }: { error: string | undefined }): ReactNode {
  const [passphrase, setPassphrase] = useState('');
  const { busy, problem, run } = useAction();
  return (
    <>
      <div>
        <h1>{t`Welcome back`}</h1>
        <p className="soft">{t`Your records are locked. Enter your passphrase.`}</p>
      </div>
      <Form onSubmit={() => run('store:unlock', { passphrase })}>
        <Field
          label={t`Passphrase`}
          type="password"
          autoFocus
          required
          problem={busy ? null : (problem ?? error)}
          value={passphrase}
          onText={setPassphrase}
        />
        <Button type="submit" look="primary" busy={busy}>
          {t`Unlock`}
        </Button>
      </Form>
    </>
  );
}

function Unopenable({ reason }: { reason: string }): ReactNode {
  return (
    <>
      <h1>{t`Your records could not be opened`}</h1>
      <div role="alert">
        <Notice tone="error">
          <bdi>{reason}</bdi>
        </Notice>
      </div>
      <p className="soft">
        {t`FinPilot has left your data as it was. Put the cause right and start FinPilot again, or restore a backup.`}
      </p>
    </>
  );
}
