import { ArrowLeftRight, ChevronRight, Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { nameText } from '../../../shared/books/made-names.ts';
import { worthKindName, type Returns, type WorthItem, type WorthScreen } from '../../../shared/books/worth.ts';
import { t } from '../../../shared/language.ts';
import { Badge } from '../../components/badge.tsx';
import { formatWhole } from '../../wording/amounts.ts';
import { formatDate, formatMonth } from '../../wording/calendar.ts';
import { kindLooks } from './kinds.ts';
import { basisText, hasMatured, rateText, valueText } from './wording.ts';

interface Props {
  items: WorthItem[];
  worth: WorthScreen;
  onOpen: (key: string) => void;
}

function factsOf(item: WorthItem, returns: Returns | undefined, today: string): string {
  const { name, kind, owner, from, currency, ratePercent, monthlyMinor, endsOn } = item;
  const kindName = worthKindName(kind);
  const ending = (date: string): string =>
    kind === 'loan'
      ? t`ends ${formatMonth(date)}`
      : date <= today
        ? t`matured ${formatDate(date)}`
        : t`matures ${formatDate(date)}`;
  const gain = (sum: number): string =>
    sum < 0 ? t`loss ${formatWhole(-sum, currency)}` : t`gain ${formatWhole(sum, currency)}`;
  return [
    from === 'payments'
      ? kind === 'bank'
        ? t`Only one side’s statement shows it yet`
        : t`From your bank’s payments`
      : !name.toLowerCase().includes(kindName.toLowerCase()) && kindName,
    owner,
    ratePercent !== undefined && `${ratePercent}%`,
    monthlyMinor !== undefined && t`${formatWhole(monthlyMinor, currency)} a month`,
    endsOn !== undefined && ending(endsOn),
    returns && gain(returns.gainMinor),
    returns && returns.xirr !== null && t`${rateText(returns.xirr)} a year`,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function ItemList({ items, worth: { returns, date }, onOpen }: Props): ReactNode {
  return (
    <ul className="worth-items">
      {items.map((item) => {
        const { key, name, kind, from, old, valueMinor } = item;
        const Icon = from === 'payments' ? ArrowLeftRight : kindLooks()[kind].icon;
        const mark = hasMatured(item, date) ? t`Matured` : old && t`Old value`;
        return (
          <li key={key}>
            <button type="button" data-item={key} onClick={() => onOpen(key)}>
              <Icon className="soft" />
              <span className="entry-text">
                <bdi className="entry-name">{nameText(name)}</bdi>
                <bdi className="soft small">{factsOf(item, returns[key], date)}</bdi>
              </span>
              {mark && <Badge tone="warning" icon={Clock} label={mark} />}
              <span className="entry-amount">
                <span className="figures">{valueText(item, valueMinor)}</span>
                <span className="soft small">{basisText(item)}</span>
              </span>
              <ChevronRight className="soft" />
            </button>
          </li>
        );
      })}
    </ul>
  );
}
