// The user may send the form while they are teaching. That payment is theirs, and is journalled like any other.
import { t } from '../../../../shared/language.ts';
import { withoutBalance } from '../../../../shared/text/names.ts';
import type { ExpectedDownload } from '../../../bank/page/downloads.ts';
import { until } from '../../../bank/page/waiting.ts';
import { sumOf, sumsIn } from '../../../bank/read/text/figures-in-text.ts';
import type { Attempt } from '../../../payment/attempt.ts';
import type { Figures } from '../../../payment/figures.ts';
import { TaskContext } from '../../runner/context.ts';
import { sumAsked, topicsOf } from '../model/goal.ts';
import { settleUsersAttempt } from '../../runner/hand-over.ts';
import { fileLines } from '../../paying/report.ts';
import { settleDone } from '../../paying/settlement.ts';
import type { PassProgress } from '../../runner/progress.ts';
import { ENDED, type Ended } from '../../runner/step-result.ts';
import type { StepValue, StepValues } from './meanings.ts';
import { responseTo } from './sending.ts';
import { maySend, isSecret, valueOf, type ShownStep } from './shown-steps.ts';

const DOWNLOAD_MS = 120_000;

/** The payment that the steps made, or would have made. */
function attemptOf(context: TaskContext, { groundwork, form }: PassProgress, meanings: StepValues): Attempt {
  const { request, page, parts } = context;
  const given = (test: (meaning: StepValue) => unknown): string | undefined => {
    const step = meanings.entries().find(([each, meaning]) => each.kind === 'fill' && test(meaning))?.[0];
    return step && withoutBalance(valueOf(step));
  };
  const row = meanings.entries().find(([{ kind }, { slot }]) => kind === 'press' && slot === 'payee')?.[0].element.row;
  const [billed, another] = context.workflow.type === 'BILL_PAY' ? sumsIn(row ?? '') : [];
  const known = parts.payments.draft?.figures ?? form?.form.figures;
  const accountNumber = given(({ slot }) => slot === 'accountNumber') ?? known?.accountNumber;
  const figures: Figures = {
    ...known,
    payee: given(({ slot }) => slot === 'payee') ?? known?.payee ?? request.payee ?? accountNumber,
    source: given(({ slot }) => slot === 'source') ?? known?.source,
    newValue: given(({ slot }) => slot === 'value') ?? known?.newValue,
    accountNumber,
    amount:
      sumOf(given(({ amount }) => amount) ?? '', page.knowledge.currency()) ??
      known?.amount ??
      sumAsked(request) ??
      (another ? undefined : billed),
  };
  const topics = request.goal === undefined ? undefined : topicsOf(`${request.goal} `);
  return { ...context.attemptAt(figures, groundwork?.before), by: 'user', topics };
}

/** Each of its methods does nothing for a task that changes nothing. */
export class UsersPayment {
  /** Empty until the user has finished. Until then the payment's figures come from the request. */
  meanings: StepValues = new Map();
  readonly #context: TaskContext;
  readonly #progress: PassProgress;

  constructor(context: TaskContext, progress: PassProgress) {
    this.#context = context;
    this.#progress = progress;
  }

  get #attempt(): Attempt {
    return attemptOf(this.#context, this.#progress, this.meanings);
  }

  get #isOpen(): boolean {
    return this.#context.record.attempt?.status === 'open';
  }

  /** Noted at the press itself, so that Stop or a kill cannot leave it unrecorded. */
  mayBeSent(): void {
    const { workflow, record } = this.#context;
    if (workflow.change && !this.#isOpen) record.journal(this.#attempt, 'You pressed something that may send the form');
  }

  sent(): void {
    this.#context.record.journal(this.#attempt, 'You pressed the button that sends the form');
  }

  /**
   * Records that the form was not sent. If any press did send something, the bank's records are still checked
   * afterwards.
   */
  notSent(why: string, steps: ShownStep[]): void {
    const unchecked = steps.some(maySend);
    if (this.#isOpen)
      this.#context.record.journal({ ...this.#attempt, status: 'not-happened', local: !unchecked, unchecked }, why);
  }

  /** Arms the page. The form that the user filled could pay, so FinPilot's next presses on it need approval. */
  lockForm(steps: ShownStep[]): void {
    const fills = steps.filter(({ kind }) => kind === 'fill');
    if (!this.#context.workflow.change || fills.length === 0) return;
    const attempt = this.#attempt;
    const { amount } = attempt.figures;
    const typed = fills.filter(({ element }) => element.role === 'textbox' && !isSecret(element)).map(valueOf);
    this.#context.lock({ amounts: amount ? [amount] : [], bindings: [], values: amount ? [] : typed }, attempt);
  }

  /** Ends the task with the user's payment, unless the bank's records show that nothing moved. */
  async settle(last: ShownStep, file: ExpectedDownload): Promise<Ended | undefined> {
    const { record, parts, page, workflow } = this.#context;
    const attempt = this.#attempt;
    const { amount, payee } = attempt.figures;
    await until(() => file.state.kind !== 'started', { timeoutMs: DOWNLOAD_MS, everyMs: 50, signal: page.signal });
    const { teach } = this.#context.request;
    // From here on the task is that payment, whatever was asked for.
    const paid =
      workflow.type === 'ERRAND' ? {} : { payee, ...(amount && { amount: { kind: 'exact', ...amount } as const }) };
    record.amend({ teach: undefined, ...paid });
    if (file.state.kind === 'saved' && !amount) {
      const lead = t`You did this yourself in the bank, so I have not done it again.`;
      const proof = { evidence: 'file', figures: {}, lines: fileLines(file.state.file), lead } as const;
      settleDone(record, parts.chat, { ...attempt, status: 'happened' }, proof);
      return ENDED;
    }
    const answer = responseTo(last);
    const open =
      answer.kind === 'receipt' ? { ...attempt, acknowledged: true, reference: answer.facts.reference } : attempt;
    record.journal(open, 'You sent the form yourself');
    if (await settleUsersAttempt(this.#context, open)) return ENDED;
    record.amend({ teach });
    return undefined;
  }
}
