import { Undo2 } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { HoldingsSaved } from '../../../shared/books/holdings-files.ts';
import { t } from '../../../shared/language.ts';
import { countText, phrase } from '../../../shared/text.ts';
import { Button } from '../../components/button.tsx';
import { Notice } from '../../components/notice.tsx';
import { singleClick } from '../../components/single-click.ts';
import { useAction } from '../../state/use-action.ts';
import { formatCount } from '../../wording/amounts.ts';
import { useMoneyView } from '../money-view.ts';
import { dismiss, Step } from './step.tsx';

export function Progress({ saving, fraction }: { saving: boolean; fraction: number }): ReactNode {
  const title = saving ? t`Saving the transactions…` : t`Reading the statement…`;
  return (
    <Step title={title}>
      <progress aria-label={title} value={fraction} />
      <p className="soft small">{t`If you cancel, your books stay as they were.`}</p>
    </Step>
  );
}

export function NotImported({ message }: { message: string }): ReactNode {
  return (
    <Step title={t`This file was not imported`} leave={t`Close`}>
      <div role="alert">
        <Notice tone="error">
          <bdi>{message}</bdi>
        </Notice>
      </div>
      <p className="soft small">{t`Your books are as they were.`}</p>
    </Step>
  );
}

export function Imported({
  importIds,
  added,
  known,
}: {
  importIds: number[];
  added: number;
  known: number;
}): ReactNode {
  const { busy, problem, run } = useAction();

  async function undo(): Promise<void> {
    for (const importId of importIds.toReversed()) if (!(await run('money:undo', { importId })).ok) return;
    dismiss();
  }

  const undoButton = importIds.length > 0 && (
    <Button icon={Undo2} busy={busy} onClick={singleClick(() => void undo())}>{t`Undo`}</Button>
  );
  return (
    <Step title={added > 0 ? t`Imported` : t`Nothing new`} leave={t`Done`} problem={problem} otherButton={undoButton}>
      <div role="status">
        <Notice tone={added > 0 ? 'good' : 'neutral'}>
          <strong>{t`${formatCount(added, 'transaction')} added.`}</strong>{' '}
          {known > 0 && t`Your books already had ${countText(known)} from this file.`}
        </Notice>
      </div>
    </Step>
  );
}

export function HoldingsImported({
  mode,
  id,
  newHoldings,
  knownHoldings,
  newFlows,
  knownFlows,
}: HoldingsSaved): ReactNode {
  const { busy, problem, run } = useAction();

  useEffect(() => useMoneyView.setState({ tab: 'worth' }), []);

  async function undo(): Promise<void> {
    if ((await run('worth:undo-import', { mode, id })).ok) dismiss();
  }

  const undoButton = <Button icon={Undo2} busy={busy} onClick={singleClick(() => void undo())}>{t`Undo`}</Button>;
  const changes = [
    newHoldings > 0 && t`${formatCount(newHoldings, 'holding')} added.`,
    knownHoldings > 0 && t`${formatCount(knownHoldings, 'holding')} matched to those that you had.`,
  ];
  return (
    <Step title={t`Imported`} leave={t`Done`} problem={problem} otherButton={undoButton}>
      <div role="status">
        <Notice tone="good">
          <strong>{phrase(...changes)}</strong> {newFlows > 0 && t`${formatCount(newFlows, 'transaction')} added.`}{' '}
          {knownFlows > 0 && t`Your books already had ${formatCount(knownFlows, 'transaction')} from this file.`}
        </Notice>
      </div>
    </Step>
  );
}
