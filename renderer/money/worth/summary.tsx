import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { monthsBetween } from '../../../shared/dates.ts';
import { isDebt, type WorthScreen } from '../../../shared/books/worth.ts';
import { Badge } from '../../components/badge.tsx';
import { formatExact, formatWhole } from '../../wording/amounts.ts';
import { formatDate } from '../../wording/calendar.ts';
import { ownerName } from './wording.ts';

/** The total, how it has moved in up to a year, and what it is made of. */
export function Summary({ worth, owner }: { worth: WorthScreen; owner: string | undefined }): ReactNode {
  const { date, currency, netMinor, assetsMinor, debtsMinor, history, owners, unknown, items } = worth;
  const before = history.find((point) => point.date < date && monthsBetween(point.date, date) <= 13);
  const atCost = items.reduce((sum, item) => sum + (item.from === 'payments' ? (item.valueMinor ?? 0) : 0), 0);
  const unknownDebt = unknown.some(({ kind }) => isDebt(kind));
  const line = (name: string, sum: number, known = true): ReactNode => (
    <div key={name}>
      <dt className="clipped">
        <bdi>{name}</bdi>
      </dt>
      <dd className="figures">{known ? formatExact(sum, currency) : 'Not known'}</dd>
    </div>
  );
  return (
    <section className="panel worth-summary" aria-label="Net worth today">
      <div className="row">
        <h2>
          <bdi>{owner === undefined ? 'Net worth' : `Net worth: ${ownerName(owner)}`}</bdi>
        </h2>
        {unknown.length > 0 && <Badge tone="warning" icon={TriangleAlert} label="Incomplete" />}
      </div>
      <p className="figures worth-figure">{formatWhole(netMinor, currency)}</p>
      {before && before.netMinor !== netMinor && (
        <p className="soft small">
          {netMinor < before.netMinor ? 'Down' : 'Up'} {before.assumed && 'about '}
          {formatWhole(Math.abs(netMinor - before.netMinor), currency)} since {formatDate(before.date)}
        </p>
      )}
      <dl>
        {line('You own', assetsMinor)}
        {line(
          unknownDebt && debtsMinor > 0 ? 'You owe at least' : 'You owe',
          debtsMinor,
          !unknownDebt || debtsMinor > 0,
        )}
      </dl>
      {atCost > 0 && (
        <p className="soft small">
          What you own includes {formatWhole(atCost, currency)} paid into investments, at cost.
        </p>
      )}
      {owners.length > 1 && <dl>{owners.map((one) => line(ownerName(one.owner), one.netMinor))}</dl>}
    </section>
  );
}
