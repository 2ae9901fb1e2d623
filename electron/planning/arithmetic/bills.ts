// Yearly bills are paid from a twelfth that is set aside each month, and one may fall due before the twelfths add up.
import { monthAfter, partsOf } from '../../../shared/dates.ts';
import type { PlanYearlyBill } from '../../../shared/plan/inputs.ts';
import { sumAmounts } from '../../../shared/sums.ts';
import { toRupee } from './growth.ts';

export interface BillMonth {
  month: string;
  due: PlanYearlyBill[];
  /** What the bills up to then come to beyond the twelfths, this month's included. Less than nothing if they are ahead. */
  lackingMinor: number;
}

/** Twelve months, starting with the plan's own. */
export function billMonths(bills: PlanYearlyBill[], asOf: string): BillMonth[] {
  const dated = bills.filter(({ month }) => month !== null);
  let dueMinor = 0;
  return Array.from({ length: 12 }, (_, ahead) => {
    const month = monthAfter(asOf, ahead);
    const due = dated.filter((bill) => bill.month === partsOf(`${month}-01`)[1]);
    dueMinor += sumAmounts(due);
    return { month, due, lackingMinor: toRupee(dueMinor - (sumAmounts(dated) * (ahead + 1)) / 12, Math.ceil) };
  });
}

/** What has to be in hand today for each of these months' bills to be paid on time. */
export function headStartFor(months: BillMonth[]): number {
  return Math.max(0, ...months.map(({ lackingMinor }) => lackingMinor));
}
