import { useState, type ReactNode } from 'react';
import { Button } from '../../components/button.tsx';
import { FormDialog } from '../../components/forms/form-dialog.tsx';
import { useAction } from '../../state/use-action.ts';

interface Props {
  label: string;
  channel: 'channels:renew-token' | 'channels:forget-account' | 'channels:unpair';
  title: string;
  description: string;
}

export function ConfirmedButton({ label, channel, title, description }: Props): ReactNode {
  const [asking, setAsking] = useState(false);
  const action = useAction();

  async function confirm(): Promise<void> {
    if ((await action.run(channel, undefined)).ok) setAsking(false);
  }

  return (
    <>
      <Button compact onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <FormDialog
          title={title}
          description={description}
          confirm={label}
          look="danger"
          action={action}
          onConfirm={confirm}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
