import { sameMoney } from '../../../shared/money.ts';
import type { Line } from '../../../shared/tasks.ts';
import type { Terms } from '../../bank/grant.ts';
import { sumOf } from '../../bank/read/figures-in-text.ts';
import { isField, type PageElement, type PageState } from '../../bank/page/page-state.ts';
import { payable, type Figures } from '../figures.ts';
import type { Attempt } from '../proof/attempt.ts';
import type { Walk } from '../walk.ts';
import { withoutBalance } from '../wording.ts';
import { heldIn, isOthersName, isSourceField, termsOf, type Held } from './form.ts';
import { sumAsked, topicsOf, wasSaid } from './goal.ts';
import type { Situation } from './rules.ts';

/** What a press would send, as read from the page. */
export interface Contents {
  figures: Figures;
  /** Whatever else the form holds. */
  lines: Line[];
  held: Held[];
}

const NOTHING_HELD: Contents = { figures: {}, lines: [], held: [] };

/** What one walk of an errand has put into the bank's pages. */
export class Errand {
  readonly walk: Walk;
  /** What the form's earlier pages held. */
  earlier = NOTHING_HELD;
  /** The fields that were filled on the page in hand, by id, and whether the user chose the value. */
  readonly #filled = new Map<string, { typed: string | undefined; byUser: boolean }>();

  constructor(walk: Walk) {
    this.walk = walk;
  }

  situation(state: PageState): Situation {
    const { url, allowedOrigins } = this.walk.parts.bank.site();
    const currency = this.walk.page.knowledge.currency(state);
    return { state, request: this.walk.request, currency, origins: [new URL(url).origin, ...allowedOrigins] };
  }

  hasFilled(fields: PageElement[]): boolean {
    return fields.some(({ id }) => this.#filled.has(id));
  }

  /** Locks the page before a value goes in. */
  aboutToFill(field: PageElement, state: PageState, entry: { typed: string | undefined; byUser: boolean }): void {
    this.#filled.set(field.id, entry);
    this.arm(state);
  }

  /** From here on, nothing but filling is done without a grant. */
  arm(state: PageState): void {
    const { page, record, lessons, workflow } = this.walk;
    if (!page.gate.armed) record.log('armed', 'Locked the page: nothing is sent without your approval');
    const contents = this.contentsOf(state.elements.filter(isField), state);
    const figures = { ...contents.figures, amount: sumAsked(this.walk.request) };
    page.gate.arm(this.terms({ ...contents, figures }));
    if (workflow.change) lessons.leftFilled = this.attempt({ ...contents, figures }, 'user');
  }

  /** After following the menu: the form has gone, unless the link only opened a further menu over it. */
  movedTo(state: PageState): void {
    if (this.hasFilled(state.elements)) {
      this.arm(state);
      return;
    }
    this.#filled.clear();
    this.earlier = NOTHING_HELD;
    this.walk.page.gate.watch();
  }

  contentsOf(fields: PageElement[], state: PageState): Contents {
    const { request } = this.walk;
    const asked = sumAsked(request);
    const held = heldIn(fields, state);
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

  terms({ figures, held }: Contents): Terms {
    const sums = [figures.amount, payable(figures)].filter((sum) => sum !== undefined);
    return termsOf(
      held,
      sums,
      [...this.#filled.values()].flatMap(({ typed }) => typed ?? []),
    );
  }

  attempt({ figures, lines }: Contents, by: Attempt['by']): Attempt {
    const { walk } = this;
    return {
      ...walk.attemptAt(figures, by),
      topics: topicsOf(`${walk.request.goal ?? ''} ${figures.payee ?? ''}`),
      lines: lines.map(({ label, value }) => ({ label, value })),
      passed: walk.record.attempt?.passed,
    };
  }
}
