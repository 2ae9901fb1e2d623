import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { localDate } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { formatMoney, money, rupees } from '../../../shared/money.ts';
import {
  goldNotice,
  isForBank,
  obstacleTo,
  obstacleToPaying,
  whyNoWay,
  sumOf,
  type ItemProgress,
  type MonthItem,
  type Way,
} from '../../../shared/plan/month.ts';
import { isDesigned, type DesignedState } from '../../../shared/plan/state.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import { phrase } from '../../../shared/text.ts';
import type { Planner } from '../../planning/planner.ts';
import type { Books } from '../../books/books.ts';
import type { Store } from '../../store/store.ts';
import type { PlanPayment } from '../../store/tables/plan-months.ts';
import type { Saying } from '../../tasks/chat.ts';
import { Impossible } from '../../tasks/runner/interruptions.ts';
import type { PlanKeeper, Proceed, PlanSurvey } from '../../tasks/plan/plan-keeper.ts';
import { Bills } from '../records/bills.ts';
import { openMoves, overruns, progressCard, progressIn, staleBalances, toDos, withheld } from './month-words.ts';
import { Months } from './months.ts';
import { debtMoveAt, payableMove } from './moves.ts';
import { balancesToAsk, latestReview } from './open-figures.ts';
import { leavesTooLittle, stillDue } from './still-due.ts';

interface Parts {
  store: Store;
  books: Books;
  planner: Planner;
  site: () => Site;
}

const isOutstanding = (item: ItemProgress): boolean => isForBank(item) && item.leftMinor > 0;

function nothingLeft(items: ItemProgress[]): Saying[] {
  const text = phrase(t`Nothing is left for the bank to do in this month’s plan.`, withheld(items));
  return [{ text, card: progressCard(items) }, ...toDos(items)];
}

/**
 * The request that retries a failed or cancelled payment of the plan. It checks the plan again, because the payment may
 * have been made some other way since.
 */
export function askingAfresh({ item, move }: PlanPayment): Request {
  return move ? { type: 'PLAN', move: { debt: item.key, amountMinor: move.amountMinor } } : { type: 'PLAN' };
}

function needBalance({ name, balance }: PlanSurvey['payer'], totalMinor: number): void {
  if (balance.minor >= totalMinor) return;
  const [sum, short] = [rupees(totalMinor), rupees(totalMinor - balance.minor)];
  throw new Impossible(
    t`The plan needs ${sum}, and ${name} holds ${formatMoney(balance)}. That is ${short} short, so I have started nothing.`,
  );
}

function covered({ name, balance }: PlanSurvey['payer'], totalMinor: number): string {
  return t`${name} holds ${formatMoney(balance)}, which covers the ${rupees(totalMinor)} to pay. I will ask before anything is paid.`;
}

function requestFor(
  { type, payee }: Extract<Way, { type: string }>,
  amountMinor: number,
  source: string | undefined,
): Request {
  return { type, amount: { kind: 'exact', ...money(amountMinor) }, ...(payee && { payee }), ...(source && { source }) };
}

/** Turns what is left of this month's plan, or one of today's moves, into payments. The amounts are the plan's, and the bank supplies only payees. */
export class CarryingOut implements PlanKeeper {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** What to say instead of going to the bank, if there is no need to. Throws the reason if the plan cannot run. */
  async needless(): Promise<Saying[] | undefined> {
    const months = await this.#runnable();
    const { items } = months.current;
    return items.some(isOutstanding) ? undefined : [...nothingLeft(items), ...this.#cautions(months, items)];
  }

  async progress(): Promise<Saying[]> {
    const months = await Months.of(this.#designed(), this.#parts);
    const month = months.current;
    return [...progressIn(month), ...this.#cautions(months, month.items)];
  }

  /** What to queue for "Pay now". Throws the reason if that move cannot be paid. */
  async moveRequest(index: number, amountMinor: number): Promise<{ command: string; request: Request }> {
    const months = await this.#runnable(obstacleToPaying);
    const move = debtMoveAt(this.#designed(), index, amountMinor);
    const { made } = payableMove(this.#parts.store, this.#designed(), months, move);
    return { command: t`Pay ${rupees(amountMinor)} to ${made.name} from savings`, request: { type: 'PLAN', move } };
  }

  async outstanding({ move }: Request): Promise<MonthItem[]> {
    if (!move) return (await this.#runnable()).current.items.filter(isOutstanding);
    const months = await this.#runnable(obstacleToPaying);
    return [payableMove(this.#parts.store, this.#designed(), months, move).item];
  }

  /** What to do instead, if this is one of the plan's payments that did nothing, asked for again. */
  insteadOf(request: Request): Request | undefined {
    const { store, site } = this.#parts;
    const undone = store.planMonths
      .paymentsIn(site().mode, localDate(new Date()).slice(0, 7))
      .findLast(({ taskId }) => {
        const task = store.tasks.get(taskId);
        return (task?.state === 'CANCELLED' || task?.state === 'FAILED') && isDeepStrictEqual(task.request, request);
      });
    return undone && askingAfresh(undone);
  }

  conclude(survey: PlanSurvey, proceed: Proceed, signal: AbortSignal): Promise<void> {
    return survey.move ? this.#payMove(survey.move, survey, proceed, signal) : this.#payMonth(survey, proceed, signal);
  }

  async #payMove(
    asked: NonNullable<Request['move']>,
    { payer, source, ways }: PlanSurvey,
    proceed: Proceed,
    signal: AbortSignal,
  ): Promise<void> {
    const { store, books, site } = this.#parts;
    const { bills } = await new Bills({ store, books, sites: [site()], open: site() }, site().mode).list();
    // No other `await` may follow this one, or the move could be made some other way before it is queued.
    const months = await this.#runnable(obstacleToPaying);
    signal.throwIfAborted();
    const state = this.#designed();
    const { item, made: move } = payableMove(store, state, months, asked);
    const way = ways[item.key];
    if (!way) throw new Impossible(t`The plan changed while I was looking at the bank, so I have started nothing.`);
    if ('lacks' in way)
      throw new Impossible(phrase(whyNoWay(way), t`You can pay it yourself, and mark it as done in Plan.`));
    needBalance(payer, move.amountMinor);
    const text = covered(payer, move.amountMinor);
    const debts = state.inputs.household.debts.map((debt) =>
      debt.name === move.name && debt.balanceMinor === move.amountMinor ? { ...debt, minimumMinor: 0 } : debt,
    );
    const due = stillDue(bills, debts, months.current.items);
    proceed.say([{ text }, ...leavesTooLittle(payer.balance.minor - move.amountMinor, due)]);
    const [taskId, request] = [randomUUID(), requestFor(way, move.amountMinor, source)];
    const { mode, household, month } = months.kept;
    store.transaction(() => {
      months.keep({ ways: { ...months.kept.ways, ...ways } });
      proceed.queue(text, [{ id: taskId, request, planned: item }]);
      store.planMonths.addPayment({ mode, household, month, taskId, payee: request.payee, item, move });
    });
  }

  async #payMonth({ payer, source, ways }: PlanSurvey, proceed: Proceed, signal: AbortSignal): Promise<void> {
    const { store, books, site } = this.#parts;
    const { bills } = await new Bills({ store, books, sites: [site()], open: site() }, site().mode).list();
    const months = await this.#runnable();
    signal.throwIfAborted();
    months.keep({ ways: { ...months.kept.ways, ...ways } });
    const { items } = months.current;
    const payments = items.filter(isOutstanding).flatMap((item) => {
      const way = ways[item.key];
      if (!way) throw new Impossible(t`The plan changed while I was looking at the bank, so I have started nothing.`);
      return 'type' in way ? [{ item, way }] : [];
    });
    if (payments.length === 0) {
      const sayings = nothingLeft(items);
      proceed.queue(sayings[0]?.text ?? '', []);
      proceed.say([...sayings, ...this.#cautions(months, items)]);
      return;
    }

    const due = payments.map(({ item }) => item);
    const total = sumOf(due, 'leftMinor');
    needBalance(payer, total);
    const text = phrase(covered(payer, total), withheld(items));
    const { debts } = this.#designed().inputs.household;
    const tight = leavesTooLittle(payer.balance.minor - total, stillDue(bills, debts, items));
    const gold: Saying[] = due.some(({ kind }) => kind === 'gold') ? [{ text: goldNotice(), tone: 'warning' }] : [];
    proceed.say([
      { text, card: progressCard(items) },
      ...toDos(items),
      ...this.#cautions(months, items),
      ...gold,
      ...tight,
    ]);
    const seated = await proceed.sit(
      payments.map(({ item: { key, kind, debt, leftMinor }, way }) => ({
        request: requestFor(way, leftMinor, source),
        planned: { key, kind, debt, plannedMinor: leftMinor },
      })),
    );

    // No other `await` may follow this one, or the amounts left could change before they are queued.
    const now = await this.#runnable();
    signal.throwIfAborted();
    const isLeft = ({ key, plannedMinor }: MonthItem): boolean =>
      now.current.items.some((item) => item.key === key && item.leftMinor === plannedMinor);
    if (!seated.every(({ planned }) => isLeft(planned)))
      throw new Impossible(t`The plan changed while I was looking at the bank, so I have started nothing.`);
    const { mode, household, month } = now.kept;
    // One transaction: a queued task that is not recorded in the month could be paid a second time.
    store.transaction(() => {
      proceed.queue(text, seated);
      for (const { id: taskId, request, planned } of seated)
        store.planMonths.addPayment({ mode, household, month, taskId, payee: request.payee, item: planned });
    });
  }

  /** What the month's amounts take for granted, and may not be so. */
  #cautions(months: Months, items: ItemProgress[]): Saying[] {
    const state = this.#designed();
    return [
      ...openMoves(state),
      ...staleBalances(balancesToAsk(latestReview(this.#parts.store, state), state, months)),
      ...overruns(items),
    ];
  }

  #designed(): DesignedState {
    const plan = this.#parts.planner.current;
    if (!plan) throw new Impossible(t`There is no plan to carry out yet. Make one in Plan, or ask me for one.`);
    if (isDesigned(plan.state)) return plan.state;
    throw new Impossible(t`The plan has no amounts yet. Go as far as the diagnosis, and say to proceed.`);
  }

  async #runnable(obstacleIn = obstacleTo): Promise<Months> {
    for (;;) {
      const state = this.#designed();
      const obstacle = obstacleIn(state, this.#parts.site());
      if (obstacle !== undefined) throw new Impossible(obstacle);
      const months = await Months.of(state, this.#parts);
      if (this.#designed() === state) return months;
    }
  }
}
