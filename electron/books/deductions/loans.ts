// A year's EMIs on home and education loans, each parted into interest and principal.
import type { Days, Transaction } from '../../../shared/books/books.ts';
import { LOAN_REPAYMENT } from '../../../shared/books/categories.ts';
import { addDays, dayOfMonth, lastDayOf, monthsBetween } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { DraftDebt } from '../../../shared/plan/inputs.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import type { ProposedClaim } from '../../../shared/plan/tax-sheets.ts';
import type { WorthItem } from '../../../shared/books/worth.ts';
import { wholeRupees } from '../../../shared/sums.ts';
import { amortise } from '../worth/loans.ts';
import type { Worth } from '../worth/net-worth.ts';
import { mentions } from './words.ts';

/** A payment this near a loan's EMI, as a share of it, is taken to be that EMI. */
const NEAR = 0.02;

/** The plan's debts, as they stood on its date. */
export interface PlanDebts {
  asOf: string;
  debts: DraftDebt[];
}

type Row = ProposedClaim['rows'][number];
type Purpose = 'home' | 'education';

export interface LoanYear {
  /** The key of its item in net worth, or its name in the plan. */
  id: string;
  name: string;
  purpose: Purpose;
  /** The account whose statements show it, and else the loan's owner. */
  source: { accountId: number } | { owner: string };
  interest: Row[];
  principal: Row[];
  caveat: string;
}

interface Terms {
  owedMinor: number;
  asOf: string;
  ratePercent: number;
  emiMinor: number;
}

function purposeOf(name: string): Purpose | undefined {
  if (mentions(name, 'educationLoan')) return 'education';
  return mentions(name, 'homeLoan') && !mentions(name, 'notHomeLoan') ? 'home' : undefined;
}

/** The interest in the EMI of `date`. The known balance is stepped back or forward by months to just before it. */
function interestInEmi(date: string, { owedMinor, asOf, ratePercent, emiMinor }: Terms): number {
  const rate = ratePercent / 1200;
  const paidThatMonth = dayOfMonth(asOf, 0, Number(date.slice(8))) <= asOf;
  const back = monthsBetween(date, asOf) + Number(paidThatMonth);
  let owed = owedMinor;
  for (let month = 0; month < back; month++) owed = (owed + emiMinor) / (1 + rate);
  for (let month = 0; month > back; month--) owed = Math.max(0, owed * (1 + rate) - emiMinor);
  return wholeRupees(owed * rate);
}

function parted(emis: Row[], terms: Terms): Pick<LoanYear, 'interest' | 'principal' | 'caveat'> {
  const interestOf = ({ date, amountMinor }: Row): number => Math.min(amountMinor, interestInEmi(date, terms));
  return {
    interest: emis.map((emi) => ({ ...emi, amountMinor: interestOf(emi) })),
    principal: emis.map((emi) => ({ ...emi, amountMinor: emi.amountMinor - interestOf(emi) })),
    caveat: t`Worked out from EMIs of ${rupees(terms.emiMinor)} and a balance of ${rupees(terms.owedMinor)} at ${terms.ratePercent}%. The lender’s certificate has the exact figure.`,
  };
}

function evidence({ date, description }: Transaction, amountMinor: number): Row {
  return { date, text: description, amountMinor };
}

/** From the loan's own statement: what was repaid beyond its interest and charges is principal. */
function stated(own: Transaction[]): Pick<LoanYear, 'interest' | 'principal' | 'caveat'> {
  const named = (...names: string[]): Transaction[] =>
    own.filter(({ merchant, originalMerchant = merchant }) => names.includes(originalMerchant));
  return {
    interest: named('Loan interest').map((row) => evidence(row, 0 - row.amountMinor)),
    principal: named(LOAN_REPAYMENT, 'Repayment returned', 'Loan interest', 'Loan charges').map((row) =>
      evidence(row, row.amountMinor),
    ),
    caveat: t`From the loan’s statement. The lender’s certificate has the exact figure.`,
  };
}

/** `rows` are the year's, oldest first. `unplaced` are the EMIs that no known loan accounts for. */
export async function loanYears(
  worth: Worth,
  mode: Mode,
  { from, to }: Days,
  rows: Transaction[],
  plan: PlanDebts | undefined,
): Promise<{ loans: LoanYear[]; unplaced: Transaction[] }> {
  const unplaced = new Set(rows.filter(({ category, amountMinor }) => category === 'loans' && amountMinor < 0));
  const take = (emiMinor: number): Transaction[] => {
    const near = [...unplaced].filter(({ amountMinor }) => Math.abs(amountMinor + emiMinor) <= NEAR * emiMinor);
    // One a month, so that an EMI that bounced and was paid again, or a second loan's, is not counted.
    const emis = [...new Map(near.map((row) => [row.date.slice(0, 7), row])).values()];
    for (const emi of emis) unplaced.delete(emi);
    return emis;
  };
  const paid = (emis: Transaction[]): Row[] => emis.map((emi) => evidence(emi, 0 - emi.amountMinor));
  /** What the loan owed at the start of that day. */
  const owedBefore = async ({ key }: WorthItem, date: string): Promise<number> =>
    0 - ((await worth.detail(mode, key, addDays(date, -1))).item.valueMinor ?? 0);

  /** For a loan whose EMIs are in no statement: those of its schedule, until it was repaid. */
  const scheduled = async (item: WorthItem): Promise<Row[]> => {
    const { loan, asset } = await worth.detail(mode, item.key, to);
    if (!loan) return [];
    // A new loan's first EMI is in the month after it was paid out.
    const after = asset?.isNew ? lastDayOf(loan.since) : loan.since;
    const dates = Array.from({ length: 12 }, (_, month) => dayOfMonth(from, month, loan.terms.emiDay));
    const emis: Row[] = [];
    for (const date of dates.filter((each) => each > after && each <= to)) {
      const [emi] = amortise(await owedBefore(item, date), addDays(date, -1), loan.terms);
      if (emi)
        emis.push({ date, text: t`EMI by the loan’s schedule`, amountMinor: emi.interestMinor + emi.principalMinor });
    }
    return emis;
  };

  const loans: LoanYear[] = [];
  for (const { item } of await worth.loanInterest(mode, { from, to })) {
    const { key: id, name, owner, accountId, valueMinor, ratePercent, monthlyMinor: emiMinor } = item;
    const planned = plan?.debts.find((debt) => debt.name === name)?.kind;
    const purpose = planned === 'home' || planned === 'education' ? planned : purposeOf(name);
    const own = rows.filter((row) => row.accountId === accountId);
    const emis = take(emiMinor ?? own.findLast(({ merchant }) => merchant === LOAN_REPAYMENT)?.amountMinor ?? 0);
    if (!purpose || item.currency !== 'INR') continue;
    if (accountId !== undefined && own.some(({ category }) => category === 'loan-interest'))
      loans.push({ id, name, purpose, source: { accountId }, ...stated(own) });
    else if (valueMinor !== null && ratePercent !== undefined && emiMinor !== undefined) {
      const source = emis[0] ? { accountId: emis[0].accountId } : { owner };
      const payments = emis[0] ? paid(emis) : await scheduled(item);
      // Working back from a balance of nothing would assume EMIs after the last one, and overstate the interest.
      const last = valueMinor === 0 ? payments.at(-1) : undefined;
      const balance = last
        ? { owedMinor: await owedBefore(item, last.date), asOf: addDays(last.date, -1) }
        : { owedMinor: 0 - valueMinor, asOf: to };
      loans.push({ id, name, purpose, source, ...parted(payments, { ...balance, ratePercent, emiMinor }) });
    }
  }
  for (const { name, kind, balanceMinor, aprPercent, minimumMinor } of plan?.debts ?? []) {
    if (!plan || kind === 'card' || !balanceMinor || aprPercent === null || !minimumMinor) continue;
    const emis = take(minimumMinor);
    if (!emis[0] || (kind !== 'home' && kind !== 'education') || loans.some((loan) => loan.name === name)) continue;
    const terms = { owedMinor: balanceMinor, asOf: plan.asOf, ratePercent: aprPercent, emiMinor: minimumMinor };
    loans.push({
      id: name,
      name,
      purpose: kind,
      source: { accountId: emis[0].accountId },
      ...parted(paid(emis), terms),
    });
  }
  return { loans, unplaced: [...unplaced] };
}
