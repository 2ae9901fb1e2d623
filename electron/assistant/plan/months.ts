import { t } from '../../../shared/language.ts';
import { addDays, localDate, monthAfter, monthsFrom } from '../../../shared/dates.ts';
import type { Evidence, MonthProgress } from '../../../shared/plan/month.ts';
import type { StandingDebt } from '../../../shared/plan/review.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import { isDesigned, type FinancialState } from '../../../shared/plan/state.ts';
import { leadingName, sameParty } from '../../../shared/text/names.ts';
import type { Books } from '../../books/books.ts';
import type { Store } from '../../store/store.ts';
import type { KeptMonth, KeptMove, PlanPayment } from '../../store/tables/plan-months.ts';
import { oncePerPayment, ownPayments, POSTING_DAYS, type RecordedPayment } from '../records/payments.ts';
import type { MonthDebt } from './matching.ts';
import { isToSavings, MonthBooks, PURPOSES, type Outside, type Purpose } from './month-books.ts';
import { stillStands } from './replaced.ts';
import { householdOf, monthWith, movesOf } from './standing.ts';
import { counted, payeeOf, tally, tallyDebts, type DebtTally, type Seen, type Started } from './tally.ts';

/** A balance from the books can be older than the plan, and so can the first month that is reviewed. */
const MONTHS_BEFORE = 3;

/** A month's interest on that balance. A card's bears GST. */
export function interestOn({ kind, aprPercent }: StandingDebt, balanceMinor: number): number {
  const gst = kind === 'card' ? 1 + NORMS.gstPercent / 100 : 1;
  return Math.round((Math.max(0, balanceMinor) * aprPercent * gst) / 1200);
}

/** What a reading of the months takes from the store. */
interface Records {
  /** The payments that the plan did not start, by month. */
  outside: Map<string, Outside[]>;
  /** The tasks whose payments are in the statements. */
  inBooks: Set<string | undefined>;
  moves: KeptMove[];
  debtsIn: Map<string, Map<string, DebtTally>>;
}

/** A plan's months, from the tasks that it started, other receipts, statements and the user's ticks. */
export class Months {
  readonly books: MonthBooks;
  /** The one in which the plan began, and this one. */
  readonly first: string;
  readonly now: string;
  readonly #store: Store;
  readonly #state: FinancialState;
  /** The newest first. This month's has the plan as it is now. */
  #kept: KeptMonth[];

  private constructor(store: Store, state: FinancialState, books: MonthBooks) {
    const today = localDate(new Date());
    const stored = store.planMonths.all(state.mode, householdOf(state));
    this.now = today.slice(0, 7);
    this.#kept = isDesigned(state)
      ? [monthWith(store, state, today), ...stored.filter(({ month }) => month < this.now)]
      : stored.filter(({ month }) => month <= this.now);
    this.first = this.#kept.at(-1)?.month ?? this.now;
    this.books = books;
    this.#store = store;
    this.#state = state;
  }

  /** The statements are read once, here. Tasks are read on each use, so that one started since is not missed. */
  static async of(state: FinancialState, { store, books }: { store: Store; books: Books }): Promise<Months> {
    // An invented household has no statements.
    if (state.sample) return new Months(store, state, MonthBooks.NONE);
    const first = store.planMonths.all(state.mode, '').at(-1)?.month ?? localDate(new Date());
    return new Months(store, state, await MonthBooks.since(monthAfter(first, -MONTHS_BEFORE), books, state.mode));
  }

  /** The earliest month of which the statements were read. */
  get earliest(): string {
    return monthAfter(this.first, -MONTHS_BEFORE);
  }

  /** The first month that has a `standing`: a stored copy of the plan's figures as they were then. */
  get firstStanding(): string | undefined {
    return this.#kept.findLast(({ standing }) => standing)?.month;
  }

  get kept(): KeptMonth {
    return this.keptIn(this.now);
  }

  get current(): MonthProgress {
    return this.#progress(this.now, this.#read());
  }

  /** This month first, back to the plan's first, and then any before it that was reviewed. */
  get all(): MonthProgress[] {
    const records = this.#read();
    const before = this.#reviews().flatMap(({ month }) => (month < this.first ? month : []));
    return [...before.toSorted(), ...monthsFrom(this.first, this.now)]
      .toReversed()
      .map((month) => this.#progress(month, records));
  }

  /** A month in which the plan did not change has the plan of the month before. One before the first has no items. */
  keptIn(month: string): KeptMonth {
    const where = { mode: this.#state.mode, household: householdOf(this.#state), month };
    const last = this.#kept.find((each) => each.month <= month);
    const standing = (
      this.#kept.find((each) => each.month <= month && each.standing) ?? this.#kept.findLast((each) => each.standing)
    )?.standing;
    return last?.month === month
      ? { ...last, standing }
      : { ...where, items: last?.items ?? [], standing, ways: {}, ticks: {} };
  }

  keep(change: Partial<Pick<KeptMonth, 'ways' | 'ticks'>>, month = this.now): void {
    const kept = { ...this.keptIn(month), ...change };
    this.#store.planMonths.save(kept);
    this.#kept = [kept, ...this.#kept.filter((each) => each.month !== month)].toSorted((a, b) =>
      b.month.localeCompare(a.month),
    );
  }

  tick(key: string, done: boolean, month = this.now): void {
    const item =
      month <= this.now ? this.#progress(month, this.#read()).items.find((each) => each.key === key) : undefined;
    if (!item) throw new Error(t`That is not in that month’s plan.`);
    if (done && item.heldMinor > 0)
      throw new Error(t`A payment for it is under way or not yet confirmed. Settle that in the Assistant first.`);
    this.keep({ ticks: { ...this.keptIn(month).ticks, [key]: done ? item.plannedMinor : 0 } }, month);
  }

  /** For each of those months, by each debt's key. */
  debtsIn(months: string[]): Map<string, DebtTally>[] {
    const records = this.#read();
    return months.map((month) => this.#debtsIn(month, records));
  }

  /** What a debt has been paid that its balance in the plan does not count, up to today. Moves are left out. */
  paidSince(debt: StandingDebt): Evidence[] {
    const records = this.#read();
    const from = debt.since;
    return monthsFrom(from, this.now)
      .flatMap((month) => this.#tallyOf(debt, month, records)?.evidence ?? [])
      .filter(({ date }) => date >= from);
  }

  /** The most that it can owe as this month begins. */
  owedNow(debt: StandingDebt): number {
    return this.#owed(debt, this.kept, this.#read()) ?? debt.balanceMinor;
  }

  #reviews(): NonNullable<MonthProgress['review']>[] {
    return this.#state.sample ? [] : this.#store.planMonths.reviews.all(this.#state.mode);
  }

  #progress(month: string, records: Records): MonthProgress {
    const seen = this.#seen(month, records);
    const payable = (seen.kept.standing?.debts ?? []).flatMap((debt): [string, number][] => {
      const startMinor = this.#owed(debt, seen.kept, records, debt.moveMinor);
      if (startMinor === undefined) return [];
      return [
        [
          debt.key,
          Math.max(0, 100 * Math.floor((startMinor + interestOn(debt, startMinor) - debt.minimumMinor) / 100)),
        ],
      ];
    });
    const moves = records.moves
      .filter(({ date }) => date.startsWith(month))
      .map(({ replaced, ...move }) => ({
        ...move,
        undoable: replaced !== undefined && stillStands(replaced, this.#state),
      }));
    const review = this.#reviews().find((each) => each.month === month);
    return { month, ...tally(seen, new Map(payable)), moves, review };
  }

  /**
   * The plan's balance, taken through the months before `kept` with their interest, their minimums and the extra that is
   * known to have been paid. Undefined if the balance is of that month itself. `movedMinor` is taken as paid at the start.
   */
  #owed(debt: StandingDebt, kept: KeptMonth, records: Records, movedMinor = 0): number | undefined {
    // A typed balance may or may not count that month's payments. Counting them again can only pay too little.
    const from = debt.typed ? `${debt.since.slice(0, 7)}-01` : debt.since;
    const months = monthsFrom(from, monthAfter(kept.month, -1));
    if (months.length === 0) return undefined;
    return months.reduce((owedMinor, month) => {
      const { evidence = [], tickedMinor = 0 } = this.#tallyOf(debt, month, records) ?? {};
      const extraMinor = Math.max(counted(evidence.filter(({ date }) => date >= from)), tickedMinor);
      const usualMinor = `${month}-01` >= from ? debt.minimumMinor - interestOn(debt, owedMinor) : 0;
      return Math.max(0, owedMinor - usualMinor - extraMinor);
    }, debt.balanceMinor - movedMinor);
  }

  /** The debt may have had another name in that month. */
  #tallyOf(debt: StandingDebt, month: string, records: Records): DebtTally | undefined {
    const tallies = this.#debtsIn(month, records);
    const renamed = this.keptIn(month).standing?.debts.find(({ balanceMinor }) => balanceMinor === debt.balanceMinor);
    return tallies.get(debt.key) ?? tallies.get(renamed?.key ?? '');
  }

  #debtsIn(month: string, records: Records): Map<string, DebtTally> {
    const tallies = records.debtsIn.get(month) ?? tallyDebts(this.#seen(month, records));
    records.debtsIn.set(month, tallies);
    return tallies;
  }

  #seen(month: string, { outside, inBooks, moves }: Records): Seen {
    const kept = this.keptIn(month);
    const listed = kept.items.flatMap(({ key, debt }) => (debt ? { ...debt, key } : []));
    const rest = (kept.standing?.debts ?? []).filter(({ key }) => !listed.some((debt) => debt.key === key));
    const debts = [...listed, ...rest].map((debt, _, all): MonthDebt => {
      const account = this.books.accountOf(debt, all);
      return { ...debt, listed: payeeOf(kept, debt.key), charges: account && this.books.chargesOn(account, month) };
    });
    const own = this.#store.planMonths
      .paymentsIn(kept.mode, month)
      .filter(({ household }) => household === kept.household);
    return {
      kept,
      debts,
      started: own.flatMap((payment) => startedBy(this.#store, payment, inBooks.has(payment.taskId))),
      outside: outside.get(month) ?? [],
      moves: moves.filter(({ date }) => date.startsWith(month)),
    };
  }

  #read(): Records {
    const payments = this.#state.sample ? [] : this.#payments();
    const outside = payments.filter(({ taskId }) => taskId === undefined || !this.#store.planMonths.paymentBy(taskId));
    return {
      outside: Map.groupBy(outside, ({ date }) => date.slice(0, 7)),
      inBooks: new Set(payments.filter(({ known }) => known === 'books').map(({ taskId }) => taskId)),
      moves: movesOf(this.#store, this.#state),
      debtsIn: new Map(),
    };
  }

  /** Each once. A payment of the month before may be entered in this one. */
  #payments(): Outside[] {
    const own = Object.groupBy(
      ownPayments(this.#store, this.#state.mode, addDays(`${this.earliest}-01`, -POSTING_DAYS))
        .toArray()
        .filter(({ amount }) => amount.currency === 'INR'),
      (payment) => this.#purposeOf(payment),
    );
    const payments = PURPOSES.flatMap((to) =>
      // All that goes to savings, or to gold, goes to one place, whatever a narration calls it.
      oncePerPayment(this.books.paid[to], own[to] ?? [], { samePayee: to !== 'debt' }).map((payment) => ({
        ...payment,
        to,
      })),
    );
    return this.books.withCards(payments);
  }

  #purposeOf({ taskId = '', description }: RecordedPayment): Purpose {
    const type = this.#store.tasks.get(taskId)?.request.type;
    if (type === 'GOLD_BUY') return 'gold';
    return type === 'TRANSFER' && isToSavings(description) ? 'savings' : 'debt';
  }
}

/** Empty if the task did nothing. */
export function startedBy(store: Store, payment: PlanPayment, inBooks = false): Started[] {
  const task = store.tasks.get(payment.taskId);
  if (!task || task.state === 'CANCELLED' || task.state === 'FAILED') return [];
  const { id: taskId, state, request, receipt, createdAt } = task;
  // The user may have turned the task to someone else, or to another amount.
  if (payment.payee !== undefined && request.payee !== undefined && !sameParty(payment.payee, request.payee)) return [];
  const asked = request.amount?.kind === 'exact' && !receipt?.discrepancy ? request.amount.minor : undefined;
  const amountMinor = asked ?? receipt?.amount?.minor ?? payment.item.plannedMinor;
  const held = state === 'UNCONFIRMED' ? 'unconfirmed' : 'running';
  const from = state !== 'COMPLETED' ? held : inBooks ? 'both' : 'receipt';
  const date = localDate(new Date(receipt?.at ?? createdAt));
  const payee = leadingName(request.payee ?? 'Gold');
  return [{ ...payment, evidence: { from, date, payee, amountMinor, countedMinor: amountMinor, taskId } }];
}
