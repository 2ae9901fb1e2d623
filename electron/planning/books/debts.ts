// The cards that carry a balance and the loans that are being repaid, with what the books know of each.
import type { Transaction } from '../../../shared/books/books.ts';
import { LOAN_REPAYMENT } from '../../../shared/books/categories.ts';
import { addDays, daysBetween } from '../../../shared/dates.ts';
import type { DebtKind, DraftDebt } from '../../../shared/plan/inputs.ts';
import { sumAmounts, wholeRupees } from '../../../shared/sums.ts';
import { sameName } from '../../../shared/text/names.ts';
import type { WorthItem } from '../../../shared/books/worth.ts';
import type { HouseholdAccount, HouseholdRecords } from '../../books/queries/household.ts';
import { lonePayments, monthlyOf } from './commitments.ts';
import { inMonths, isNear, namedApart, says, speaksOf } from './rows.ts';

/** A month's bill and the time to pay it: the longest that a purchase stays free of interest. */
const FREE_DAYS = 52;
/** A card that still carries a balance is charged interest again within so many days. */
const CYCLE_DAYS = 31;
/** Enough of a loan's latest repayments to tell its EMI from a prepayment. */
const REPAYMENTS_READ = 6;
const LATE_EMI_DAYS = 15;
const EMI_DRIFT = 0.05;
/** A card's stated rate up to this is for a month. */
const MOST_MONTHLY_PERCENT = 5;
const MOST_PERCENT = 60;
const LOAN_KINDS = ['home', 'education', 'vehicle', 'personal'] as const;

export interface FoundDebt {
  key: string;
  given: DraftDebt;
  /** The last day of the statements that show its payments, or the date of its balance. */
  until: string;
  /** A card's own rows, or the bank's payments to a loan that has no balance. Newest first. */
  rows: Transaction[];
  /** Those of a loan's rows that are no EMI. */
  prepayments: Transaction[];
}

export interface Cards {
  owing: HouseholdAccount[];
  paidInFull: HouseholdAccount[];
}

const kindIn = (text: string): DebtKind => LOAN_KINDS.find((kind) => speaksOf(text, kind)) ?? 'other';

/** Null if neither a statement nor the user has given a balance. */
export function owedOn({ balance, due }: HouseholdAccount): number | null {
  return balance ? 0 - balance.minor : (due?.totalMinor ?? null);
}

function carriesBalance(card: HouseholdAccount, records: HouseholdRecords): boolean {
  const owedMinor = owedOn(card);
  if (owedMinor !== null && owedMinor <= 0) return false;
  const rows = records.rows.filter(({ accountId }) => accountId === card.id);
  const charged = rows.find((row) => row.amountMinor < 0 && (records.cardInterest.has(row) || says(row, 'lateness')));
  if (charged && daysBetween(charged.date, card.until) < CYCLE_DAYS + Number(charged.date.endsWith('-31'))) return true;
  if (owedMinor === null) return false;
  // With no rows to show otherwise, what is owed may be a debt.
  const since = addDays(card.balance?.asOf ?? card.until, -FREE_DAYS);
  const recent = rows.filter(({ date }) => date >= since);
  const isPaid = recent.some(({ category, amountMinor }) => category === 'card-bill' && amountMinor > 0);
  return !isPaid || owedMinor > 0 - sumAmounts(recent.filter(({ amountMinor }) => amountMinor < 0));
}

export function cardsIn(records: HouseholdRecords): Cards {
  const cards = records.accounts.filter(({ kind }) => kind === 'card');
  const owing = cards.filter((card) => carriesBalance(card, records));
  return { owing, paidInFull: cards.filter((card) => !owing.includes(card)) };
}

/** As the latest charge of interest states it, as in "FINANCE CHARGES @ 3.75%". */
function statedApr(interest: Transaction[]): number | null {
  const charge = interest.find(({ description }) => !/gst/i.test(description));
  const percent = Number(/(?<![\d.])(\d{1,2}(?:\.\d{1,2})?) ?%/.exec(charge?.description ?? '')?.[1] ?? 0);
  if (percent === 0 || percent > MOST_PERCENT) return null;
  return percent <= MOST_MONTHLY_PERCENT ? Math.round(percent * 1200) / 100 : percent;
}

function cardDebt(card: HouseholdAccount, records: HouseholdRecords, spent: Transaction[], all: string[]): FoundDebt {
  const rows = records.rows.filter(({ accountId }) => accountId === card.id);
  // A file with no stated period may lack a month's first or last days.
  const months = all.filter((month) =>
    card.covered.some(({ from, to }) => from <= `${month}-05` && to >= `${month}-25`),
  );
  const bought = inMonths(spent, months).filter(({ accountId }) => accountId === card.id);
  const given: DraftDebt = {
    name: card.name,
    kind: 'card',
    balanceMinor: owedOn(card),
    aprPercent: statedApr(rows.filter((row) => records.cardInterest.has(row))),
    minimumMinor: card.due?.minimumMinor ?? null,
  };
  if (months.length > 0) given.purchasesMinor = Math.max(0, wholeRupees(-sumAmounts(bought) / months.length));
  const until = [card.until, card.balance?.asOf ?? ''].sort().at(-1) ?? '';
  return { key: `account:${card.id}`, given, until, rows, prepayments: [] };
}

/** The latest sum that was paid more than once, or else the least. */
function instalmentOf({ monthlyMinor, accountId }: WorthItem, records: HouseholdRecords): number | null {
  const sums = records.loanRows
    .filter((row) => row.accountId === accountId && row.merchant === LOAN_REPAYMENT)
    .slice(0, REPAYMENTS_READ)
    .map(({ amountMinor }) => amountMinor);
  const shown = sums.find((sum, at) => sums.includes(sum, at + 1)) ?? (sums.length > 0 ? Math.min(...sums) : null);
  return monthlyMinor ?? shown;
}

/** The loans that are known only by the EMIs that a bank pays. */
function emisIn(records: HouseholdRecords): FoundDebt[] {
  const series = records.running.filter(({ kind }) => kind === 'emi');
  // A month or two of statements show no rhythm yet, and EMIs are left out of the essentials.
  const lone = lonePayments(
    records,
    (row) => row.category === 'loans' && !series.some(({ last }) => last.row.merchant === row.merchant),
  );
  const emis = [
    ...series.map((repeat) => ({
      row: repeat.last.row,
      paid: repeat.payments.map(({ row }) => row),
      minimumMinor: monthlyOf(repeat),
    })),
    ...lone.map((row) => ({ row, paid: [row], minimumMinor: 0 - row.amountMinor })),
  ].sort((a, b) => b.minimumMinor - a.minimumMinor);
  return emis.map(({ row: { merchant, description, accountId, date }, paid, minimumMinor }) => {
    const isOnly = emis.filter(({ row }) => row.merchant === merchant).length === 1;
    const prepayments = records.rows.filter(
      (row) => isOnly && row.category === 'loans' && row.merchant === merchant && !paid.includes(row),
    );
    return {
      key: isOnly ? `emi:${merchant}` : `emi:${merchant}:${minimumMinor}`,
      given: {
        name: merchant,
        kind: kindIn(`${merchant} ${description}`),
        balanceMinor: null,
        aprPercent: null,
        minimumMinor,
      },
      until: records.accounts.find(({ id }) => id === accountId)?.until ?? date,
      rows: [...paid, ...prepayments].sort((a, b) => b.date.localeCompare(a.date)),
      prepayments,
    };
  });
}

/** Signs that an EMI is a loan's, the surest first. An EMI moves with the rate, and the loan's figures may be older. */
const PAYS: ((emi: DraftDebt, loan: DraftDebt) => boolean)[] = [
  (emi, loan) => emi.minimumMinor === loan.minimumMinor,
  (emi, loan) => isNear(emi.minimumMinor ?? 0, loan.minimumMinor ?? 0, EMI_DRIFT),
  (emi, loan) => sameName(emi.name, loan.name) || (emi.kind === loan.kind && emi.kind !== 'other'),
];

/** A loan in Net worth and the EMI that the bank pays to it are one debt. */
function loansIn(records: HouseholdRecords): FoundDebt[] {
  const isLoan = ({ kind, from, valueMinor }: WorthItem): boolean =>
    (kind === 'loan' || (from === 'typed' && (kind === 'card' || kind === 'borrowed'))) && (valueMinor ?? -1) < 0;
  const loans = [...records.worth.filter(isLoan), ...records.repaid].map((item) => {
    const given: DraftDebt = {
      name: item.name,
      kind: item.kind === 'card' ? 'card' : kindIn(item.name),
      balanceMinor: item.valueMinor === null ? null : 0 - item.valueMinor,
      aprPercent: item.ratePercent ?? null,
      minimumMinor: instalmentOf(item, records),
    };
    const debt: FoundDebt = { key: item.key, given, until: item.asOf ?? '', rows: [], prepayments: [] };
    return { item, debt };
  });
  const emis = emisIn(records);
  const unpaid = new Set(loans.filter(({ item }) => item.kind === 'loan'));
  const isLastPair = (_: DraftDebt, loan: DraftDebt): boolean =>
    emis.length === 1 && unpaid.size === 1 && loan.minimumMinor === null;
  for (const sign of [...PAYS, isLastPair]) {
    for (const loan of unpaid) {
      const { given } = loan.debt;
      const isRepaid = records.repaid.includes(loan.item);
      // A repaid loan matches only an EMI of exactly its amount, paid by its end date: a later one may be a new loan's.
      const wasItsOwn = ({ rows }: FoundDebt): boolean =>
        sign === PAYS[0] && (!loan.item.endsOn || (rows[0]?.date ?? '') <= addDays(loan.item.endsOn, LATE_EMI_DAYS));
      const emi = emis.find((each) => sign(each.given, given) && (!isRepaid || wasItsOwn(each)));
      if (!emi) continue;
      emis.splice(emis.indexOf(emi), 1);
      unpaid.delete(loan);
      const kind = given.kind === 'other' ? emi.given.kind : given.kind;
      const { key, until } = given.balanceMinor === null ? { ...emi, key: loan.debt.key } : loan.debt;
      loan.debt = { ...emi, key, until, given: { ...given, kind, minimumMinor: emi.given.minimumMinor } };
    }
  }
  return [...loans.filter(({ item }) => !records.repaid.includes(item)).map(({ debt }) => debt), ...emis];
}

/** `spent` are the rows that the plan counts as spending, in `months`. */
export function debtsIn(records: HouseholdRecords, cards: Cards, spent: Transaction[], months: string[]): FoundDebt[] {
  const found = [...cards.owing.map((card) => cardDebt(card, records, spent, months)), ...loansIn(records)];
  const named = namedApart(found.map(({ given }) => given));
  return found.map((debt, at) => ({ ...debt, given: named[at] ?? debt.given }));
}
