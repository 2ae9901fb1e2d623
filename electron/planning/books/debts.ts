import { TIMES_A_YEAR, type Account, type Overview, type Transaction } from '../../../shared/books.ts';
import { MAX_DEBTS, type DebtKind, type DraftDebt } from '../../../shared/plan/inputs.ts';
import { numbersIn, sameParty } from '../../../shared/text/names.ts';
import { owedOn } from './paid-in-full.ts';

const MAX_NAME_LENGTH = 80;
const LOAN_WORDS: [DebtKind, RegExp][] = [
  ['home', /\b(home|housing|mortgage)\b/i],
  ['education', /\b(education|edu|student)\b/i],
  ['vehicle', /\b(car|auto loan|vehicle|bike|two.wheeler)\b/i],
  ['personal', /\bpersonal\b/i],
];

/** Cards on which something is owed, and loans that are paid by instalments. `lastMonth` is the latest whole month's rows. */
export function debtsIn(overview: Overview, accounts: Account[], lastMonth: Transaction[]): DraftDebt[] {
  const cards = accounts.flatMap((account): DraftDebt[] => {
    const { kind, name, due } = account;
    const balanceMinor = owedOn(account);
    return kind === 'card' && balanceMinor > 0
      ? [{ name, kind, balanceMinor, aprPercent: null, minimumMinor: due?.minimumMinor ?? null }]
      : [];
  });
  const recurring = overview.recurring.filter(({ kind }) => kind === 'emi' && overview.currency === 'INR');
  const paid = lastMonth.filter(({ category, amountMinor }) => category === 'loans' && amountMinor < 0);
  // A month or two of statements show no rhythm yet, and EMIs are left out of the essentials.
  const instalments = [
    ...recurring.map(({ merchant, amountMinor, every }) => ({
      merchant,
      minimumMinor: Math.round((amountMinor * TIMES_A_YEAR[every]) / 12),
    })),
    ...[...Map.groupBy(paid, ({ merchant }) => merchant)]
      .filter(([merchant]) => !recurring.some((each) => each.merchant === merchant))
      .map(([merchant, rows]) => ({ merchant, minimumMinor: rows.reduce((sum, row) => sum - row.amountMinor, 0) })),
  ];
  const loans = instalments.map(({ merchant, minimumMinor }): DraftDebt => {
    const said = `${merchant} ${paid.find((row) => row.merchant === merchant)?.description ?? ''}`;
    const kind = LOAN_WORDS.find(([, words]) => words.test(said))?.[0] ?? 'other';
    return { name: merchant.slice(0, MAX_NAME_LENGTH), kind, balanceMinor: null, aprPercent: null, minimumMinor };
  });
  return [...cards, ...loans];
}

const isCard = ({ kind }: DraftDebt): boolean => kind === 'card';
const namedAlike = (own: DraftDebt, found: DraftDebt): boolean =>
  [own.name, own.payee].some((name) => name !== undefined && sameParty(name, found.name));
const sameInstalment = (own: DraftDebt, found: DraftDebt): boolean =>
  found.minimumMinor !== null && own.minimumMinor === found.minimumMinor;

/** Signs that a debt in the plan is one in the books, the surest first. The user may have given it a name of their own. */
const SIGNS: ((own: DraftDebt, found: DraftDebt) => boolean)[] = [
  (own, found) => namedAlike(own, found) && sameInstalment(own, found),
  namedAlike,
  sameInstalment,
  (own, found) => own.kind === found.kind && own.kind !== 'other' && numbersIn(own.payee ?? own.name).length === 0,
];

/** Adds the debts that are new, and fills the gaps of the rest. With `refresh`, the figures in the plan are not the user's. */
export function withDebts(own: DraftDebt[], found: DraftDebt[], { refresh }: { refresh: boolean }): DraftDebt[] {
  const unclaimed = [...found];
  const twins = new Map<DraftDebt, DraftDebt>();
  for (const sign of SIGNS) {
    for (const debt of own.filter((each) => !twins.has(each))) {
      const twin = unclaimed.find((other) => isCard(debt) === isCard(other) && sign(debt, other));
      if (twin) twins.set(debt, unclaimed.splice(unclaimed.indexOf(twin), 1)[0] ?? twin);
    }
  }
  const merged = own.map((debt) => {
    const twin = twins.get(debt) ?? debt;
    const [first, second] = refresh ? [twin, debt] : [debt, twin];
    return {
      ...debt,
      balanceMinor: first.balanceMinor ?? second.balanceMinor,
      minimumMinor: first.minimumMinor ?? second.minimumMinor,
    };
  });
  return [...merged, ...unclaimed].slice(0, MAX_DEBTS);
}
