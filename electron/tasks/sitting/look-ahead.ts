// Reads what a payment would be from the bank's own form, without typing its amount. Nothing here can pay.
import type { Line } from '../../../shared/tasks/tasks.ts';
import type { Task } from '../../../shared/tasks/tasks.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import type { Review } from '../../../shared/tasks/approval.ts';
import { type Money, money } from '../../../shared/money.ts';
import type { MonthItem } from '../../../shared/plan/month.ts';
import { leadingName } from '../../../shared/text/names.ts';
import { NoSuchPage } from '../../bank/find/navigation.ts';
import type { PageMeaning } from '../../bank/find/vocabulary.ts';
import type { PageState } from '../../bank/page/page-state.ts';
import { ActionRefused, ControlUnusable } from '../../bank/page/trouble.ts';
import { startFromAccounts } from '../../bank/read/accounts.ts';
import type { Facts } from '../../bank/read/text/facts.ts';
import { type Figures, payable } from '../../payment/figures.ts';
import type { Store } from '../../store/store.ts';
import { workflowFor } from '../catalogue.ts';
import { TaskContext } from '../runner/context.ts';
import { FilledForm } from '../runner/filled-form.ts';
import { FormContext, type ReadBeforeForm } from '../runner/form-context.ts';
import { ControlNotFound, Impossible, Interrupted } from '../runner/interruptions.ts';
import { overLimit } from '../paying/limits.ts';
import { reviewOf } from '../paying/dialog.ts';
import type { PayeeStanding } from '../paying/risk.ts';
import { amountsDueOn } from '../steps/filling/amount.ts';
import { listedBill } from '../steps/bills/listed-bill.ts';
import { formDialog } from '../steps/proposing/form-dialog.ts';
import { fillForm } from '../steps/filling/form-nodes.ts';
import { readFilledForm } from '../steps/proposing/form-reading.ts';
import { reachKnownForm } from '../steps/reaching/reach.ts';
import { TaskRecord } from '../queue/task-record.ts';
import { withNickname } from '../wording.ts';
import { nextNode } from '../workflow.ts';

/** The payment needs the user, or a form that cannot be read ahead. */
class NeedsItsOwnTurn extends Error {}

/** A payment that is not yet a task. It keeps nothing, and asks nothing. */
class Draft extends TaskRecord {
  #task: Task;

  constructor(store: Store, sitting: Task, request: Request) {
    super({ store, onChange: () => undefined }, sitting.id);
    this.#task = { ...sitting, request, outside: undefined };
  }

  override get task(): Task {
    return this.#task;
  }

  override amend(change: Partial<Request>): void {
    this.#task = { ...this.#task, request: { ...this.#task.request, ...change } };
  }

  override log(): void {
    // The payment's own task records its steps when it takes them.
  }

  /** A step that would end the payment's task must not end the sitting's. */
  override move(): never {
    throw new NeedsItsOwnTurn();
  }

  override waitForUser(): never {
    throw new NeedsItsOwnTurn();
  }
}

/** What a dialog of the payment's own would show. */
export interface PaymentPreview {
  figures: Figures;
  amount: Money;
  review: Review;
  /** The form's other values. */
  lines: Line[];
  due: string | undefined;
  standing: PayeeStanding | undefined;
}

/** A bill that was to be paid in full, and whose form shows that nothing is owed. */
interface NothingDue {
  nothingDueTo: string;
}

function sumToPay(context: FormContext, state: PageState): Money | undefined {
  const { amount } = context.request;
  if (amount?.kind === 'exact') return money(amount.minor, amount.currency ?? context.page.knowledge.currency());
  return amount?.kind === 'due' ? amountsDueOn(context, state)?.due : undefined;
}

/** Looks at one payment after another. A form that is still unarmed serves the next payment of its kind too. */
export class LookAhead {
  readonly #sitting: TaskContext;
  readonly #groundwork: ReadBeforeForm;
  #open: PageMeaning | undefined;

  constructor(sitting: TaskContext, groundwork: ReadBeforeForm) {
    this.#sitting = sitting;
    this.#groundwork = groundwork;
  }

  /** Undefined if the payment cannot be told beforehand, and so needs a dialog of its own. */
  preview(request: Request, planned: MonthItem | undefined): Promise<PaymentPreview | NothingDue | undefined> {
    return this.#atAmount(request, (form, state) => this.#read(form, state, planned));
  }

  /** What the payment's form says is owed. */
  owed(request: Request): Promise<Facts | undefined> {
    return this.#atAmount(request, amountsDueOn);
  }

  async #atAmount<Read>(
    request: Request,
    read: (form: FormContext, state: PageState) => Read,
  ): Promise<Read | undefined> {
    const { parts, record, page, approach, allowance } = this.#sitting;
    const context = new TaskContext({
      parts,
      page,
      allowance,
      record: new Draft(parts.store, record.task, request),
      workflow: workflowFor(request),
      approach: { ...approach, readsBills: true },
    });
    try {
      const form = await this.#fill(context);
      return form && read(form, await page.look());
    } catch (error) {
      const foreseen = [
        NeedsItsOwnTurn,
        Interrupted,
        ControlNotFound,
        Impossible,
        NoSuchPage,
        ActionRefused,
        ControlUnusable,
      ];
      if (!foreseen.some((kind) => error instanceof kind)) throw error;
      this.#open = undefined;
      return undefined;
    }
  }

  /** Follows the payment's workflow as far as its amount. */
  async #fill(context: TaskContext): Promise<FormContext | undefined> {
    const { nodes } = context.workflow;
    let form: FormContext | undefined;
    for (let id = Object.keys(nodes)[0], node; id !== undefined && (node = nodes[id]);) {
      if (node.do === 'amount') return form;
      if (node.do === 'commit') return undefined;
      if (node.do === 'reach')
        form = new FormContext(context, await this.#formFor(context, node.page), this.#groundwork);
      const result = form && node.do !== 'reach' ? await fillForm(form, node) : undefined;
      if (result && result.kind !== 'go-to') {
        this.#open = undefined;
        return undefined;
      }
      id = result?.node ?? nextNode(node, context.request);
    }
    return undefined;
  }

  async #formFor(context: TaskContext, meaning: PageMeaning): Promise<FilledForm> {
    const { parts, page } = context;
    // Only a shipped profile's form is known to forget the last payee's values when another is chosen.
    if (this.#open === meaning && !page.armed && page.knowledge.shipped) return new FilledForm(meaning);
    await parts.bank.clear(page);
    if (this.#open && !page.knowledge.shipped) await startFromAccounts(page);
    this.#open = meaning;
    return reachKnownForm(context, meaning);
  }

  #read(
    context: FormContext,
    state: PageState,
    planned: MonthItem | undefined,
  ): PaymentPreview | NothingDue | undefined {
    const sum = sumToPay(context, state);
    const { payee, nickname } = context.form.figures;
    if (sum?.minor === 0 && payee !== undefined) return { nothingDueTo: withNickname(leadingName(payee), nickname) };
    if (!sum || sum.minor <= 0 || overLimit(context, sum)) return undefined;
    context.form.amount = sum;
    const reading = readFilledForm(context, state);
    const amount = reading && payable(reading.figures);
    if (!reading || !amount || !(reading.figures.payee ?? context.change.counterparty)) return undefined;
    const content = formDialog(context, reading, planned);
    const review = reviewOf(context, reading, content, undefined);
    const { figures, lines } = reading;
    return { figures, amount, review, lines, due: listedBill(context)?.due, standing: content.standing };
  }
}
