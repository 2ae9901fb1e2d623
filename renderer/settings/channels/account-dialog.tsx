import { useState, type ReactNode } from 'react';
import { whatsAppAccountSchema, type WhatsAppAccount } from '../../../shared/app/channels.ts';
import { t } from '../../../shared/language.ts';
import { Field } from '../../components/forms/field.tsx';
import { FormDialog } from '../../components/forms/form-dialog.tsx';
import { useAction } from '../../state/use-action.ts';

const FIELDS: { key: keyof WhatsAppAccount; label: () => string; hint?: () => string }[] = [
  { key: 'phoneNumberId', label: () => t`Phone number ID` },
  { key: 'accessToken', label: () => t`Access token` },
  { key: 'appSecret', label: () => t`App secret` },
  {
    key: 'verifyToken',
    label: () => t`Verify token`,
    hint: () => t`Make one up, and give Meta the same with the webhook’s address.`,
  },
];

interface Props {
  phoneNumberId: string | null;
  onClose: () => void;
}

export function AccountDialog({ phoneNumberId, onClose }: Props): ReactNode {
  const [typed, setTyped] = useState({
    phoneNumberId: phoneNumberId ?? '',
    accessToken: '',
    appSecret: '',
    verifyToken: '',
  });
  const [problems, setProblems] = useState<Record<string, string | undefined>>({});
  const action = useAction();

  async function save(): Promise<void> {
    const { data, error } = whatsAppAccountSchema.safeParse(typed);
    setProblems(Object.fromEntries(error?.issues.map(({ path, message }) => [String(path[0]), message]) ?? []));
    if (data && (await action.run('channels:save-account', data)).ok) onClose();
  }

  return (
    <FormDialog
      wide
      title={t`Your Meta app’s details`}
      description={t`They are kept with your encrypted data. The three secrets are never shown again.`}
      confirm={t`Save details`}
      action={action}
      onConfirm={save}
      onClose={onClose}
    >
      {FIELDS.map(({ key, label, hint }) => (
        <Field
          key={key}
          label={label()}
          hint={hint?.()}
          type={key === 'phoneNumberId' ? 'text' : 'password'}
          problem={problems[key]}
          value={typed[key]}
          onText={(text) => {
            setTyped({ ...typed, [key]: text });
            setProblems({ ...problems, [key]: undefined });
          }}
        />
      ))}
    </FormDialog>
  );
}
