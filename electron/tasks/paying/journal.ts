// The kernel's writes, as entries in the task's record.
import type { Journal, Offer } from '../../payment/proposal.ts';
import { TaskRecord } from '../queue/task-record.ts';

function stepSummary({ step, control }: Offer): string {
  if (step === 'otp') return 'Handed over for the OTP or password';
  if (step === 'fill') return 'About to type a value that this page sends at once';
  return control ? `About to press “${control.name}”` : 'About to press OK in the bank’s box';
}

const DECISIONS: Record<Parameters<Journal['decided']>[0], string> = {
  approved: 'You approved',
  rejected: 'You rejected it',
  coached: 'You said that someone told you to do this',
  expired: 'The time to approve ran out',
  stands: 'The figures are the ones you approved, so your approval stands',
  void: 'The request for approval was withdrawn',
};

export function journalOf(record: TaskRecord): Journal {
  return {
    asked: (review) =>
      record.together(() => {
        record.move('AWAITING_APPROVAL');
        record.log('dialog', `Asked: ${review.sentence}`, { review });
      }),
    decided: (decision) =>
      record.together(() => {
        record.move('AWAITING_APPROVAL');
        record.log('decision', DECISIONS[decision], { decision });
      }),
    save: (attempt, about) =>
      record.together(() => {
        record.journal(attempt, about ? stepSummary(about) : 'Noted how far it has got');
        if (about) record.move(about.step === 'otp' ? 'NEEDS_USER' : 'COMMITTING');
        else if (attempt.status !== 'open' || record.task.state !== 'COMMITTING') record.move('EXECUTING');
      }),
  };
}
