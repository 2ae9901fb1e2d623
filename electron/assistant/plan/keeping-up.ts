// Keeps the plan up with the household: reviews each month as its statements arrive, takes the new figures, rules again.
import { lastDayOf, localDate, monthAfter, monthsFrom } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import type { HouseholdDraft } from '../../../shared/plan/inputs.ts';
import { keyOf, type MonthsView } from '../../../shared/plan/month.ts';
import { hasProceeded, isDesigned, type FinancialState, type Plan } from '../../../shared/plan/state.ts';
import type { Books } from '../../books/books.ts';
import { yearlyBillsIn } from '../../planning/books/commitments.ts';
import { fillFromBooks } from '../../planning/from-books.ts';
import type { Planner } from '../../planning/planner.ts';
import { SerialRunner } from '../../store/serial-runner.ts';
import type { Store } from '../../store/store.ts';
import type { KeptReview } from '../../store/tables/plan-months.ts';
import type { Chat, Saying } from '../../tasks/chat.ts';
import { covers } from './month-books.ts';
import { Months } from './months.ts';
import { settleMoves } from './moves.ts';
import { balancesToAsk, differencesIn, latestReview, openFigures } from './open-figures.ts';
import { alike, replacedBetween, stillStands } from './replaced.ts';
import { reviewed, ruledAgain, widened, withdrawn } from './review-words.ts';
import { arrivalOf, resultOf, type Arrival } from './review.ts';
import { keepFirstStanding, keepStanding } from './standing.ts';

interface Parts {
  store: Store;
  books: Books;
  planner: Planner;
  conversation: Pick<Chat, 'say'>;
  onError: (error: unknown) => void;
}

/** A review that has just been made, or has gained accounts. */
interface News {
  review: KeptReview;
  gained: string[] | undefined;
}

function isKeptUp(state: FinancialState): boolean {
  return state.sample === null && !state.outdated && hasProceeded(state);
}

export class KeepingUp implements AsyncDisposable {
  readonly #parts: Parts;
  readonly #turns = new SerialRunner();
  readonly #watching = new DisposableStack();
  /** The books, and the month, as of the last look for statements that have arrived. */
  #lookedAt = '';
  #isQueued = false;

  constructor(parts: Parts) {
    const { store, books, planner, onError } = parts;
    this.#parts = parts;
    this.#watching.use(books.onChanged(() => this.#catchUpLater()));
    this.#watching.use(
      planner.onSaved((state) => {
        try {
          keepStanding(store, state);
        } catch (error) {
          onError(error);
        }
        this.#catchUpLater();
      }),
    );
    this.#catchUpLater();
  }

  /** Call it whenever a task has changed, since it may have been the payment of a move. */
  taskChanged(): void {
    this.#catchUpLater();
  }

  view(): Promise<MonthsView> {
    return this.#inTurn(async () => {
      await this.#catchUp();
      const { state } = this.#plan();
      const months = await Months.of(state, this.#parts);
      const all = months.all;
      const month = monthAfter(months.now, -1);
      const isDue = isKeptUp(state) && all.some((each) => each.month === month && !each.review);
      const awaited = isDue ? arrivalOf(months.books.accounts, month)?.awaited : undefined;
      return {
        months: all,
        open: isKeptUp(state) ? openFigures(latestReview(this.#parts.store, state), state, months) : null,
        waiting: awaited?.length ? { month, accounts: awaited.map(({ name }) => name) } : null,
      };
    });
  }

  tick(month: string, key: string, done: boolean): Promise<void> {
    return this.#inTurn(async () => (await Months.of(this.#plan().state, this.#parts)).tick(key, done, month));
  }

  /** Does not wait for the statements that the month still lacks. */
  reviewAnyway(month: string): Promise<void> {
    return this.#inTurn(async () => {
      const plan = this.#plan();
      if (isKeptUp(plan.state)) await this.#review(plan, month);
      if (!this.#reviews(plan.state).some((review) => review.month === month))
        throw new Error(t`That month cannot be reviewed until a bank account’s statements cover all of it.`);
    });
  }

  /** Takes the books' figures in place of those typed ones. */
  takeFigures(keys: string[]): Promise<void> {
    return this.#answer(async (state) => {
      const { planner, books } = this.#parts;
      const taken = differencesIn(state).filter(({ key }) => keys.includes(key));
      if (taken.length === 0) throw new Error(t`The plan already has the books’ figures.`);
      planner.change({ household: taken.reduce((own: HouseholdDraft, { take }) => take(own), state.inputs.household) });
      // From now on they follow the books, and this says where each came from.
      await fillFromBooks(planner, books);
    }, keys);
  }

  giveBalance(key: string, balanceMinor: number): Promise<void> {
    return this.#answer(
      ({ inputs: { household }, origins }) => {
        const at = household.debts.findIndex((_, place) => keyOf('debt', household.debts, place) === key);
        if (at < 0) throw new Error(t`That debt is no longer in the plan.`);
        const debts = household.debts.map((debt, place) => (place === at ? { ...debt, balanceMinor } : debt));
        this.#parts.planner.change({ household: { debts } }, origins);
      },
      [key],
    );
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#watching.dispose();
    await this.#turns.run(() => Promise.resolve());
  }

  #inTurn<T>(job: () => Promise<T>): Promise<T> {
    return this.#turns.run(() =>
      this.#watching.disposed ? Promise.reject(new Error(t`FinPilot’s data has been closed.`)) : job(),
    );
  }

  #plan(): Plan {
    const plan = this.#parts.planner.current;
    if (!plan) throw new Error(t`There is no plan yet. Start one first.`);
    return plan;
  }

  #reviews({ mode }: FinancialState): KeptReview[] {
    return this.#parts.store.planMonths.reviews.all(mode);
  }

  #say(saying: Saying): void {
    this.#parts.conversation.say(undefined, saying);
  }

  #catchUpLater(): void {
    if (this.#isQueued || this.#watching.disposed) return;
    this.#isQueued = true;
    this.#turns
      .run(async () => {
        this.#isQueued = false;
        if (!this.#watching.disposed) await this.#catchUp();
      })
      .catch(this.#parts.onError);
  }

  async #catchUp(): Promise<void> {
    const { store, books, planner } = this.#parts;
    for (const saying of settleMoves(this.#parts)) this.#say(saying);
    const plan = planner.current;
    if (!plan) return;
    const now = [books.mode, books.revision, localDate(new Date()).slice(0, 7), plan.id, isKeptUp(plan.state)].join();
    if (now !== this.#lookedAt) {
      this.#lookedAt = now;
      keepFirstStanding(store, plan);
      if (isKeptUp(plan.state)) await this.#review(plan);
    }
    await this.#finishWaiting();
  }

  /** A review that was waiting for a figure gets its ruling once the user has given it, wherever they did. */
  async #finishWaiting(): Promise<void> {
    const { store, planner } = this.#parts;
    const state = planner.current?.state;
    const review = state && isKeptUp(state) && isDesigned(state) ? latestReview(store, state) : undefined;
    if (!state || review?.change?.after !== null) return;
    const ruled = await this.#withRuling(review, state);
    if (ruled.review.change?.after) this.#say(ruledAgain(ruled.review, ruled.open));
  }

  /** A change that the user makes in answer to the latest review is part of it. */
  #answer(change: (state: FinancialState) => void | Promise<void>, keys: string[]): Promise<void> {
    return this.#inTurn(async () => {
      const { state } = this.#plan();
      const review = isKeptUp(state) ? latestReview(this.#parts.store, state) : undefined;
      if (!review) throw new Error(t`No month has been reviewed yet.`);
      await change(state);
      const now = this.#plan().state;
      const answered = [...review.answered, ...keys];
      const ruled = await this.#withRuling({ ...review, answered, replaced: replacing(review, state, now) }, now);
      if (ruled.review.change?.after) this.#say(ruledAgain(ruled.review, ruled.open));
    });
  }

  /** Saves the review with the plan as it now stands, or with none while that still rests on an old balance. */
  async #withRuling(
    review: KeptReview,
    state: FinancialState,
  ): Promise<{ review: KeptReview; open: MonthsView['open']; months: Months }> {
    const months = await Months.of(state, this.#parts);
    const isFresh = isDesigned(state) && balancesToAsk(review, state, months).length === 0;
    const after = isFresh ? (months.kept.standing ?? null) : null;
    const ruled = { ...review, change: review.change && { ...review.change, after } };
    this.#parts.store.planMonths.reviews.save(state.mode, ruled);
    return { review: ruled, open: openFigures(ruled, state, months), months };
  }

  /** Brings the reviews into line with the books. `anyway` is a month that is not to wait for its other statements. */
  async #review(plan: Plan, anyway?: string): Promise<void> {
    const { store, books, planner } = this.#parts;
    const { mode } = plan.state;
    if (await this.#withdraw(plan.state)) return this.#review(this.#plan(), anyway);
    const months = await Months.of(plan.state, this.#parts);
    const news = await this.#results(plan, months, anyway);
    const latest = news.at(-1);
    const before = months.kept.standing;
    if (!latest || !before || planner.mode !== mode) return;

    let { review } = latest;
    const state = this.#plan().state;
    const isLatest = isKeptUp(state) && this.#reviews(state).every(({ month }) => month <= review.month);
    // Figures that were taken from some of the accounts are taken afresh, so that the order of the files does not matter.
    if (isLatest && review.replaced && review.answered.length === 0 && stillStands(review.replaced, state)) {
      planner.restore(review.replaced.before);
    }
    const failure = isLatest ? await fillFromBooks(planner, books).then(() => undefined, messageOf) : undefined;
    if (planner.mode !== mode) return;
    const now = this.#plan().state;
    if (isLatest && failure === undefined)
      review = { ...review, replaced: replacing(review, state, now), change: review.change ?? { before, after: null } };
    const ruled = await this.#withRuling({ ...review, told: true }, now);
    for (const each of news.slice(0, -1)) store.planMonths.reviews.save(mode, { ...each.review, told: true });
    const items = ruled.months.all.find(({ month }) => month === review.month)?.items ?? [];
    const earlier = news.slice(0, -1).flatMap((each) => (each.gained ? [] : each.review.month));
    this.#say(
      latest.gained
        ? widened(ruled.review, latest.gained, ruled.open)
        : reviewed(ruled.review, items, ruled.open, earlier),
    );
    if (failure !== undefined)
      this.#say({
        text: t`I could not take the new figures, so the plan still has the old ones. ${failure}`,
        tone: 'warning',
      });
  }

  /** Takes back the reviews of months that the statements no longer cover, and says whether there were any. */
  async #withdraw(state: FinancialState): Promise<boolean> {
    const { store, books, planner } = this.#parts;
    const all = this.#reviews(state);
    const { accounts } = all.length > 0 ? await books.overview(state.mode) : { accounts: [] };
    const isCovered = ({ month, accounts: used }: KeptReview): boolean =>
      used.every(({ id }) => accounts.some((account) => account.id === id && covers(account, month)));
    const gone = all.filter((review) => !isCovered(review)).toSorted((a, b) => b.month.localeCompare(a.month));
    if (gone.length === 0 || planner.mode !== state.mode) return false;
    const changedSince: KeptReview[] = [];
    store.transaction(() => {
      for (const review of gone) {
        const { id, change, replaced } = review;
        store.planMonths.reviews.remove(state.mode, id);
        if (replaced && stillStands(replaced, this.#plan().state)) planner.restore(replaced.before);
        else if (change) changedSince.push(review);
      }
    });
    // What the user has changed since must stay, so the rest is read afresh. Books that are now empty give nothing.
    const isTakenBack =
      changedSince.length === 0 ||
      (await fillFromBooks(planner, books).then(
        () => true,
        () => false,
      ));
    this.#say(withdrawn(gone.map(({ month }) => month).toReversed(), isTakenBack));
    return true;
  }

  /** Saves each month's result, so that an edit in Money shows in it. Answers with those that are news, oldest first. */
  async #results({ state, updatedAt }: Plan, months: Months, anyway: string | undefined): Promise<News[]> {
    const { store, books } = this.#parts;
    const { mode } = state;
    const { firstStanding } = months;
    if (firstStanding === undefined) return [];
    const [{ imports }, snapshot] = [await books.overview(mode), await books.snapshot(mode)];
    const stored = new Map(this.#reviews(state).map((review) => [review.month, review]));
    const arrivals = monthsFrom(months.earliest, monthAfter(months.now, -1)).flatMap((month): [string, Arrival][] => {
      const arrival = arrivalOf(months.books.accounts, month);
      return arrival && (arrival.awaited.length === 0 || stored.has(month) || month === anyway)
        ? [[month, arrival]]
        : [];
    });
    // A month from before the plan is news only if it is the latest, and came in after the plan was made.
    const isNews = (month: string): boolean =>
      month === arrivals.at(-1)?.[0] &&
      imports.some(
        ({ at, added, from, to }) => at > updatedAt && added > 0 && from <= lastDayOf(month) && to >= `${month}-01`,
      );
    const due = arrivals.filter(([month]) => month >= firstStanding || stored.has(month) || isNews(month));
    if (due.length === 0) return [];
    const bills = new Set(
      yearlyBillsIn(await books.household(mode), null)
        .payments.values()
        .map(({ id }) => id),
    );
    const tallies = months.debtsIn(due.map(([month]) => month));

    const news: News[] = [];
    for (const [at, [month, { arrived, awaited }]] of due.entries()) {
      const was = stored.get(month);
      const { standing } = months.keptIn(month);
      const stood = month < firstStanding ? (was?.change?.before ?? standing) : standing;
      if (!stood) continue;
      const rows = (await snapshot.find({ from: `${month}-01`, to: lastDayOf(month) })).filter(
        ({ currency }) => currency === 'INR',
      );
      const made = {
        ...(was ?? { month, beforePlan: month < firstStanding, change: null, answered: [], told: false }),
        ...resultOf(stood, { rows, bills }, tallies[at] ?? new Map<string, never>(), months.books),
        accounts: arrived.map(({ id, name }) => ({ id, name })),
        without: awaited.map(({ name }) => name),
      };
      const review = { ...made, id: was?.id ?? store.planMonths.reviews.add(mode, made) };
      if (was && !alike(was, review)) store.planMonths.reviews.save(mode, review);
      const gained = was?.told
        ? arrived.filter(({ id }) => !was.accounts.some((each) => each.id === id)).map(({ name }) => name)
        : undefined;
      if (gained?.length !== 0) news.push({ review, gained });
    }
    return news;
  }
}

const messageOf = (error: unknown): string => (error as Error).message;

/** All that a review has changed, from the first time that it took figures. */
function replacing(
  { change, replaced }: KeptReview,
  before: FinancialState,
  after: FinancialState,
): KeptReview['replaced'] {
  if (!change) return replacedBetween(before, after);
  return replaced && stillStands(replaced, before) ? replacedBetween(replaced.before, after) : undefined;
}
