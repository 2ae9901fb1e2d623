// Payments with a tick box each. The approval dialog, the chat and the Bills screen share these.
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { formatMoney, money, type Money } from '../../../shared/money.ts';
import './tick-list.css';

export interface Ticks {
  /** Places in the list. */
  ticked: number[];
  onChange: (ticked: number[]) => void;
}

export interface TickRow {
  name: string;
  details: string[];
  amount: Money;
  warnings?: string[];
  /** It cannot be ticked. */
  fixed?: boolean;
  action?: ReactNode;
}

/** With no `ticks` it is only a record. */
export function TickList({
  label,
  rows,
  ticks,
}: {
  label: string;
  rows: TickRow[];
  ticks: Ticks | undefined;
}): ReactNode {
  function toggle(at: number): void {
    ticks?.onChange(ticks.ticked.includes(at) ? ticks.ticked.filter((each) => each !== at) : [...ticks.ticked, at]);
  }

  return (
    <ul className="tick-list" aria-label={label}>
      {rows.map(({ name, details, amount, warnings = [], fixed, action }, at) => (
        <li key={at} data-ticked={ticks?.ticked.includes(at)}>
          <label>
            {ticks && (
              <input type="checkbox" checked={ticks.ticked.includes(at)} disabled={fixed} onChange={() => toggle(at)} />
            )}
            <span className="tick-text">
              <bdi className="tick-name">{name}</bdi> <bdi className="soft small">{details.join(' · ')}</bdi>
              {warnings.map((warning) => (
                <span key={warning} className="tick-warning small" data-tone="warning">
                  <TriangleAlert /> <bdi>{warning}</bdi>
                </span>
              ))}
            </span>{' '}
            <span className="figures tick-amount">{formatMoney(amount)}</span>
          </label>
          {action}
        </li>
      ))}
    </ul>
  );
}

export function TickedTotal({ amounts, balance }: { amounts: Money[]; balance: Money | undefined }): ReactNode {
  const currency = amounts[0]?.currency ?? balance?.currency;
  const total = amounts.reduce((sum, { minor }) => sum + minor, 0);
  const left = balance && balance.currency === currency ? balance.minor - total : undefined;
  return (
    <dl className="ticked-total" aria-live="polite">
      <div>
        <dt>{amounts.length === 1 ? t`1 payment` : t`${amounts.length} payments`}</dt>
        <dd className="figures">{formatMoney(money(total, currency))}</dd>
      </div>
      {left !== undefined && (
        <div data-tone={left < 0 ? 'error' : undefined}>
          <dt>{left < 0 ? t`The account is short by` : t`Balance afterwards`}</dt>
          <dd className="figures">{formatMoney(money(Math.abs(left), currency))}</dd>
        </div>
      )}
    </dl>
  );
}
