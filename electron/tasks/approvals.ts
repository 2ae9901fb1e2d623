import type { ApprovalDialog, Review } from '../../shared/approval.ts';
import { spokenLanguage } from '../../shared/language.ts';
import { issueGrant } from '../bank/grant-issue.ts';
import type { Grant, Terms } from '../bank/grant.ts';
import { anyOf } from '../bank/page/waiting.ts';
import type { TaskRecord } from './task-record.ts';

const MAX_SECONDS = 600;

export type Decision = { kind: 'approved'; grant: Grant } | { kind: 'rejected' | 'coached' | 'expired' };

const DECISIONS: Record<Decision['kind'], string> = {
  approved: 'You approved',
  rejected: 'You rejected it',
  coached: 'You said that someone told you to do this',
  expired: 'The time to approve ran out',
};

/** The Conscious Pause: the only place where a grant is made. */
export class Approvals {
  readonly #dialog: ApprovalDialog;
  readonly #lifeMs: number;

  /** `seconds` can shorten the ten minutes, and nothing can lengthen them. */
  constructor(dialog: ApprovalDialog, seconds: number | undefined) {
    this.#dialog = dialog;
    this.#lifeMs = 1000 * (seconds !== undefined && seconds > 0 ? Math.min(seconds, MAX_SECONDS) : MAX_SECONDS);
  }

  /** An abort closes the dialog and throws its reason. */
  async ask(record: TaskRecord, review: Review, terms: Terms, signal: AbortSignal): Promise<Decision> {
    signal.throwIfAborted();
    record.together(() => {
      record.move('AWAITING_APPROVAL');
      record.log('dialog', `Asked: ${review.sentence}`, { review });
    });
    const kind = await this.#answer(review, signal).catch((reason: unknown) => {
      record.log('decision', 'The request for approval was withdrawn', { decision: 'void' });
      throw reason;
    });
    record.log('decision', DECISIONS[kind], { decision: kind });
    if (kind !== 'approved') return { kind };
    return { kind, grant: issueGrant(record.task.siteId, terms, Date.now() + this.#lifeMs) };
  }

  async #answer(review: Review, signal: AbortSignal): Promise<Decision['kind']> {
    const expiresAt = Date.now() + this.#lifeMs;
    const expiry = new AbortController();
    const timer = setTimeout(() => {
      expiry.abort();
    }, this.#lifeMs);
    try {
      const answer = await this.#dialog.show(
        { review, expiresAt, language: spokenLanguage() },
        anyOf(signal, expiry.signal),
      );
      signal.throwIfAborted();
      // Timers stand still while the computer sleeps; the clock does not.
      if (expiry.signal.aborted || Date.now() >= expiresAt) return 'expired';
      return ({ approve: 'approved', reject: 'rejected', coached: 'coached' } as const)[answer];
    } catch (error) {
      signal.throwIfAborted();
      if (expiry.signal.aborted) return 'expired';
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }
}
