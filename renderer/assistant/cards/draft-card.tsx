import { Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { Button } from '../../components/button.tsx';
import { Problem } from '../../components/notice.tsx';
import { useAction } from '../../state/use-action.ts';
import './draft-card.css';

export function DraftCard({ text }: { text: string }): ReactNode {
  const { problem, run } = useAction();
  const [copied, setCopied] = useState(false);
  const copy = async (): Promise<void> => setCopied((await run('history:copy-draft', { text })).ok);
  return (
    <article className="panel draft-card" aria-label={t`Draft`}>
      <p>{text}</p>
      <div className="row">
        <Button compact icon={Copy} onClick={() => void copy()}>{t`Copy`}</Button>
        <span className="soft small" aria-live="polite">
          {copied && t`Copied.`}
        </span>
      </div>
      <Problem text={problem} />
    </article>
  );
}
