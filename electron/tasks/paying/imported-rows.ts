// Settles unconfirmed payments from statements that were imported or synced afterwards. These can show a payment, but
// never its absence.
import { daysBetween, DAY_MS, localDate } from '../../../shared/dates.ts';
import { sameParty, numbersIn } from '../../../shared/text/names.ts';
import { isReversalOf, hasReference, hasAmountOf, resembles } from '../../bank/read/records/rows.ts';
import { isMoney, type Attempt } from '../../payment/attempt.ts';
import { settle } from '../../payment/outcome.ts';
import type { Chat } from '../chat.ts';
import type { Bookkeeper, BookRow } from '../sync/bookkeeper.ts';
import { TaskRecord, otherAttempts, type TaskStorage } from '../queue/task-record.ts';
import { settleLater } from './settlement.ts';

const LATEST_DAYS = 10;

/** Finds the attempt's row: by its reference, or as a matching row that no other payment accounts for. */
function rowInBooks(attempt: Attempt, others: Attempt[], rows: BookRow[]): BookRow | undefined {
  const day = localDate(new Date(attempt.pressedAt ?? attempt.at));
  const source = numbersIn(attempt.figures.source ?? '');
  const isOurAccount = ({ account }: BookRow): boolean =>
    source.length === 0 || numbersIn(account).length === 0 || sameParty(account, attempt.figures.source ?? '');
  const since = rows.filter((row) => (row.date ?? '') >= day && hasAmountOf(row, attempt) && isOurAccount(row));
  if (since.some((row) => isReversalOf(row, attempt))) return undefined;
  const ours = since.filter((row) => row.direction === attempt.proof);
  const referenced = ours.find((row) => hasReference(row, attempt.reference));
  if (referenced) return referenced;

  const like = ours.filter((row) => resembles(row, attempt) && daysBetween(day, row.date ?? day) <= LATEST_DAYS);
  const before = attempt.before?.rows;
  // With no history from before the attempt, a row of the same day may be an earlier payment.
  const earlier = before
    ? before.filter((row) => (row.date ?? day) >= day && hasAmountOf(row, attempt) && resembles(row, attempt))
    : like.filter(({ date }) => date === day);
  const rivals = others.filter((other) => other.status !== 'not-happened' && like.some((row) => resembles(row, other)));
  return like.length > earlier.length + rivals.length ? like[0] : undefined;
}

export async function settleFromBooks(storage: TaskStorage, chat: Chat, bookkeeper: Bookkeeper): Promise<void> {
  for (const { id, mode } of storage.store.tasks.inStates(['UNCONFIRMED'])) {
    const record = new TaskRecord(storage, id);
    const { attempt } = record;
    if (!attempt || !isMoney(attempt.proof)) continue;
    const pressedAt = attempt.pressedAt ?? attempt.at;
    const rows = await bookkeeper.rowsSince(mode, localDate(new Date(pressedAt)));
    const row = rowInBooks(
      attempt,
      otherAttempts(storage.store, record.task, pressedAt - LATEST_DAYS * DAY_MS).filter(
        (other) => other.status === 'open' || localDate(new Date(other.at)) >= localDate(new Date(pressedAt)),
      ),
      rows,
    );
    if (!row || record.task.state !== 'UNCONFIRMED') continue;
    const finding = {
      kind: 'shown',
      in: 'statement',
      reference: attempt.reference ?? row.reference,
      amount: row.amount,
    } as const;
    settleLater(record, chat, settle(attempt, { finding, at: Date.now(), waitMs: 0, shipped: false, earlier: [] }));
  }
}
