import { isDepositOrLoan, type Transaction } from '../../../shared/books/books.ts';
import { addDays } from '../../../shared/dates.ts';
import { minor } from '../../../shared/money.ts';
import { accountKey, type WorthKind } from '../../../shared/books/worth.ts';
import type { Holding } from '../ledger/book.ts';
import { AccountBalance } from './account-balance.ts';
import { Loan } from './loans.ts';
import type { Tracked } from './tracked.ts';

/** `rows` are a deposit's or a loan's own, oldest first. */
export async function trackAccount(holding: Holding, kind: WorthKind, rows: Transaction[]): Promise<Tracked> {
  const { id: accountId, name, owner, currency, inPlan, typedValues: values = [] } = holding.account;
  const balance = await AccountBalance.of(holding);
  const { since, latest } = balance;
  const account: Tracked = {
    head: { key: accountKey(accountId), name, kind, owner, from: 'account', accountId, currency },
    counted: inPlan,
    addedAt: holding.imports[0]?.at,
    since,
    on: (date) => {
      const valuation = balance.on(date);
      return valuation && latest && date > balance.until ? { ...valuation, asOf: latest.asOf } : valuation;
    },
    reflectsOn: kind === 'bank' ? (date) => balance.reflectsOn(date) : undefined,
    detail: () => ({ values }),
  };
  if (!isDepositOrLoan(holding.account)) return account;

  if (kind === 'loan') {
    const charged = rows.filter(({ category }) => category === 'loan-interest');
    const loan = new Loan({ known: (date) => balance.on(date), typed: values, since, charged });
    return {
      ...account,
      on: (date) => loan.on(date),
      terms: (date) => loan.terms(date),
      interestIn: (from, to) => loan.interestIn(from, to),
      detail: (today) => ({ values, loan: loan.outlook(today) }),
    };
  }

  const eve = addDays(since, -1);
  return {
    ...account,
    movements: rows
      .filter(({ category }) => category !== 'deposit-interest')
      .map(({ date, amountMinor }) => ({ date, amountMinor: minor(0 - amountMinor) })),
    statedWhole: [
      ...(balance.on(eve)?.valueMinor ? [eve] : []),
      ...(rows.length === 0 ? holding.imports.flatMap(({ closing }) => closing?.asOf ?? []) : []),
      ...values.map(({ date }) => date),
    ],
  };
}
