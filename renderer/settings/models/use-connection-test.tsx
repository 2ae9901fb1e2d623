import { PlugZap } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import type { Endpoint } from '../../../shared/models/models.ts';
import { Button } from '../../components/button.tsx';
import { Notice } from '../../components/notice.tsx';
import { useAction } from '../../state/use-action.ts';

/** A button and its verdict, which is shown only while `subject`, a text for all that was tested, stays the same. */
export function useConnectionTest(
  subject: string,
  endpointToTest: () => Endpoint | null | undefined,
): { button: ReactNode; verdict: ReactNode } {
  const [last, setLast] = useState<{ subject: string; ok: boolean; message: string } | null>(null);
  const { busy, run } = useAction();

  async function test(): Promise<void> {
    const endpoint = endpointToTest();
    if (!endpoint) return;
    setLast(null);
    const reply = await run('models:test', endpoint);
    setLast({ subject, ...(reply.ok ? reply.value : reply) });
  }

  return {
    button: (
      <Button icon={PlugZap} busy={busy} onClick={() => void test()}>
        {t`Test connection`}
      </Button>
    ),
    verdict: (
      <div className="verdict" role="status">
        {busy && <Notice tone="neutral">{t`Asking the model a question that holds nothing of yours…`}</Notice>}
        {last?.subject === subject && (
          <Notice tone={last.ok ? 'good' : 'error'}>
            <bdi>{last.message}</bdi>
          </Notice>
        )}
      </div>
    ),
  };
}
