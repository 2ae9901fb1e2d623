import { FileDown, FileText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Payload } from '../../../shared/app/ipc.ts';
import { t } from '../../../shared/language.ts';
import { Button } from '../../components/button.tsx';
import { Notice, Problem } from '../../components/notice.tsx';
import { Section } from '../../components/section.tsx';
import { Sentence } from '../../components/sentence.tsx';
import { useAction } from '../../state/use-action.ts';

type Format = Payload<'plan:export'>['format'];

export function PlanExport({ planId }: { planId: number }): ReactNode {
  const { busy, problem, run } = useAction();
  const [format, setFormat] = useState<Format | null>(null);
  const [exported, setExported] = useState<string | null>(null);

  async function save(chosen: Format): Promise<void> {
    if (busy) return;
    setFormat(chosen);
    setExported(null);
    const reply = await run('plan:export', { planId, format: chosen });
    setExported(reply.ok ? reply.value : null);
  }

  return (
    <Section title={t`Keep a copy`} note={t`The whole plan, with its working. The file is not encrypted.`}>
      <div>
        <div className="row">
          <Button
            icon={FileDown}
            busy={busy && format === 'pdf'}
            onClick={() => void save('pdf')}
          >{t`Export as PDF`}</Button>
          <Button
            icon={FileText}
            busy={busy && format === 'markdown'}
            onClick={() => void save('markdown')}
          >{t`Export as Markdown`}</Button>
        </div>
        <div role="status" className="plan-exported">
          {exported !== null && (
            <Notice tone="good">
              <strong>{t`Exported.`}</strong>{' '}
              <Sentence words={(file) => t`Anyone who can open ${file} can read it, so keep it safe.`}>
                <bdi>{exported}</bdi>
              </Sentence>
            </Notice>
          )}
        </div>
      </div>
      <Problem text={problem} />
    </Section>
  );
}
