// The two schedules that pay one sum in parts.
import { t } from '../../../shared/language.ts';
import { minor } from '../../../shared/money.ts';
import type { Amount, Request } from '../../../shared/tasks/requests.ts';
import type { Terms } from '../../../shared/tasks/schedules.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import type { SplitPayment } from '../reading/schedules/split.ts';
import { hasAmountDue } from '../reading/values/requests.ts';
import { billsFor, type BillRecords } from './bill-status.ts';
import { firstFrom, momentOf } from './dates.ts';

type Sum = Extract<Amount, { kind: 'exact' }>;

function sumIn(amount: SplitPayment['now'] | undefined): Sum | undefined {
  return amount?.kind === 'exact' ? amount : undefined;
}

/** Whether the whole is a figure that only the bank can give. */
export function needsBill(request: Request, { now, later }: SplitPayment): boolean {
  return hasAmountDue(request) && !sumIn(request.amount) && now.kind !== 'minimum' && !later;
}

async function wholeOf(
  records: BillRecords,
  site: Site,
  request: Request,
  split: SplitPayment,
): Promise<Sum | undefined> {
  if (!needsBill(request, split)) return sumIn(request.amount);
  const [bill, other] = (await billsFor(records, site, request)).filter(({ status }) => status !== 'paid');
  if (other)
    throw new Error(t`That could be “${bill?.name ?? ''}” or “${other.name}”. Say it again with the one you mean.`);
  return bill && { kind: 'exact', minor: bill.amountMinor };
}

/** They add up to the whole. Half of an odd sum is rounded up to the rupee, for now. */
function amountsOf(whole: Sum | undefined, { now, later }: SplitPayment): [Amount, Amount] {
  if (now.kind === 'minimum' && !whole) return [now, later ?? { kind: 'due' }];
  const rest = sumIn(later);
  const first =
    now.kind === 'half'
      ? (rest ?? (whole && { ...whole, minor: minor(Math.ceil(whole.minor / 200) * 100) }))
      : sumIn(now);
  const second = rest ?? (whole && first && { ...whole, minor: minor(whole.minor - first.minor) });
  if (!first || !second)
    throw new Error(
      t`I do not know the whole amount, so I have scheduled nothing. Say it as in “Send 10,000 to Priya, half now and the rest on the 10th”.`,
    );
  if (first.minor <= 0 || second.minor <= 0 || (whole && first.minor + second.minor !== whole.minor))
    throw new Error(t`Those two parts do not add up to the whole amount, so I have scheduled nothing.`);
  return [first, second];
}

export async function partsOf(
  records: BillRecords,
  site: Site,
  terms: Terms,
  split: SplitPayment,
): Promise<[Terms, Terms]> {
  const { request, timing, remindOnly } = terms;
  const today = momentOf().date;
  const date = firstFrom(timing, today);
  if (date === undefined || (date === today && timing.time === undefined))
    throw new Error(t`The rest would be due today as well. Name a later day for it.`);
  const [now, later] = amountsOf(await wholeOf(records, site, request, split), split);
  return [
    { request: { ...request, amount: now }, timing: { kind: 'once', date: today }, remindOnly, part: true },
    {
      request: { ...request, amount: later },
      timing: { kind: 'once', date, time: timing.time },
      remindOnly,
      part: true,
    },
  ];
}
