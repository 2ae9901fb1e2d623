import { isDeepStrictEqual } from 'node:util';
import { localDate } from '../../shared/dates.ts';
import { spokenLanguage, t } from '../../shared/language.ts';
import type { Filled } from '../../shared/plan/filled.ts';
import { BLANK, type Changes, type Earner, type Origins, type Scenario } from '../../shared/plan/inputs.ts';
import { SAMPLES, type SampleId } from '../../shared/plan/samples.ts';
import {
  isDesigned,
  type DesignedState,
  type FinancialState,
  type PastPlan,
  type Plan,
  type ScenarioAnswer,
  type Step,
} from '../../shared/plan/state.ts';
import type { Mode } from '../../shared/banks/sites.ts';
import type { Model } from '../models/model.ts';
import type { Store } from '../store/store.ts';
import type { Replaced } from '../store/tables/plan-months.ts';
import type { StoredPlan } from '../store/tables/plans.ts';
import { alongWith, changedBy, withMove } from './books/between-fills.ts';
import { afterMove, begin, briefOf, change, clear, inStep, worked } from './orchestrator.ts';
import { reword } from './rewording.ts';
import { answerScenario } from './scenarios/scenarios.ts';
import { stepsOf } from './steps.ts';
import { earnersWithTax, keepTaxOf } from './tax/in-plan.ts';

interface Options {
  /** The plan on show goes with the books on show. */
  books: { readonly mode: Mode; setMode(mode: Mode): void };
  model: Model;
  onChange: () => void;
}

function shown(plan: StoredPlan): Plan {
  return { ...plan, steps: stepsOf(plan.state) };
}

/** Where a change to it is saved. Null is a new row, which leaves it as a past plan. */
function rowFor({ id, state, updatedAt }: StoredPlan, today: string): number | null {
  return isDesigned(state) && (state.outdated || localDate(new Date(updatedAt)) !== today) ? null : id;
}

/** Keeps a current plan for each mode, and the past ones. A change is on disk before it is shown. */
export class Planner implements Disposable {
  readonly #store: Store;
  readonly #options: Options;
  readonly #current = new Map<Mode, StoredPlan | undefined>();
  readonly #onSaved = new Set<(state: FinancialState) => void>();
  readonly #closing = new AbortController();
  /** Starts from the clock, so that a plan restored from a backup does not seem unchanged. */
  #revision = Date.now();

  constructor(store: Store, options: Options) {
    this.#store = store;
    this.#options = options;
  }

  get mode(): Mode {
    return this.#options.books.mode;
  }

  get revision(): number {
    // The current plan is reworded when the language changes.
    return this.#revision + (spokenLanguage() === 'en' ? 0 : 0.5);
  }

  get current(): Plan | undefined {
    const plan = this.#currentIn(this.mode);
    return plan && shown(plan);
  }

  /** Throws the reason if the plan has not gone past the pause. */
  get designed(): DesignedState {
    const { state, steps } = this.#open();
    if (isDesigned(state)) return state;
    throw new Error(steps.at(-1)?.because ?? t`The plan is not ready.`);
  }

  /** Calls the listener with each state that is saved, until disposed. */
  onSaved(listener: (state: FinancialState) => void): Disposable {
    this.#onSaved.add(listener);
    return { [Symbol.dispose]: () => void this.#onSaved.delete(listener) };
  }

  /** What each of the user's own moves changed, under whichever plan it was made. */
  movesMade(): Filled['moves'] {
    return this.#store.planMonths.moves
      .all(this.mode)
      .flatMap((move) => (move.household === '' ? changedBy(move) : []));
  }

  past(): PastPlan[] {
    return this.#store.plans.past(this.mode);
  }

  get(id: number): Plan {
    const plan = this.#store.plans.get(id);
    if (!plan) throw new Error(t`There is no such plan.`);
    return shown(plan);
  }

  /** The plan that was current becomes a past one. A sample turns to the practice books. */
  start(from: SampleId | 'blank'): void {
    const sample = from === 'blank' ? null : from;
    const mode = sample ? 'practice' : this.mode;
    const inputs = sample ? SAMPLES[sample].inputs : BLANK;
    this.#add(begin({ mode, sample, asOf: localDate(new Date()), inputs, origins: {} }));
  }

  /** A copy of a past plan becomes the current one. */
  resume(id: number): void {
    this.#add(this.get(id).state);
  }

  /** A plan that was worked out on an earlier day is kept as it stood. */
  change(changes: Changes, origins?: Origins): void {
    const along = alongWith(this.#open().state, changes);
    this.#change(along.changes, { ...along.origins, ...origins }, along.filled);
  }

  /** Takes figures from the books. If they are those that it has, the plan stays as it is. */
  fill(changes: Changes, origins: Origins, filled: Filled): void {
    const { id, state } = this.#open();
    const { household, temperament } = state.inputs;
    const isSame =
      isDeepStrictEqual({ ...household, ...changes.household }, household) &&
      isDeepStrictEqual({ ...temperament, ...changes.temperament }, temperament);
    if (isSame) this.#save({ ...state, origins: { ...state.origins, ...origins }, filled }, id);
    else this.#change(changes, origins, filled);
  }

  /** Goes back to the figures that the plan had before a change. */
  restore(before: Replaced['before']): void {
    const { id, state } = this.#open();
    this.#save(change({ ...state, filled: undefined, ...before }, {}, before.asOf), id);
  }

  clear(step: Step): void {
    const { id, state } = this.#open();
    const next = clear(state, step);
    if (next.cleared !== state.cleared) this.#save(next, id);
  }

  /** Records one of today's moves as made. The amount shows that the caller was looking at the plan as it is now. */
  makeMove(at: number, amountMinor: number): void {
    const state = this.designed;
    const move = state.parts.today.moves[at];
    if (move?.amountMinor !== amountMinor) throw new Error(t`That move is no longer in the plan.`);
    this.countMove(afterMove(state, move));
  }

  /** Changes the figures by money that was moved today, which statements from before today must not undo. */
  countMove(changes: Changes): void {
    const { inputs, origins, filled } = this.#open().state;
    const now = { ...inputs.household, ...changes.household };
    this.#change(changes, origins, withMove(filled, inputs.household, now, localDate(new Date())));
  }

  whatIf(scenario: Scenario): ScenarioAnswer {
    const state = this.designed;
    if (state.outdated) throw new Error(t`This plan was made by earlier rules. Work it out again in Plan first.`);
    return answerScenario(briefOf(state), state.parts.investing.mix, scenario);
  }

  /** Answers with why the model's text was dropped, or null if it was kept. */
  async reword(): Promise<string | null> {
    const { model } = this.#options;
    if (!model.available) throw new Error(t`Choose a language model in Settings first.`);
    const asked = this.designed;
    const outcome = await reword(asked, model, this.#closing.signal);
    if ('dropped' in outcome) return outcome.dropped;
    const plan = this.#currentIn(asked.mode);
    if (plan?.state.parts.summary?.narrative !== asked.parts.summary.narrative) return t`The plan changed meanwhile.`;
    this.#save({ ...plan.state, reworded: outcome.text }, plan.id);
    return null;
  }

  /** Changes the tax sheets, and gives the current plan's earners what they then hold. */
  changeTax(write: () => void): void {
    const plan = this.#currentIn(this.mode);
    const today = localDate(new Date());
    const earners = (): Earner[] | undefined => plan && earnersWithTax(this.#store, plan.state, today);
    const before = earners();
    this.#store.transaction(() => {
      write();
      if (plan && !isDeepStrictEqual(before, earners())) this.#save(this.#withTax(plan.state), rowFor(plan, today));
    });
  }

  dropRewording(): void {
    const { id, state } = this.#open();
    this.#save({ ...state, reworded: null }, id);
  }

  [Symbol.dispose](): void {
    this.#closing.abort();
  }

  #change(changes: Changes, origins: Origins, filled: Filled | undefined): void {
    const plan = this.#open();
    const today = localDate(new Date());
    this.#save({ ...change(plan.state, changes, today, origins), ...(filled && { filled }) }, rowFor(plan, today));
  }

  #open(): Plan {
    const plan = this.current;
    if (!plan) throw new Error(t`There is no plan yet. Start one first.`);
    return plan;
  }

  #currentIn(mode: Mode): StoredPlan | undefined {
    if (!this.#current.has(mode)) {
      const stored = this.#store.plans.current(mode);
      if (stored?.state.outdated) keepTaxOf(this.#store, stored.state);
      this.#current.set(mode, stored);
    }
    const plan = this.#current.get(mode);
    if (plan && !plan.state.outdated && plan.state.language !== spokenLanguage())
      this.#current.set(mode, { ...plan, state: worked(plan.state) });
    return this.#current.get(mode);
  }

  /** A plan that holds nothing of the user's is not worth keeping. */
  #add(state: FinancialState): void {
    const before = this.#currentIn(state.mode);
    const start = before?.state.sample ? SAMPLES[before.state.sample].inputs : BLANK;
    const untouched = before && !isDesigned(before.state) && isDeepStrictEqual(before.state.inputs, inStep(start));
    this.#save(state, untouched ? before.id : null);
    this.#options.books.setMode(state.mode);
  }

  #withTax(state: FinancialState): FinancialState {
    const earners = earnersWithTax(this.#store, state, localDate(new Date()));
    if (!earners) return state;
    return worked({ ...state, inputs: { ...state.inputs, household: { ...state.inputs.household, earners } } }, state);
  }

  #save(given: FinancialState, id: number | null): void {
    keepTaxOf(this.#store, given, this.#currentIn(given.mode)?.state);
    const state = given.outdated ? given : this.#withTax(given);
    this.#current.set(state.mode, this.#store.plans.save(state, id));
    this.#revision += 1;
    for (const listener of this.#onSaved) listener(state);
    this.#options.onChange();
  }
}
