import { useState, type ReactNode } from 'react';
import { Button } from '../../components/button.tsx';
import { spokenLocale, t } from '../../../shared/language.ts';
import type { Checklist } from '../../../shared/app/conversation.ts';
import { Problem } from '../../components/notice.tsx';
import { singleClick } from '../../components/single-click.ts';
import { TickList, TickedTotal } from '../../components/payments/tick-list.tsx';
import { useAction } from '../../state/use-action.ts';

interface Props {
  messageId: number;
  checklist: Checklist;
  live: boolean;
}

export function BillChecklist({ messageId, checklist: { bills, balance }, live }: Props): ReactNode {
  const { busy, problem, run } = useAction();
  const [ticked, setTicked] = useState(() => bills.flatMap(({ note }, at) => (note === undefined ? [at] : [])));
  const pays = live && bills.some(({ request }) => request !== undefined);
  const pay = (rows: number[]): void => void run('bills:pay-listed', { messageId, rows });
  const style = { day: 'numeric', month: 'short', timeZone: 'UTC' } as const;
  const rows = bills.map(({ name, due, amount, note }, at) => ({
    name,
    amount,
    details: [due && new Date(due).toLocaleDateString(spokenLocale(), style), note].filter(
      (each) => each !== undefined,
    ),
    fixed: !pays,
    action: pays && (
      <Button compact disabled={busy} aria-label={t`Pay ${name}`} onClick={singleClick(() => pay([at]))}>
        {t`Pay`}
      </Button>
    ),
  }));
  return (
    <div className="panel bill-checklist">
      <TickList label={t`Bills`} rows={rows} ticks={{ ticked, onChange: setTicked }} />
      {bills.length > 1 && (
        <TickedTotal
          amounts={bills.filter((_, at) => ticked.includes(at)).map(({ amount }) => amount)}
          balance={balance}
        />
      )}
      {pays && bills.length > 1 && (
        <Button look="primary" busy={busy} disabled={ticked.length === 0} onClick={singleClick(() => pay(ticked))}>
          {t`Pay the ticked bills`}
        </Button>
      )}
      <Problem text={problem} />
    </div>
  );
}
