import { Copy, FileText, Image } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Payload } from '../../../shared/app/ipc.ts';
import { t } from '../../../shared/language.ts';
import { useAction } from '../../state/use-action.ts';
import { Button } from '../button.tsx';
import { Problem } from '../notice.tsx';

type Form = Payload<'history:receipt'>['as'];

export function ReceiptActions({ taskId }: { taskId: string }): ReactNode {
  const { busy, problem, run } = useAction();
  const [done, setDone] = useState('');

  async function give(as: Form): Promise<void> {
    setDone('');
    const reply = await run('history:receipt', { taskId, as });
    if (!reply.ok) return;
    if (as === 'text') setDone(t`Copied, with account numbers masked.`);
    else if (reply.value !== null) setDone(t`Saved as ${reply.value}, with account numbers masked.`);
  }

  const forms = [
    { as: 'text', icon: Copy, label: t`Copy` },
    { as: 'png', icon: Image, label: t`Save picture` },
    { as: 'pdf', icon: FileText, label: t`Save PDF` },
  ] as const;
  return (
    <div className="receipt-actions">
      <div className="row">
        {forms.map(({ as, icon, label }) => (
          <Button key={as} compact icon={icon} aria-disabled={busy} onClick={() => busy || void give(as)}>
            {label}
          </Button>
        ))}
      </div>
      <p className="soft small" aria-live="polite">
        {done}
      </p>
      <Problem text={problem} />
    </div>
  );
}
