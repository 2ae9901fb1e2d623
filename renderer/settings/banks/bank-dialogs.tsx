import { useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { MAX_SITE_NAME_LENGTH } from '../../../shared/banks/sites.ts';
import { Field } from '../../components/forms/field.tsx';
import { FormDialog } from '../../components/forms/form-dialog.tsx';
import { Notice } from '../../components/notice.tsx';
import { useAction } from '../../state/use-action.ts';
import { addressWarnings } from './address-warnings.ts';

interface Props {
  siteId: string;
  origin: string;
  onClose: () => void;
}

export function PaymentsDialog({ siteId, origin, onClose }: Props): ReactNode {
  const action = useAction();

  async function turnOn(): Promise<void> {
    if ((await action.run('sites:payments', { siteId, on: true })).ok) onClose();
  }

  return (
    <FormDialog
      title={t`Turn on payments for this bank?`}
      description={t`FinPilot will be able to move real money at this address, each time with your approval.`}
      confirm={t`Turn on payments`}
      action={action}
      onConfirm={turnOn}
      onClose={onClose}
    >
      <Origin origin={origin} />
      <Notice tone="warning">
        <strong>{t`Read the address letter by letter.`}</strong>{' '}
        {t`Fake sites use look-alike characters, such as “rn” for “m” or “0” for “o”. If it came from a link in a message or an email, do not go on.`}
      </Notice>
      {addressWarnings(origin).map((warning) => (
        <Notice key={warning} tone="error">
          {warning}
        </Notice>
      ))}
      <p className="small">
        {t`Your bank’s terms may forbid automation, and breaking them could weaken a claim if something goes wrong. FinPilot has not been tried on live banks.`}
      </p>
    </FormDialog>
  );
}

export function SignInDialog({ siteId, origin, onClose }: Props): ReactNode {
  const [username, setUsername] = useState('');
  const [password, setPassword] = useState('');
  const action = useAction();

  async function save(): Promise<void> {
    if ((await action.run('sites:save-sign-in', { siteId, username, password })).ok) onClose();
  }

  return (
    <FormDialog
      title={t`Save a sign-in`}
      description={t`It is kept in this computer’s keychain and filled only on the address below. If the bank refuses it, it is never retried.`}
      confirm={t`Save to keychain`}
      action={action}
      onConfirm={save}
      onClose={onClose}
    >
      <Origin origin={origin} />
      <Field label={t`Username`} required value={username} onText={setUsername} />
      <Field label={t`Password`} type="password" required value={password} onText={setPassword} />
    </FormDialog>
  );
}

export function RenameDialog({ siteId, name: current, origin, onClose }: Props & { name: string }): ReactNode {
  const [name, setName] = useState(current);
  const action = useAction();

  async function rename(): Promise<void> {
    if ((await action.run('sites:rename', { siteId, name })).ok) onClose();
  }

  return (
    <FormDialog
      title={t`Rename this bank`}
      description={t`Use its name in a request, as in “pay my gas bill from SBI”.`}
      confirm={t`Rename`}
      action={action}
      onConfirm={rename}
      onClose={onClose}
    >
      <Origin origin={origin} />
      <Field
        label={t`Name`}
        hint={t`Leave it empty to use the address.`}
        maxLength={MAX_SITE_NAME_LENGTH}
        value={name}
        onText={setName}
      />
    </FormDialog>
  );
}

export function RemoveDialog({ siteId, origin, onClose }: Props): ReactNode {
  const action = useAction();

  async function remove(): Promise<void> {
    if ((await action.run('sites:remove', { siteId })).ok) onClose();
  }

  return (
    <FormDialog
      title={t`Remove this bank?`}
      description={t`Its past tasks stay in History, and you can add it again later.`}
      confirm={t`Remove bank`}
      look="danger"
      action={action}
      onConfirm={remove}
      onClose={onClose}
    >
      <Origin origin={origin} />
    </FormDialog>
  );
}

function Origin({ origin }: { origin: string }): ReactNode {
  return (
    <p className="spelled-origin">
      <bdi dir="ltr">{origin}</bdi>
    </p>
  );
}
