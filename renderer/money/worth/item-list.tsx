import { ArrowLeftRight, ChevronRight, Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { WORTH_KINDS, type Returns, type WorthItem, type WorthScreen } from '../../../shared/books/worth.ts';
import { Badge } from '../../components/badge.tsx';
import { formatWhole } from '../../wording/amounts.ts';
import { formatDate, formatMonth } from '../../wording/calendar.ts';
import { KINDS } from './kinds.ts';
import { basisText, hasMatured, rateText, valueText } from './wording.ts';

interface Props {
  items: WorthItem[];
  worth: WorthScreen;
  onOpen: (key: string) => void;
}

function factsOf(item: WorthItem, returns: Returns | undefined, today: string): string {
  const { name, kind, owner, from, currency, ratePercent, monthlyMinor, endsOn } = item;
  const kindName = WORTH_KINDS[kind].name;
  const ending = (date: string): string =>
    kind === 'loan' ? `ends ${formatMonth(date)}` : `${date <= today ? 'matured' : 'matures'} ${formatDate(date)}`;
  return [
    from === 'payments'
      ? kind === 'bank'
        ? 'Only one side’s statement shows it yet'
        : 'From your bank’s payments'
      : !name.toLowerCase().includes(kindName.toLowerCase()) && kindName,
    owner,
    ratePercent !== undefined && `${ratePercent}%`,
    monthlyMinor !== undefined && `${formatWhole(monthlyMinor, currency)} a month`,
    endsOn !== undefined && ending(endsOn),
    returns && `${returns.gainMinor < 0 ? 'loss' : 'gain'} ${formatWhole(Math.abs(returns.gainMinor), currency)}`,
    returns && returns.xirr !== null && `${rateText(returns.xirr)} a year`,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function ItemList({ items, worth: { returns, date }, onOpen }: Props): ReactNode {
  return (
    <ul className="worth-items">
      {items.map((item) => {
        const { key, name, kind, from, old, valueMinor } = item;
        const Icon = from === 'payments' ? ArrowLeftRight : KINDS[kind].icon;
        const mark = hasMatured(item, date) ? 'Matured' : old && 'Old value';
        return (
          <li key={key}>
            <button type="button" data-item={key} onClick={() => onOpen(key)}>
              <Icon className="soft" />
              <span className="entry-text">
                <bdi className="entry-name">{name}</bdi>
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
