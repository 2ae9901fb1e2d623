import { formatGrams, formatMoney } from '../../shared/money.ts';
import type { Request } from '../../shared/requests.ts';
import type { Line } from '../../shared/tasks.ts';
import type { Figures } from './figures.ts';
import { DETAIL_NAMES } from './wording.ts';
import type { Change } from './workflow.ts';

/** In the order in which they are shown. */
function labelsFor(change: Change, { field }: Request): Record<keyof Figures, string> {
  const detail = field ? DETAIL_NAMES[field] : 'value';
  return {
    payee: 'Payee',
    consumer: 'Consumer number',
    nickname: 'Nickname',
    accountNumber: 'Account number',
    ifsc: 'IFSC',
    source: 'From',
    note: 'Note',
    oldValue: `Old ${detail}`,
    newValue: `New ${detail}`,
    grams: 'Weight',
    rate: 'Rate per gram',
    amount: 'Amount',
    tax: 'Tax',
    fee: 'Fee',
    total: 'Total',
    ...change.labels,
  };
}

export function figureText(value: Figures[keyof Figures]): string | undefined {
  if (typeof value === 'number') return formatGrams(value);
  return typeof value === 'object' ? formatMoney(value) : value;
}

/** The figures as a dialog or a receipt lists them. */
export function linesOf(
  figures: Figures,
  change: Change,
  request: Request,
  differs: Partial<Record<keyof Figures, string>> = {},
): Line[] {
  return (Object.entries(labelsFor(change, request)) as [keyof Figures, string][]).flatMap(([key, label]) => {
    const value = figureText(figures[key]);
    return value ? [{ label, value, differs: differs[key] }] : [];
  });
}
