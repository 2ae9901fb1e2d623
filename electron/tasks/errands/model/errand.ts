import { sameMoney } from '../../../../shared/money.ts';
import type { Line } from '../../../../shared/tasks/tasks.ts';
import { withoutBalance } from '../../../../shared/text/names.ts';
import { splitsPaise } from '../../../bank/find/boxes.ts';
import { isField, type PageElement, type PageState } from '../../../bank/page/page-state.ts';
import { sumOf } from '../../../bank/read/text/figures-in-text.ts';
import type { PaymentTerms } from '../../../payment/agreement.ts';
import type { Attempt, Snapshot } from '../../../payment/attempt.ts';
import { payable, type Figures } from '../../../payment/figures.ts';
import type { TaskContext } from '../../runner/context.ts';
import { heldIn, isOthersName, isSourceField, termsOf, type Held } from './form.ts';
import { sumAsked, topicsOf, wasSaid } from './goal.ts';
import type { Situation } from './rules.ts';

/** What a press would send, as read from the page. */
export interface FormContents {
  figures: Figures;
  /** Whatever else the form holds. */
  lines: Line[];
  held: Held[];
}

const NOTHING_HELD: FormContents = { figures: {}, lines: [], held: [] };

/** What one pass of an errand has put into the bank's pages. */
export class Errand {
  readonly context: TaskContext;
  readonly #before: Snapshot | undefined;
  /** What the form's earlier pages held. */
  earlier = NOTHING_HELD;
  /** The user showed the button that is about to be pressed, so its words need not match the errand's. */
  isVouchedFor = false;
  /** The fields filled on the current page, by id, and whether the user chose each value. */
  readonly #filled = new Map<string, { typed: string | undefined; byUser: boolean }>();
  /** What those fields held when the form last moved to its next step without sending anything. */
  #onEarlierSteps: Held[] = [];

  constructor(context: TaskContext, before: Snapshot | undefined) {
    this.context = context;
    this.#before = before;
  }

  situation(state: PageState): Situation {
    const { bank } = this.context.parts;
    const linked = state.elements.flatMap(({ href }) => URL.parse(href)?.origin ?? []);
    const origins = [new URL(bank.site().url).origin, ...linked.filter((origin) => bank.allows(origin))];
    const currency = this.context.page.knowledge.currency(state);
    return { state, request: this.context.request, currency, origins };
  }

  hasFilled(fields: PageElement[]): boolean {
    return fields.some(({ id }) => this.#filled.has(id));
  }

  /** Locks the page before a value goes in. */
  aboutToFill(field: PageElement, state: PageState, entry: { typed: string | undefined; byUser: boolean }): void {
    this.#filled.set(field.id, entry);
    this.arm(state);
  }

  /** Locks the page: from here on, every action but filling needs an approval. */
  arm(state: PageState): void {
    const contents = this.contentsOf(state.elements.filter(isField), state);
    const figures = { ...contents.figures, amount: sumAsked(this.context.request) };
    const asked = { ...contents, figures };
    this.context.lock(this.terms(asked, state), this.context.workflow.change && this.attempt(asked));
  }

  /**
   * Call it before a press that may hide filled fields. Their values will still be sent, so the dialog must show them.
   */
  aboutToTurnPage(state: PageState): void {
    const filled = state.elements.filter(({ id }) => this.#filled.has(id));
    this.#onEarlierSteps = [...this.#hiddenOn(state), ...heldIn(filled, state)];
  }

  #hiddenOn({ elements }: PageState): Held[] {
    return this.#onEarlierSteps.filter(({ field }) => !elements.some(({ id }) => id === field.id));
  }

  /** Call it after following a link. It forgets the form, unless the link only opened a submenu over it. */
  movedTo(state: PageState): void {
    if (this.hasFilled(state.elements)) {
      this.arm(state);
      return;
    }
    this.#filled.clear();
    this.#onEarlierSteps = [];
    this.earlier = NOTHING_HELD;
  }

  contentsOf(fields: PageElement[], state: PageState): FormContents {
    const { request } = this.context;
    const asked = sumAsked(request);
    const held = [...this.#hiddenOn(state), ...heldIn(fields, state)];
    const amount = asked && held.find(({ value }) => sameMoney(sumOf(value, asked.currency), asked));
    const source = held.find(({ field }) => isSourceField(field));
    const payee = amount && held.find(isOthersName);
    const lines = held
      .filter((each) => each !== amount && each !== source && each !== payee)
      .map(({ field, label, value }) => {
        const guessed = this.#filled.get(field.id)?.byUser === false && !wasSaid(value, request);
        return { label, value: withoutBalance(value), ...(guessed && { differs: 'Chosen for you' }) };
      });
    const { earlier } = this;
    return {
      figures: {
        ...earlier.figures,
        ...(amount && { amount: asked }),
        ...(source && { source: withoutBalance(source.value) }),
        ...(payee && { payee: withoutBalance(payee.value) }),
      },
      lines: [...earlier.lines.filter((old) => !lines.some(({ label }) => label === old.label)), ...lines],
      held: [...earlier.held, ...held],
    };
  }

  terms({ figures, held }: FormContents, state: PageState): PaymentTerms {
    const sums = [figures.amount, payable(figures)].filter((sum) => sum !== undefined);
    const typed = [...this.#filled.values()].flatMap((entry) => entry.typed ?? []);
    return { ...termsOf(held, sums, typed), split: held.some(({ field }) => splitsPaise(field, state)) };
  }

  attempt({ figures, lines }: FormContents): Attempt {
    const { context } = this;
    return {
      ...context.attemptAt(figures, this.#before),
      topics: topicsOf(`${context.request.goal ?? ''} ${figures.payee ?? ''}`),
      lines: lines.map(({ label, value }) => ({ label, value })),
      passed: context.record.attempt?.passed,
    };
  }
}
