import { DAY_MS, daysBetween, localDate } from '../../../shared/dates.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import { hasAmountOf, hasReference, isWith } from '../../bank/read/rows.ts';
import { attemptSchema, type HistoryRow } from '../../payment/attempt.ts';
import type { Store } from '../../store/store.ts';
import { COVERS_DAYS } from '../memory/bill-marks.ts';

/** The bank's history less the row of each recent payment of a plan, which is on top of any bill. */
export function withoutPlanPayments(rows: HistoryRow[], store: Store, mode: Mode): HistoryRow[] {
  const since = new Date(Date.now() - (COVERS_DAYS + 1) * DAY_MS).toISOString();
  return store.attempts
    .since(mode, since)
    .filter(({ taskId }) => store.planMonths.paymentBy(taskId))
    .map(({ body }) => attemptSchema.parse(body))
    .filter(({ status }) => status === 'happened')
    .reduce((left, attempt) => {
      const isThatDay = ({ date }: HistoryRow): boolean =>
        date !== undefined && daysBetween(date, localDate(new Date(attempt.at))) === 0;
      const own =
        left.find((row) => hasReference(row, attempt.reference)) ??
        left.find((row) => isThatDay(row) && hasAmountOf(row, attempt) && isWith(row, attempt.counterparty, undefined));
      return left.filter((row) => row !== own);
    }, rows);
}
