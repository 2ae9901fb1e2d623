import { spokenLocale, t } from '../../../shared/language.ts';
import { formatMoney, type Money } from '../../../shared/money.ts';
import { plainText } from '../../../shared/text.ts';

export const BILLS_SHOWN = 5;
const MISSED_SHOWN = 5;
const LONGEST_NAME = 40;

export interface NextBill {
  /** It holds no amount. */
  name: string;
  /** YYYY-MM-DD */
  due: string | null;
  overdue: boolean;
  amount: Money | undefined;
}

export interface TrayView {
  waiting: 'approval' | 'answer' | null;
  lock: 'none' | 'open' | 'locked';
  bills: NextBill[];
  showAmounts: boolean;
}

/** All that the tray can do. Approving is not among it. */
export type TrayAction = 'open' | 'review' | 'bills' | 'lock' | 'quit';

/** With no action, a heading. */
export type TrayItem = { label: string; action?: TrayAction } | 'separator';

/** `missed`: the titles of notifications that the system did not show, oldest first. */
export function trayMenu({ waiting, lock, bills, showAmounts }: TrayView, missed: string[] = []): TrayItem[] {
  const next = bills
    .toSorted((a, b) => (a.due ?? '9').localeCompare(b.due ?? '9'))
    .slice(0, BILLS_SHOWN)
    .map((bill) => ({ label: billLabel(bill, showAmounts), action: 'bills' as const }));
  const groups: TrayItem[][] = [
    waiting
      ? [{ label: waiting === 'approval' ? t`Review the waiting approval` : t`A task needs you`, action: 'review' }]
      : [],
    missed.slice(-MISSED_SHOWN).map((title) => ({ label: asLabel(plainText(title)), action: 'review' })),
    next.length > 0 ? [{ label: t`Next bills` }, ...next] : [],
    [
      { label: lock === 'locked' ? t`Unlock FinPilot` : t`Open FinPilot`, action: 'open' },
      ...(lock === 'open' ? [{ label: t`Lock now`, action: 'lock' } as const] : []),
      { label: t`Quit FinPilot`, action: 'quit' },
    ],
  ];
  return groups.filter((group) => group.length > 0).flatMap((group, at) => (at > 0 ? ['separator', ...group] : group));
}

function billLabel({ name, due, overdue, amount }: NextBill, showAmounts: boolean): string {
  const letters = Array.from(new Intl.Segmenter().segment(plainText(name)), ({ segment }) => segment);
  const shortName =
    letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : letters.join('');
  const day =
    due && new Date(due).toLocaleDateString(spokenLocale(), { day: 'numeric', month: 'short', timeZone: 'UTC' });
  const parts = [shortName, showAmounts && amount && formatMoney(amount), day && (overdue ? t`was due ${day}` : day)];
  return asLabel(parts.filter(Boolean).join(' · '));
}

/** A menu takes a lone & as the mark of a shortcut, and drops it. */
function asLabel(text: string): string {
  return text.replaceAll('&', '&&');
}
