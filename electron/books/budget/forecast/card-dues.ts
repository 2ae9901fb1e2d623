// What each credit card will take from the bank account that pays it. Its charges reach the bank only in this way.
import type { Account, Transaction } from '../../../../shared/books/books.ts';
import { addDays, addMonths, daysBetween } from '../../../../shared/dates.ts';
import { median, sum, sumAmounts, wholeRupees } from '../../../../shared/sums.ts';
import { numbersIn } from '../../../../shared/text/names.ts';
import { dateOfDay, dayOf } from '../../categories/days.ts';
import { MONTHLY, scheduleOf } from '../../categories/recurring/schedule.ts';
import { groupInSlices } from '../../slices.ts';
import type { ExpectedFromSchedule } from './schedules.ts';

/** A card shows a payment within this many days. */
const POSTING_DAYS = 5;
/** A bill falls due about this long after the last charge on it. */
const GRACE_DAYS = 20;
/** A card that has not been paid for this long is no longer used. */
const UNUSED_DAYS = 75;
/** Only the latest payments are paired with the cards'. */
const MAX_PAYMENTS = 200;

/** A yearly bill that a card will pay. */
export interface CardCharge {
  cardId: number;
  date: string;
  amountMinor: number;
}

interface Span {
  /** The account that pays a card which the books have never seen paid. */
  main: number | undefined;
  knownUntil: (accountId: number) => string;
  until: string;
}

interface CardDues {
  payments: ExpectedFromSchedule[];
  /** The banks' rows that paid these cards. */
  paidBy: Set<Transaction>;
  /** Whether a repeating card bill that ends with this row is one of these cards'. */
  replaces: (row: Transaction) => boolean;
}

/** `recent` is newest first. */
export async function cardDues(
  accounts: Account[],
  recent: Transaction[],
  charges: CardCharge[],
  span: Span,
): Promise<CardDues> {
  const cards = accounts.filter(({ kind }) => kind === 'card');
  const byAccount = await groupInSlices(recent, ({ accountId }) => accountId);
  const billRows = ({ id }: Account): Transaction[] =>
    (byAccount.get(id) ?? []).filter(({ category }) => category === 'card-bill').slice(0, MAX_PAYMENTS);
  const credits = cards.flatMap(billRows).filter(({ amountMinor }) => amountMinor > 0);
  const debits = accounts
    .filter(({ kind }) => kind === 'bank')
    .flatMap(billRows)
    .filter(({ amountMinor }) => amountMinor < 0);
  const cardOf = ({ amountMinor, date, description }: Transaction): number | undefined =>
    credits.find((row) => row.amountMinor === 0 - amountMinor && Math.abs(daysBetween(date, row.date)) <= POSTING_DAYS)
      ?.accountId ??
    cards.find(({ name }) => numbersIn(name).some((number) => description.includes(number)))?.id ??
    (cards.length === 1 ? cards[0]?.id : undefined);
  const byCard = Map.groupBy(
    debits.sort((a, b) => a.date.localeCompare(b.date)),
    cardOf,
  );

  const paidBy = new Set(cards.flatMap(({ id }) => byCard.get(id) ?? []));
  const payments = cards.flatMap((card) => {
    const paid = byCard.get(card.id) ?? [];
    // It is paid from an account that is not in the books.
    if (paid.length === 0 && credits.some(({ accountId }) => accountId === card.id)) return [];
    const coming = charges.filter(({ cardId }) => cardId === card.id);
    return duesOf(card, paid, byAccount.get(card.id) ?? [], coming, span);
  });
  return {
    payments,
    paidBy,
    // Before a card's statements begin, its bills are a repeat of their own, which the card then takes over.
    replaces: (last) =>
      paidBy.has(last) ||
      paidBy.values().some(({ merchant, date }) => merchant === last.merchant && date > addDays(last.date, GRACE_DAYS)),
  };
}

/** `paid` is oldest first. */
function duesOf(
  card: Account,
  paid: Transaction[],
  rows: Transaction[],
  charges: CardCharge[],
  span: Span,
): ExpectedFromSchedule[] {
  const last = paid.at(-1);
  const accountId = last?.accountId ?? span.main;
  if (accountId === undefined) return [];
  const knownUntil = span.knownUntil(accountId);
  const from = addDays(knownUntil, -MONTHLY.slack);
  const months = [...Map.groupBy(paid, ({ date }) => date.slice(0, 7)).values()];
  const usual = median(months.slice(-3).map((own) => -sumAmounts(own)));

  const { due } = card;
  let dateAfter: (count: number) => string;
  if (due && daysBetween(due.date, knownUntil) <= UNUSED_DAYS) dateAfter = (count) => addMonths(due.date, count);
  else if (last && daysBetween(last.date, knownUntil) <= UNUSED_DAYS) {
    const dueOn = scheduleOf(
      months.flatMap((own) => own.slice(-1).map(({ date }) => dayOf(date))),
      MONTHLY,
    );
    dateAfter = (count) => dateOfDay(dueOn(count + 1));
  } else return [];

  const party = { payee: card.name, description: card.name, isCardBill: true };
  const bill = { accountId, name: card.name, kind: 'card' as const, party };
  const dues: ExpectedFromSchedule[] = last
    ? [{ ...bill, date: last.date, amountMinor: last.amountMinor, estimated: false, made: true }]
    : [];
  for (let count = 0; dateAfter(count) <= span.until; count++) {
    const date = dateAfter(count);
    if (date < from || (last && daysBetween(last.date, date) <= GRACE_DAYS)) continue;
    const [opens, closes] = [addDays(addMonths(date, -1), -GRACE_DAYS), addDays(date, -GRACE_DAYS)];
    const isBilled = (row: { date: string }): boolean => row.date > opens && row.date <= closes;
    const charged = -sum(
      rows.filter((row) => isBilled(row) && row.category !== 'card-bill').map((row) => row.amountMinor),
    );
    const estimate = Math.max(usual, charged) + sum(charges.filter(isBilled).map(({ amountMinor }) => amountMinor));
    const estimated = date !== due?.date;
    const amount = estimated ? wholeRupees(estimate) : due.totalMinor;
    if (amount > 0) dues.push({ ...bill, date, amountMinor: -amount, estimated });
  }
  return dues;
}
