// What the user typed in: a value on each of some dates, or a deposit's or a loan's terms.
import type { Transaction } from '../../../shared/books/books.ts';
import { minor } from '../../../shared/money.ts';
import { WORTH_KINDS, type DepositTerms } from '../../../shared/books/worth.ts';
import { sumAmounts } from '../../../shared/sums.ts';
import type { StoredAsset } from '../../store/tables/worth.ts';
import { depositPayments, depositValue } from './deposits.ts';
import { Loan } from './loans.ts';
import type { BankPayments } from './payments.ts';
import { byDate, lastUpTo, RunningTotal, type Performance, type Tracked, type Valuation } from './tracked.ts';

type Behaviour = Omit<Tracked, 'head' | 'counted'>;

export function trackAsset(asset: StoredAsset, payments: BankPayments): Tracked {
  const { id, name, kind, owner, currency, counted, deposit } = asset;
  const behaviour =
    deposit && (kind === 'fd' || kind === 'rd')
      ? asDeposit(asset, kind, deposit, payments)
      : kind === 'loan'
        ? asLoan(asset)
        : asValues(asset, payments.takePaidTo(asset.payees));
  const { closedOn } = asset;
  return {
    ...behaviour,
    head: { key: `typed:${id}`, name, kind, owner, from: 'typed', currency },
    counted,
    addedAt: asset.addedAt,
    on: (date) => (closedOn && date >= closedOn && !deposit ? nothing(closedOn) : behaviour.on(date)),
    performance: closedOn ? undefined : behaviour.performance,
    detail: (today) => ({ asset, values: asset.values, ...behaviour.detail(today) }),
  };
}

function nothing(asOf: string): Valuation {
  return { valueMinor: 0, asOf, basis: 'stated' };
}

/** A matured deposit stays until a bank's statement shows its money, or the user closes it. */
function asDeposit(asset: StoredAsset, kind: 'fd' | 'rd', terms: DepositTerms, payments: BankPayments): Behaviour {
  const { openedOn, maturesOn, ratePercent, amountMinor } = terms;
  const end = asset.closedOn ?? maturesOn;
  const paid = depositPayments(kind, terms).filter(({ date }) => date <= end);
  const goneOn = payments.takePayout(end, 0 - sumAmounts(paid), depositValue(kind, terms, end)) ?? asset.closedOn;
  return {
    since: openedOn,
    on: (date) =>
      goneOn && date >= goneOn
        ? nothing(goneOn)
        : {
            valueMinor: depositValue(kind, terms, date),
            asOf: date < maturesOn ? date : maturesOn,
            basis: 'calculated',
          },
    movements: paid,
    terms: () => ({ ratePercent, endsOn: maturesOn, monthlyMinor: kind === 'rd' ? amountMinor : undefined }),
    detail: (today) => ({
      maturityMinor: minor(depositValue(kind, terms, maturesOn)),
      flows: paid.filter(({ date }) => date <= today).map((flow) => ({ ...flow, note: 'Paid in' })),
    }),
  };
}

function asLoan({ values, isNew, closedOn }: StoredAsset): Behaviour {
  const since = values[0]?.date ?? '';
  const known = (date: string): Valuation | null => {
    const last = lastUpTo(values, date);
    if (closedOn && date >= closedOn) return nothing(closedOn);
    if (last) return { valueMinor: last.valueMinor, asOf: last.date, basis: 'stated' };
    return isNew ? nothing(date) : { valueMinor: values[0]?.valueMinor ?? 0, asOf: since, basis: 'assumed' };
  };
  const loan = new Loan({ known, typed: values, since, isNew });
  return {
    since,
    on: (date) => loan.on(date),
    terms: (date) => loan.terms(date),
    interestIn: (from, to) => loan.interestIn(from, to),
    detail: (today) => ({ loan: loan.outlook(today) }),
  };
}

/** The last typed value, and what was paid in or taken out since. `linked` are the bank's payments to its payees. */
function asValues({ kind, values, flows, isNew, payees }: StoredAsset, linked: Transaction[]): Behaviour {
  const [first] = values;
  const firstDate = first?.date ?? '';
  // A payment that was typed, and that the bank shows too, is one payment.
  const typedOnes = new Set(flows.map(({ date, amountMinor }) => `${date} ${amountMinor}`));
  const all = [
    ...flows.map((flow) => ({ ...flow, note: flow.amountMinor < 0 ? 'Paid in' : 'Taken out' })),
    ...linked
      .filter(({ date, amountMinor }) => !typedOnes.delete(`${date} ${amountMinor}`))
      .map(({ date, amountMinor, merchant }) => ({ date, amountMinor, note: merchant })),
  ].sort(byDate);
  const paid = new RunningTotal(all);
  const startsFromNothing = isNew || flows.some(({ date }) => date <= firstDate);
  const atLeastNothing = (value: number): number => (all.length > 0 ? Math.max(0, value) : value);
  const { group } = WORTH_KINDS[kind];
  const isInvestment = group === 'investments' || group === 'retirement' || kind === 'other';

  function on(date: string): Valuation {
    const last = lastUpTo(values, date);
    if (last) {
      const moved = paid.between(last.date, date);
      const basis = moved === 0 ? 'stated' : 'carried';
      return { valueMinor: atLeastNothing(last.valueMinor - moved), asOf: last.date, basis };
    }
    if (startsFromNothing)
      return { valueMinor: atLeastNothing(0 - paid.upTo(date)), asOf: paid.lastDateUpTo(date) ?? date, basis: 'cost' };
    const valueMinor = atLeastNothing((first?.valueMinor ?? 0) + paid.between(date, firstDate));
    return { valueMinor, asOf: firstDate, basis: 'assumed' };
  }

  /** From its first payment if that is known, and else from its first value, up to its last value. */
  function performance(today: string): Performance | undefined {
    const last = lastUpTo(values, today);
    if (!first || !last || all.length === 0) return undefined;
    const upTo = all.filter(({ date }) => date <= last.date);
    const fromStart = startsFromNothing && upTo.some(({ date }) => date <= firstDate);
    if (!fromStart && first === last) return undefined;
    const opening = { date: firstDate, amountMinor: minor(0 - first.valueMinor) };
    const counted = fromStart ? upTo : [opening, ...upTo.filter(({ date }) => date > firstDate)];
    return { flows: counted, investedMinor: 0 - sumAmounts(counted), valueMinor: last.valueMinor, asOf: last.date };
  }

  return {
    since: startsFromNothing ? [all[0]?.date, firstDate].sort()[0] : firstDate,
    on,
    movements: isInvestment && payees.length === 0 ? flows : [],
    statedWhole: payees.length === 0 ? values.map(({ date }) => date) : [],
    reflectsOn:
      kind === 'bank' ? (date) => (date < firstDate ? date : values.find((at) => at.date >= date)?.date) : undefined,
    performance,
    detail: (today) => ({ flows: all, units: lastUpTo(values, today)?.units }),
  };
}
