import { Download, ShieldCheck, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Mode } from '../../shared/banks/sites.ts';
import { t } from '../../shared/language.ts';
import { ModeBadge } from '../components/badge.tsx';
import { Button } from '../components/button.tsx';
import { Notice } from '../components/notice.tsx';
import { invoke } from '../state/bridge.ts';
import { chainVerdict } from '../wording/chain.ts';

type Report = ReturnType<typeof chainVerdict>;
type Job = 'check' | 'json' | 'csv';

async function checkRecord(): Promise<Report> {
  const reply = await invoke('history:verify', undefined);
  if (!reply.ok) return { tone: 'error', headline: t`The record could not be checked.`, detail: reply.message };
  return chainVerdict(reply.value);
}

async function exportAs(format: 'json' | 'csv'): Promise<Report | null> {
  const reply = await invoke('history:export', { format });
  if (!reply.ok) return { tone: 'error', headline: t`The export failed.`, detail: reply.message };
  if (reply.value === null) return null;
  return {
    tone: 'good',
    headline: t`Exported.`,
    detail: t`Anyone who can open ${reply.value} can read it, so keep it safe.`,
  };
}

export function RecordTools({ mode }: { mode: Mode }): ReactNode {
  const [running, setRunning] = useState<Job | null>(null);
  const [report, setReport] = useState<Report | null>(null);

  async function start(job: Job): Promise<void> {
    setRunning(job);
    setReport(null);
    setReport(await (job === 'check' ? checkRecord() : exportAs(job)));
    setRunning(null);
  }

  return (
    <div>
      <div className="row record-tools">
        <ModeBadge mode={mode} />
        <p className="soft small">{mode === 'real' ? t`Showing real tasks only` : t`Showing practice tasks only`}</p>
        <p id="export-caveat" className="soft small">
          {t`Exports are not encrypted`}
        </p>
        {(['json', 'csv'] as const).map((format) => (
          <Button
            key={format}
            compact
            icon={Download}
            aria-describedby="export-caveat"
            busy={running === format}
            onClick={() => void start(format)}
          >
            {t`Export ${format.toUpperCase()}`}
          </Button>
        ))}
        <Button compact icon={ShieldCheck} busy={running === 'check'} onClick={() => void start('check')}>
          {t`Check the record`}
        </Button>
      </div>
      <div className="record-report" role="status">
        {report && (
          <Notice
            tone={report.tone}
            action={
              <Button
                compact
                look="quiet"
                icon={X}
                aria-label={t`Dismiss`}
                onClick={() => {
                  setReport(null);
                }}
              />
            }
          >
            <strong>{report.headline}</strong> <bdi>{report.detail}</bdi>
          </Notice>
        )}
      </div>
    </div>
  );
}
