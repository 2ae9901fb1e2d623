// The payments that the books lead one to expect in each bank account, and what goes out and comes in besides.
import type { Account, Transaction } from '../../../../shared/books/books.ts';
import { MONTHS_APART } from '../../../../shared/books/budget.ts';
import { addDays, addMonths, daysBetween } from '../../../../shared/dates.ts';
import type { AccountForecast, ExpectedPayment } from '../../../../shared/books/forecast.ts';
import { median, wholeRupees } from '../../../../shared/sums.ts';
import { hasLapsed, type Repeat } from '../../categories/recurring/recurring.ts';
import { activityOf } from '../../queries/activity.ts';
import { eachInSlices } from '../../slices.ts';
import { datesOf, nextAmount } from '../repeats.ts';
import type { BudgetStanding } from '../standing.ts';
import { cardDues, type CardCharge } from './card-dues.ts';
import type { ExpectedFromSchedule } from './schedules.ts';

/** Everyday spending is the median of the last `STRETCHES` periods of `STRETCH_DAYS` days each. */
const STRETCHES = 3;
export const STRETCH_DAYS = 30;
/** Two months, which is the least that shows what repeats. */
const LEAST_HISTORY_DAYS = 56;
/** How far back rows are read: for everyday spending, and for how each card is paid. */
const RECENT_DAYS = 190;

export interface Expectations {
  /** Each repeat's latest payment is here too, marked as `made`. */
  payments: ExpectedFromSchedule[];
  /** For the accounts that have enough history. */
  everyday: Map<number, AccountForecast['everyday']>;
  /** The bank account that pays the most. */
  main: number | undefined;
}

/** `accounts` are those in the plan, in the books' currency. Payments run from each one's last balance to `until`. */
export async function expectationsOf(
  standing: BudgetStanding,
  accounts: Account[],
  until: string,
): Promise<Expectations> {
  const { rows, repeats, repeatOf, seenUntil } = await activityOf(standing.snapshot);
  const { yearly, usual, today } = standing;
  const banks = new Map(accounts.filter(({ kind }) => kind === 'bank').map((account) => [account.id, account]));
  const knownUntil = (id: number): string => banks.get(id)?.balance?.asOf ?? seenUntil.get(id) ?? today;

  const since = addDays(rows[0]?.date ?? today, -RECENT_DAYS);
  const recent: Transaction[] = [];
  const paidOut = new Map([...banks.keys()].map((id) => [id, 0]));
  await eachInSlices(rows, (row) => {
    // Cash that was typed in left the bank when it was withdrawn.
    if (row.date < since || row.cash) return;
    recent.push(row);
    const paid = paidOut.get(row.accountId);
    if (paid !== undefined && row.amountMinor < 0) paidOut.set(row.accountId, paid - row.amountMinor);
  });
  const main = [...paidOut].sort(([, a], [, b]) => b - a)[0]?.[0];

  const payments: ExpectedFromSchedule[] = [];
  const charges: CardCharge[] = [];
  for (const { name, amountMinor, every, due, accountId, lastPaid, source } of yearly.bills) {
    const isOnCard = accounts.some(({ id, kind }) => id === accountId && kind === 'card');
    const payer = isOnCard || banks.has(accountId ?? 0) ? accountId : main;
    if (payer === null || payer === undefined) continue;
    for (let after = 0; addMonths(due, after) <= until; after += MONTHS_APART[every]) {
      const date = addMonths(due, after);
      const party = { payee: lastPaid?.merchant ?? name, description: name, isCardBill: false };
      const estimated = source === 'detected' || source === 'guessed';
      if (isOnCard) charges.push({ cardId: payer, date, amountMinor });
      else payments.push({ accountId: payer, date, name, kind: 'yearly', amountMinor: -amountMinor, estimated, party });
    }
  }

  const cards = await cardDues(accounts, recent, charges, { main, knownUntil, until });
  payments.push(...cards.payments);

  for (const repeat of repeats) {
    const { row } = repeat.last;
    if (!banks.has(row.accountId) || row.cash || hasLapsed(repeat, knownUntil(row.accountId), seenUntil)) continue;
    // Yearly bills and cards are counted above. A yearly bonus is not to be relied on.
    if (repeat.period.months > (row.amountMinor > 0 || repeat.kind === 'transfer' ? 3 : 1)) continue;
    if (repeat.category === 'card-bill' && cards.replaces(row)) continue;
    payments.push(...comingOf(repeat, knownUntil(row.accountId), until));
  }

  const isExplained = (row: Transaction): boolean =>
    repeatOf.has(row) || yearly.payments.has(row) || usual.oneOffs.has(row) || cards.paidBy.has(row);
  const everyday: Expectations['everyday'] = new Map();
  for (const account of banks.values()) {
    const found = await everydayIn(account, recent, isExplained);
    if (found) everyday.set(account.id, found);
  }
  return { payments, everyday, main };
}

function kindOf({ kind, category, last }: Repeat): ExpectedPayment['kind'] {
  if (kind === 'transfer') return kind;
  if (last.row.amountMinor > 0) return 'income';
  if (category === 'card-bill') return 'card';
  return kind === 'sip' ? 'saving' : 'bill';
}

function comingOf(repeat: Repeat, knownUntil: string, until: string): ExpectedFromSchedule[] {
  const { accountId, merchant, description, amountMinor, date } = repeat.last.row;
  const payment = {
    accountId,
    name: merchant,
    kind: kindOf(repeat),
    amountMinor: Math.sign(amountMinor) * nextAmount(repeat),
    estimated: repeat.payments.slice(-3).some(({ amount }) => amount !== repeat.last.amount),
    party: { payee: merchant, description, isCardBill: repeat.category === 'card-bill' },
  };
  // One that is a few days late is still to come.
  const dates = datesOf(repeat, addDays(knownUntil, -repeat.period.slack), until);
  return [{ ...payment, date, made: true }, ...dates.map((due) => ({ ...payment, date: due }))];
}

/** Unscheduled money out and in, for 30 days. Money in is the lowest seen, so that luck cannot hide a shortfall. */
async function everydayIn(
  { id, covered }: Account,
  recent: Transaction[],
  isExplained: (row: Transaction) => boolean,
): Promise<AccountForecast['everyday'] | undefined> {
  const latest = covered.findLast(({ from, to }) => daysBetween(from, to) + 1 >= LEAST_HISTORY_DAYS);
  if (!latest) return undefined;
  const known = daysBetween(latest.from, latest.to) + 1;
  const length = Math.min(STRETCH_DAYS, Math.floor(known / 2));
  const stretches = Array.from({ length: Math.min(STRETCHES, Math.floor(known / length)) }, () => ({ out: 0, in: 0 }));
  await eachInSlices(recent, (row) => {
    if (row.accountId !== id || isExplained(row)) return;
    const stretch = stretches[Math.floor(daysBetween(row.date, latest.to) / length)];
    const amount = row.amountMinor - (row.itemisedMinor ?? 0);
    if (stretch) stretch[amount < 0 ? 'out' : 'in'] += Math.abs(amount);
  });
  const scaled = (amount: number): number => wholeRupees((amount * STRETCH_DAYS) / length);
  return {
    outMinor: scaled(median(stretches.map((stretch) => stretch.out))),
    inMinor: scaled(Math.min(...stretches.map((stretch) => stretch.in))),
  };
}
