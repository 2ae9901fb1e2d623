// Lays FinPilot's own payments over those that the books expect, so that a schedule and the bill it pays count once.
import type { Account } from '../../../../shared/books/books.ts';
import { daysBetween } from '../../../../shared/dates.ts';
import type { ExpectedPayment } from '../../../../shared/books/forecast.ts';
import type { Currency } from '../../../../shared/money.ts';
import type { Mode } from '../../../../shared/banks/sites.ts';
import { mentions, sameParty } from '../../../../shared/text/names.ts';

/** A schedule this near to an expected payment is for it. */
const NEAR_DAYS = { yearly: 31, other: 15, same: 4 };
/** A sum sent to a person is their usual one if it is within this share of it. */
const LIKE_AMOUNT = 0.25;

export interface Party {
  payee: string;
  description: string;
  isCardBill: boolean;
}

export interface ExpectedFromSchedule extends ExpectedPayment {
  accountId: number;
  party: Party;
  /** The books have it already. It is kept so that a schedule for the same bill is known to be settled. */
  made?: true;
}

/** One date of a schedule, or a payment that FinPilot has made. */
export interface OwnPayment {
  state: 'scheduled' | 'paid';
  name: string;
  date: string;
  /** Absent when it is whatever is due. */
  amountMinor?: number;
  currency?: Currency;
  /** A bill is the same bill whatever its amount. Another sum to the same person is another matter. */
  isBill: boolean;
  /** It is one of two that pay one sum. */
  isPart: boolean;
  /** What names the account that it is paid from, the most exact first. */
  from: string[];
  isTo: (party: Party) => boolean;
}

/** Those from one date to another, both included. The assistant keeps them, and the shell hands them in. */
export type OwnPayments = (mode: Mode, from: string, to: string) => OwnPayment[];

export function withOwnPayments(
  expected: readonly ExpectedFromSchedule[],
  own: OwnPayment[],
  banks: Account[],
  main: number | undefined,
): { payments: ExpectedFromSchedule[]; unpriced: string[] } {
  /** How much of each expected payment they cover. */
  const covered = new Map<ExpectedFromSchedule, number>();
  const added: ExpectedFromSchedule[] = [];
  const unpriced = new Set<string>();
  const named = (name: string): number | undefined => {
    const fits = banks.filter((account) => sameParty(name, account.name) || mentions(account.name, name));
    return fits.length === 1 ? fits[0]?.id : undefined;
  };

  for (const payment of own.toSorted((a, b) => a.date.localeCompare(b.date))) {
    const { state: byFinPilot, name, date } = payment;
    const bill = billFor(payment, expected, covered);
    const accountId = bill?.accountId ?? payment.from.map(named).find((id) => id !== undefined) ?? main;
    const knownUntil = banks.find(({ id }) => id === accountId)?.balance?.asOf ?? '';
    if (accountId === undefined || (byFinPilot === 'paid' && date <= knownUntil)) continue;
    const rest = bill && Math.max(0, -bill.amountMinor - (covered.get(bill) ?? 0));
    const amount = payment.amountMinor ?? rest;
    if (bill) covered.set(bill, (covered.get(bill) ?? 0) + (amount ?? 0));
    if (bill?.made) continue;
    if (amount === undefined) unpriced.add(name);
    if (!amount) continue;

    const party = { payee: name, description: name, isCardBill: false };
    const estimated = payment.amountMinor === undefined && bill?.estimated !== false;
    const made = { name, kind: 'payment' as const, party, ...bill, accountId, date, estimated, byFinPilot };
    added.push({ ...made, amountMinor: -amount });
    const isPayee = ({ id, name }: Account): boolean =>
      id !== accountId && payment.isTo({ ...party, payee: name, description: name });
    const receiver = bill || payment.isBill ? undefined : banks.find(isPayee);
    if (receiver) added.push({ ...made, kind: 'transfer', accountId: receiver.id, amountMinor: amount });
  }
  const payments = [...expected.filter((each) => !each.made && !covered.has(each)), ...added];
  return { payments, unpriced: [...unpriced] };
}

/** The expected payment that one of FinPilot's own pays: the nearest in date of those that fit. */
function billFor(
  payment: OwnPayment,
  expected: readonly ExpectedFromSchedule[],
  covered: ReadonlyMap<ExpectedFromSchedule, number>,
): ExpectedFromSchedule | undefined {
  const { amountMinor, isBill, isPart, state } = payment;
  const apart = ({ date }: ExpectedFromSchedule): number => Math.abs(daysBetween(date, payment.date));
  const fits = (bill: ExpectedFromSchedule): boolean => {
    if (bill.amountMinor >= 0 || (covered.has(bill) && !isPart)) return false;
    if (apart(bill) > NEAR_DAYS[bill.kind === 'yearly' ? 'yearly' : 'other']) return false;
    // The first part of a sum, or a payment just made, is not settled by an earlier one.
    if (bill.made && (isPart || state === 'paid')) return false;
    const isSame = amountMinor === -bill.amountMinor && apart(bill) <= NEAR_DAYS.same;
    if (bill.made && !isBill && !isSame) return false;
    // A bank's narration may name an own account only by its number.
    if (bill.kind === 'transfer' && isSame) return true;
    const isLike =
      amountMinor === undefined || Math.abs(amountMinor + bill.amountMinor) <= LIKE_AMOUNT * -bill.amountMinor;
    return (isBill || isPart || isLike) && payment.isTo(bill.party);
  };
  return expected.filter(fits).sort((a, b) => apart(a) - apart(b))[0];
}
