import type { DialogAnswer } from '../../../shared/tasks/approval.ts';
import { APPROVE_DELAY_MS } from '../../../shared/tasks/approve-delay.ts';
import type { ApprovalPrompt } from '../../../shared/app/ipc.ts';
import { t } from '../../../shared/language.ts';

/** One prompt and its one answer. The dialog's page keeps the same rules, but it is not trusted to. */
export class PendingApproval {
  readonly #prompt: ApprovalPrompt;
  readonly #outcome = Promise.withResolvers<DialogAnswer>();
  #shownAt: number | undefined;
  #settled = false;

  constructor(prompt: ApprovalPrompt) {
    this.#prompt = prompt;
  }

  get answered(): Promise<DialogAnswer> {
    return this.#outcome.promise;
  }

  /** Hands the prompt to the page. The wait before Approve works starts here. */
  present(): ApprovalPrompt {
    this.#shownAt ??= performance.now();
    return this.#prompt;
  }

  /** Throws, and goes on waiting, if the answer cannot count. */
  answer(answer: DialogAnswer): void {
    if (this.#settled) throw new Error(t`This approval has already ended.`);
    if (answer !== 'reject' && answer !== 'coached') {
      if ((typeof answer === 'object') !== (this.#prompt.review.sitting !== undefined))
        throw new Error(t`That answer is not for this dialog.`);
      if (this.#shownAt === undefined || performance.now() - this.#shownAt < APPROVE_DELAY_MS) {
        throw new Error(t`That was too quick to count. Read the details, then press Approve again.`);
      }
      if (Date.now() >= this.#prompt.expiresAt) throw new Error(t`This approval has expired. Nothing was approved.`);
    }
    this.#settled = true;
    this.#outcome.resolve(answer);
  }

  /** The dialog went away unanswered. */
  dismiss(): void {
    if (!this.#settled) this.answer('reject');
  }

  /** Whoever asked no longer wants an answer. */
  withdraw(reason: unknown): void {
    this.#settled = true;
    this.#outcome.reject(reason);
  }
}
