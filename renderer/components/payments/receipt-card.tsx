import { CircleCheck, ShieldCheck, TriangleAlert, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { spokenLocale, t } from '../../../shared/language.ts';
import { formatMoney } from '../../../shared/money.ts';
import type { Receipt } from '../../../shared/tasks/tasks.ts';
import { evidenceInWords } from '../../wording/tasks.ts';
import { formatMoment } from '../../wording/time.ts';
import { ModeBadge } from '../badge.tsx';
import { Lines } from './lines.tsx';
import { Notice } from '../notice.tsx';
import { ReceiptActions } from './receipt-actions.tsx';
import './receipt-card.css';

export function ReceiptCard({ receipt, taskId }: { receipt: Receipt; taskId: string | undefined }): ReactNode {
  const { title, mode, at, amount, reference, lines, evidence, discrepancy } = receipt;
  const referenceLine = reference && !lines.some(({ value }) => value === reference);
  return (
    <article
      className="panel receipt"
      lang={spokenLocale()}
      aria-label={t`Receipt`}
      data-tone={discrepancy ? 'error' : 'good'}
    >
      <div className="receipt-title">
        {discrepancy ? <TriangleAlert /> : <CircleCheck />}
        <strong>
          <bdi>{title}</bdi>
        </strong>
        <ModeBadge mode={mode} />
      </div>
      <div>
        {amount && <p className="amount">{formatMoney(amount)}</p>}
        <time className="soft small" dateTime={at}>
          {formatMoment(at)}
        </time>
      </div>
      {discrepancy && (
        <Notice tone="error">
          <strong>{t`This is not what you approved.`}</strong> <bdi>{discrepancy}</bdi>
        </Notice>
      )}
      <Lines lines={referenceLine ? [{ label: t`Reference`, value: reference }, ...lines] : lines} />
      {amount && taskId !== undefined && <ReceiptActions taskId={taskId} />}
      <p className="receipt-evidence">
        {evidence === 'user' ? <UserRound /> : <ShieldCheck />}
        {evidenceInWords(evidence)}
      </p>
    </article>
  );
}
