import type { z } from 'zod';
import type { CategoryInfo } from '../../../shared/books/books.ts';
import {
  billTermsSchema,
  limitChangeSchema,
  MAX_YEARLY_BILLS,
  type BillTerms,
  type BudgetView,
  type Limit,
  type LimitChange,
  type MonthBudget,
  type ProposedBudget,
  type SavedBill,
  type YearlyBills,
} from '../../../shared/books/budget.ts';
import type { Category } from '../../../shared/books/categories.ts';
import { categoryInfoText } from '../../../shared/books/category-words.ts';
import { localDate, monthAfter } from '../../../shared/dates.ts';
import type { Forecast } from '../../../shared/books/forecast.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import type { MonthTotals, Trends, WhatChanged } from '../../../shared/books/trends.ts';
import { t } from '../../../shared/language.ts';
import type { Store } from '../../store/store.ts';
import type { Books } from '../books.ts';
import { activityOf } from '../queries/activity.ts';
import { coverageOf } from '../queries/month-cover.ts';
import { monthlyTotals, trendsOf, whatChanged } from '../queries/trends.ts';
import { forecastOf } from './forecast/forecast.ts';
import type { OwnPayments } from './forecast/schedules.ts';
import { budgetFor, limitIn } from './month-budget.ts';
import { standingOf, type BudgetStanding } from './standing.ts';
import type { KnownBill } from './yearly-bills.ts';

/** The budget, yearly bills, forecast and trends of each set of books. It keeps nothing itself, so one may be made anywhere. */
export class Budget {
  readonly #store: Store;
  readonly #books: Books;
  readonly #today: () => string;

  constructor(store: Store, books: Books, today = (): string => localDate(new Date())) {
    this.#store = store;
    this.#books = books;
    this.#today = today;
  }

  /** `month` is as "2026-04". */
  async month(mode: Mode, month = this.#thisMonth): Promise<MonthBudget> {
    const { snapshot, today, outgoings, usual } = await this.#standing(mode);
    return budgetFor(month, {
      today,
      currency: (await activityOf(snapshot)).currency,
      categories: [...snapshot.categories.values()],
      limits: this.#store.budgetLimits.all(mode),
      outgoings,
      coverage: await coverageOf(snapshot),
      usualMonths: usual.months.map((each) => each.month),
    });
  }

  /** All that the Budget screen shows of one month. */
  async view(mode: Mode, month?: string): Promise<BudgetView> {
    const now = this.#thisMonth;
    const inBooks = (await this.totals(mode)).map((each) => each.month);
    const limits = this.#store.budgetLimits.all(mode);
    const started = Map.groupBy(limits, ({ category }) => category)
      .values()
      .some((own) =>
        [limitIn(own, now), ...own.filter((each) => each.month > now)].some((each) => each && each.limitMinor !== null),
      );
    const months = [
      ...new Set([...inBooks, ...limits.map((each) => each.month), monthAfter(now, -1), now, monthAfter(now, 1)]),
    ];
    return {
      budget: await this.month(mode, month ?? now),
      months: months.sort(),
      started,
      proposal: await this.proposal(mode),
      yearly: await this.yearlyBills(mode),
    };
  }

  /** What {@link propose} would set. Null until the books have a whole month. */
  async proposal(mode: Mode): Promise<ProposedBudget | null> {
    return (await this.#standing(mode)).usual.proposal;
  }

  /** Sets the proposed limits from this month on. Other categories keep theirs, and each keeps its choice of rollover. */
  async propose(mode: Mode): Promise<ProposedBudget> {
    const proposal = await this.proposal(mode);
    const first = proposal?.months[0];
    if (!proposal || first === undefined || proposal.limits.length === 0)
      throw new Error(t`A budget is proposed from whole months of spending, and the books have none yet.`);
    await this.#books.change(mode, () => {
      const { budgetLimits } = this.#store;
      const before = budgetLimits.all(mode);
      for (const { category, limitMinor, rollover } of proposal.limits) {
        if (before.length === 0)
          budgetLimits.add(mode, { category, limitMinor, month: first, rollover: false, once: false, backdated: true });
        const isNew = !before.some((each) => each.category === category);
        this.#writeLimit(mode, { category, limitMinor, rollover: isNew ? rollover : undefined });
      }
    });
    return proposal;
  }

  /** Sets or removes one category's limit. Months before the one named are never changed. */
  async setLimit(mode: Mode, asked: LimitChange): Promise<void> {
    const change = checked(limitChangeSchema, asked);
    await this.#spendingCategory(mode, change.category);
    await this.#books.change(mode, () => this.#writeLimit(mode, change));
  }

  async yearlyBills(mode: Mode): Promise<YearlyBills> {
    const { bills, dismissed, monthlyMinor, byNowMinor } = (await this.#standing(mode)).yearly;
    return { bills, dismissed, monthlyMinor, byNowMinor };
  }

  async addBill(mode: Mode, asked: BillTerms): Promise<void> {
    const terms = await this.#checkedTerms(mode, asked);
    await this.#books.change(mode, () => this.#addBill(mode, { ...terms, edited: true, dismissed: false }));
  }

  async editBill(mode: Mode, key: string, asked: BillTerms): Promise<void> {
    const terms = await this.#checkedTerms(mode, asked);
    await this.#saveBill(mode, await this.#bill(mode, key), { ...terms, edited: true });
  }

  /** A dismissed bill is not expected again, and its payments are ordinary spending. It can be brought back. */
  async dismissBill(mode: Mode, key: string, dismissed: boolean): Promise<void> {
    const known = await this.#bill(mode, key);
    if (!dismissed && !known.saved?.edited) return this.deleteBill(mode, key);
    await this.#saveBill(mode, known, { dismissed });
  }

  /** Forgets what the user said of a bill. One that was detected comes back as it was found. */
  async deleteBill(mode: Mode, key: string): Promise<void> {
    const { saved } = await this.#bill(mode, key);
    if (saved) await this.#books.change(mode, () => this.#store.yearlyBills.remove(mode, saved.id));
  }

  /** Each bank account's balance for the next 60 days. */
  async forecast(mode: Mode, ownPayments: OwnPayments): Promise<Forecast> {
    const standing = await this.#standing(mode);
    const { accounts } = await this.#books.overview(mode, standing.today);
    return forecastOf(standing, accounts, mode, ownPayments);
  }

  /** Income, spending and the savings rate of every month in the books, oldest first. */
  async totals(mode: Mode): Promise<MonthTotals[]> {
    return monthlyTotals(await this.#books.snapshot(mode), this.#today());
  }

  async trends(mode: Mode, count: number, month?: string): Promise<Trends> {
    return trendsOf(await this.#books.snapshot(mode), this.#today(), count, month);
  }

  /** Why a month was high or low. Null if it is outside the books. */
  async whatChanged(mode: Mode, month: string): Promise<WhatChanged | null> {
    return whatChanged(await this.#books.snapshot(mode), month, this.#today());
  }

  get #thisMonth(): string {
    return this.#today().slice(0, 7);
  }

  async #standing(mode: Mode): Promise<BudgetStanding> {
    return standingOf(await this.#books.snapshot(mode), this.#store.yearlyBills.all(mode), this.#today());
  }

  #writeLimit(mode: Mode, { category, limitMinor, month = this.#thisMonth, ...change }: LimitChange): void {
    const { budgetLimits } = this.#store;
    const own = budgetLimits.all(mode).filter((each) => each.category === category);
    const once = month < this.#thisMonth || change.once === true;
    const rollover = limitMinor !== null && (change.rollover ?? limitIn(own, month)?.rollover ?? false);
    const isReplaced = (each: Limit): boolean => each.month === month && (each.once || !once);
    for (const { id } of own.filter(isReplaced)) budgetLimits.remove(mode, id);
    budgetLimits.add(mode, { category, month, limitMinor, rollover, once });
  }

  async #spendingCategory(mode: Mode, id: Category): Promise<CategoryInfo> {
    const category = (await this.#books.snapshot(mode)).categories.get(id);
    if (!category) throw new Error(t`That category is no longer in the books.`);
    if (category.bucket === 'income' || category.bucket === 'transfer')
      throw new Error(t`“${categoryInfoText(category)}” is neither spending nor saving, so it cannot be budgeted.`);
    return category;
  }

  async #checkedTerms(mode: Mode, asked: BillTerms): Promise<BillTerms> {
    const terms = checked(billTermsSchema, asked);
    await this.#spendingCategory(mode, terms.category);
    if (terms.accountId !== null && !this.#store.accounts.all(mode).some(({ id }) => id === terms.accountId))
      throw new Error(t`That account is not in the books.`);
    return terms;
  }

  async #bill(mode: Mode, key: string): Promise<KnownBill> {
    const known = (await this.#standing(mode)).yearly.known.get(key);
    if (!known) throw new Error(t`That bill is no longer in the list.`);
    return known;
  }

  #saveBill(mode: Mode, { bill, saved, detected }: KnownBill, changes: Partial<SavedBill>): Promise<void> {
    if (saved) return this.#books.change(mode, () => this.#store.yearlyBills.save(mode, { ...saved, ...changes }));
    return this.#books.change(mode, () => {
      const { name, category, amountMinor, every, due, accountId } = bill;
      const detectedFrom = detected && { date: detected.last.date, amountMinor: detected.last.amountMinor };
      const terms = checked(billTermsSchema, { name, category, amountMinor, every, due, accountId, ...changes });
      this.#addBill(mode, { ...terms, detectedFrom, edited: false, dismissed: false, ...changes });
    });
  }

  #addBill(mode: Mode, bill: Omit<SavedBill, 'id'>): void {
    const { yearlyBills } = this.#store;
    if (yearlyBills.all(mode).length >= MAX_YEARLY_BILLS)
      throw new Error(t`Up to ${String(MAX_YEARLY_BILLS)} yearly bills can be added, edited or dismissed.`);
    yearlyBills.add(mode, bill);
  }
}

/** Throws the first fault as a sentence. */
function checked<T>(schema: z.ZodType<T>, value: T): T {
  const result = schema.safeParse(value);
  if (!result.success) throw new Error(result.error.issues[0]?.message);
  return result.data;
}
