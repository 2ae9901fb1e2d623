import { FileDown, FileText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Payload } from '../../../shared/app/ipc.ts';
import { Button } from '../../components/button.tsx';
import { Notice, Problem } from '../../components/notice.tsx';
import { Section } from '../../components/section.tsx';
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
    <Section title="Keep a copy" note="The whole plan, with its working. The file is not encrypted.">
      <div>
        <div className="row">
          <Button icon={FileDown} busy={busy && format === 'pdf'} onClick={() => void save('pdf')}>
            Export as PDF
          </Button>
          <Button icon={FileText} busy={busy && format === 'markdown'} onClick={() => void save('markdown')}>
            Export as Markdown
          </Button>
        </div>
        <div role="status" className="plan-exported">
          {exported !== null && (
            <Notice tone="good">
              <strong>Exported.</strong> Anyone who can open <bdi>{exported}</bdi> can read it, so keep it safe.
            </Notice>
          )}
        </div>
      </div>
      <Problem text={problem} />
    </Section>
  );
}
