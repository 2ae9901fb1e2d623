// A loan on a monthly reducing balance. Each balance that is typed or imported starts its schedule afresh.
import { addDays, dayOfMonth, lastDayOf, monthAfter } from '../../../shared/dates.ts';
import { minor } from '../../../shared/money.ts';
import { WORTH_LIMITS } from '../../../shared/books/worth-fields.ts';
import type { Instalment, LoanOutlook, LoanTerms, TypedValue } from '../../../shared/books/worth.ts';
import { sumBy } from '../../../shared/sums.ts';
import { lastUpTo, type Tracked, type Valuation } from './tracked.ts';

/** An EMI is rounded, so a little may be left at the end. Up to this share of an EMI is paid with the last one. */
const LEFT_OVER = 0.05;

export function monthlyInterest(owedMinor: number, { ratePercent }: LoanTerms): number {
  return Math.round((owedMinor * ratePercent) / 1200);
}

/** The instalments after a day on which so much was owed, for up to 50 years. */
export function amortise(owedMinor: number, after: string, terms: LoanTerms): Instalment[] {
  const { emiMinor, emiDay } = terms;
  const first = dayOfMonth(after, 0, emiDay) > after ? 0 : 1;
  const schedule: Instalment[] = [];
  for (let owed = owedMinor; owed > 0 && schedule.length < WORTH_LIMITS.months;) {
    const interest = monthlyInterest(owed, terms);
    // An EMI that does not cover the interest is taken to leave the debt as it is.
    const usual = Math.max(0, emiMinor - interest);
    const principal = owed - usual <= emiMinor * LEFT_OVER ? owed : usual;
    owed -= principal;
    schedule.push({
      date: dayOfMonth(after, first + schedule.length, emiDay),
      interestMinor: minor(interest),
      principalMinor: minor(principal),
      owedMinor: minor(owed),
    });
  }
  return schedule;
}

/** What was owed on an earlier day, had the same EMI been paid since. */
function owedBefore({ valueMinor, asOf }: Valuation, date: string, terms: LoanTerms): number {
  let owed = -valueMinor;
  for (let back = 0; dayOfMonth(asOf, -back, terms.emiDay) > date; back++) {
    if (dayOfMonth(asOf, -back, terms.emiDay) <= asOf) owed = (owed + terms.emiMinor) / (1 + terms.ratePercent / 1200);
  }
  return Math.round(owed);
}

interface Source {
  /** The last balance that is known by a date, or an `assumed` one before the first. */
  known: (date: string) => Valuation | null;
  /** Oldest first. */
  typed: TypedValue[];
  since: string;
  /** It was paid out on that first day, and so has its first EMI in the next month. */
  isNew?: boolean;
  /** The interest that its statements show. */
  charged?: { date: string; amountMinor: number }[];
}

export class Loan {
  readonly #source: Source;
  readonly #withTerms: TypedValue[];
  readonly #schedules = new Map<string, Instalment[]>();

  constructor(source: Source) {
    this.#source = source;
    this.#withTerms = source.typed.filter(({ terms }) => terms);
  }

  on(date: string): Valuation | null {
    const known = this.#source.known(date);
    const terms = this.#termsOn(date);
    if (!known || !terms || known.valueMinor >= 0) return known;
    if (known.asOf > date)
      return this.#source.charged ? known : { ...known, valueMinor: -owedBefore(known, date, terms) };
    const paid = lastUpTo(this.#scheduleFrom(known, terms), date);
    return paid ? { valueMinor: 0 - paid.owedMinor, asOf: known.asOf, basis: 'calculated' } : known;
  }

  terms(date: string): ReturnType<NonNullable<Tracked['terms']>> {
    const [known, terms] = [this.#source.known(date), this.#termsOn(date)];
    if (!known || !terms) return {};
    const last = this.#scheduleFrom(known, terms).at(-1);
    const endsOn = last?.owedMinor === 0 ? last.date : undefined;
    return { ratePercent: terms.ratePercent, monthlyMinor: terms.emiMinor, endsOn };
  }

  /** Undefined until its rate and EMI are known. */
  outlook(today: string): LoanOutlook | undefined {
    const [known, terms] = [this.#source.known(today), this.#termsOn(today)];
    if (!known || !terms) return undefined;
    const schedule = this.#scheduleFrom(known, terms).filter(({ date }) => date > today);
    return {
      terms,
      schedule,
      endsOn: this.terms(today).endsOn ?? null,
      since: this.#source.since,
      interestPaidMinor: minor(this.interestIn(this.#source.since, today)),
      interestToComeMinor: minor(sumBy(schedule, ({ interestMinor }) => interestMinor)),
    };
  }

  /** As its statements show it, and by its schedule for the days that they do not cover. Both days are included. */
  interestIn(from: string, to: string): number {
    const { known, since, charged = [] } = this.#source;
    let sum = charged.reduce((all, row) => (row.date >= from && row.date <= to ? all - row.amountMinor : all), 0);
    const start = from > since ? from : since;
    for (let months = 0; monthAfter(start, months) <= to; months++) {
      const emiDay = this.#termsOn(lastDayOf(monthAfter(start, months)))?.emiDay;
      const date = emiDay === undefined ? '' : dayOfMonth(start, months, emiDay);
      if (date < start || date > to || (charged.length > 0 && known(date)?.asOf === date)) continue;
      const [before, terms] = [known(addDays(date, -1)), this.#termsOn(addDays(date, -1))];
      const due = before && terms && lastUpTo(this.#scheduleFrom(before, terms), date);
      if (due?.date.slice(0, 7) === date.slice(0, 7)) sum += due.interestMinor;
    }
    return sum;
  }

  #termsOn(date: string): LoanTerms | undefined {
    return (lastUpTo(this.#withTerms, date) ?? this.#withTerms[0])?.terms;
  }

  #scheduleFrom({ valueMinor, asOf }: Valuation, terms: LoanTerms): Instalment[] {
    const key = JSON.stringify([asOf, valueMinor, terms]);
    const after = this.#source.isNew && asOf === this.#source.since ? lastDayOf(asOf.slice(0, 7)) : asOf;
    const schedule = this.#schedules.get(key) ?? amortise(-valueMinor, after, terms);
    this.#schedules.set(key, schedule);
    return schedule;
  }
}
