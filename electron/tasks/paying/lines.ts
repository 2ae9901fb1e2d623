import { t } from '../../../shared/language.ts';
import { formatGrams, formatMoney } from '../../../shared/money.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import type { Line } from '../../../shared/tasks/tasks.ts';
import { fieldNames } from '../../bank/find/titles.ts';
import type { Figures } from '../../payment/figures.ts';
import type { WorkflowChange } from '../workflow.ts';

/** In the order in which they are shown. */
function labelsFor(change: WorkflowChange, { field }: Request): Record<keyof Figures, string> {
  const detail = field ? fieldNames()[field] : t`value`;
  return {
    payee: t`Payee`,
    consumer: t`Consumer number`,
    nickname: t`Nickname`,
    accountNumber: t`Account number`,
    ifsc: 'IFSC',
    source: t`From`,
    note: t`Note`,
    oldValue: t`Old ${detail}`,
    newValue: t`New ${detail}`,
    grams: t`Weight`,
    rate: t`Rate per gram`,
    amount: t`Amount`,
    tax: t`Tax`,
    fee: t`Fee`,
    total: t`Total`,
    ...change.labels?.(),
  };
}

/** The label under which an errand keeps a ticked box. */
export const TICKED = 'Ticked';

/** An errand's lines are compared and stored in English, and put into the user's language only to be shown. */
export function shownLine({ label, value, differs }: Line): Line {
  return { label: label === TICKED ? t`Ticked` : label, value, ...(differs && { differs: t`Chosen for you` }) };
}

export function figureText(value: Figures[keyof Figures]): string | undefined {
  if (typeof value === 'number') return formatGrams(value);
  return typeof value === 'object' ? formatMoney(value) : value;
}

/** The figures as a dialog or a receipt lists them. */
export function figureLines(
  figures: Figures,
  change: WorkflowChange,
  request: Request,
  differs: Partial<Record<keyof Figures, string>> = {},
): Line[] {
  return (Object.entries(labelsFor(change, request)) as [keyof Figures, string][]).flatMap(([key, label]) => {
    const value = figureText(figures[key]);
    return value ? [{ label, value, differs: differs[key] }] : [];
  });
}
