import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { monthsBetween } from '../../../shared/dates.ts';
import { isDebt, type WorthScreen } from '../../../shared/books/worth.ts';
import { t } from '../../../shared/language.ts';
import { Badge } from '../../components/badge.tsx';
import { formatExact, formatWhole } from '../../wording/amounts.ts';
import { formatDate } from '../../wording/calendar.ts';
import { ownerName } from './wording.ts';
import type { Currency } from '../../../shared/money.ts';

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
      <dd className="figures">{known ? formatExact(sum, currency) : t`Not known`}</dd>
    </div>
  );
  return (
    <section className="panel worth-summary" aria-label={t`Net worth today`}>
      <div className="row">
        <h2>
          <bdi>{owner === undefined ? t`Net worth` : t`Net worth: ${ownerName(owner)}`}</bdi>
        </h2>
        {unknown.length > 0 && <Badge tone="warning" icon={TriangleAlert} label={t`Incomplete`} />}
      </div>
      <p className="figures worth-figure">{formatWhole(netMinor, currency)}</p>
      {before && before.netMinor !== netMinor && (
        <p className="soft small">{movedText(netMinor - before.netMinor, before, currency)}</p>
      )}
      <dl>
        {line(t`You own`, assetsMinor)}
        {line(
          unknownDebt && debtsMinor > 0 ? t`You owe at least` : t`You owe`,
          debtsMinor,
          !unknownDebt || debtsMinor > 0,
        )}
      </dl>
      {atCost > 0 && (
        <p className="soft small">{t`What you own includes ${formatWhole(atCost, currency)} paid into investments, at cost.`}</p>
      )}
      {owners.length > 1 && <dl>{owners.map((one) => line(ownerName(one.owner), one.netMinor))}</dl>}
    </section>
  );
}

function movedText(change: number, { date, assumed }: { date: string; assumed: boolean }, currency: Currency): string {
  const size = formatWhole(Math.abs(change), currency);
  const [sum, since] = [assumed ? t`about ${size}` : size, formatDate(date)];
  return change < 0 ? t`Down ${sum} since ${since}` : t`Up ${sum} since ${since}`;
}
