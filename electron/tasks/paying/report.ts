// Turns the kernel's outcome into the task's ending, or into its next try.
import { basename, dirname } from 'node:path';
import { t } from '../../../shared/language.ts';
import type { Line } from '../../../shared/tasks/tasks.ts';
import { phrase } from '../../../shared/text.ts';
import { fieldNames } from '../../bank/find/titles.ts';
import { PageTrouble, SignedOut } from '../../bank/page/trouble.ts';
import type { Attempt } from '../../payment/attempt.ts';
import type { Decision, Outcome } from '../../payment/proposal.ts';
import type { WireRefusal } from '../../payment/wire-lock.ts';
import { TaskContext } from '../runner/context.ts';
import { Cancelled, Impossible } from '../runner/interruptions.ts';
import { ENDED, startOver, type PassEnd, type StartOver } from '../runner/step-result.ts';
import { bankSays } from '../wording.ts';
import {
  leaveUnconfirmed,
  whyNotPaid,
  figuresPaid,
  settleNotDone,
  settleDone,
  leaveAcknowledged,
} from './settlement.ts';

/** Either the task has ended or must start over, or the caller must deal with what stopped the payment. */
export type Reported =
  | PassEnd
  | { kind: 'led-on' }
  | { kind: 'refused'; message: string; filled: Attempt | undefined }
  | { kind: 'objection'; message: string }
  | { kind: 'submitted' };

/** What the wire lock refused, as it completes "I blocked …". */
export function refusalText({ reason, difference, origin = '' }: WireRefusal): string {
  if (difference?.meaning === 'amount') return t`an amount of ${difference.value}`;
  if (difference) return t`another ${fieldNames()[difference.meaning]} (${difference.value})`;
  if (reason === 'repeat') return t`a repeat of a payment that was already sent`;
  if (reason === 'unrecorded') return t`a request that could not be put on record`;
  if (reason === 'origin') return t`a hand-over to ${origin}, which you have not allowed`;
  return reason === 'navigation' ? t`the page from going elsewhere` : t`a request that had no approval`;
}

function blockedText(refusal: WireRefusal): string {
  return refusal.reason === 'altered'
    ? t`The bank’s page tried to send ${refusalText(refusal)}, which is not what you approved, so I blocked it.`
    : refusal.reason === 'repeat'
      ? t`The bank’s page sent a request that could have been a second payment, so I blocked it.`
      : t`I blocked ${refusalText(refusal)}.`;
}

type Unapproved = Exclude<Decision, 'approved'>;

function isUnapproved(cause: Outcome['cause']): cause is Unapproved {
  return cause === 'rejected' || cause === 'expired' || cause === 'coached';
}

export function notApproved(how: Unapproved): string {
  return {
    rejected: t`You rejected it.`,
    expired: t`The time to approve ran out.`,
    coached: t`I have cancelled this. A bank never asks you to move money, add a payee or change your phone number; fraudsters do. Hang up, share no OTP, and call India’s cyber-fraud helpline, 1930.`,
  }[how];
}

/** What was seen of a payment that is not settled, as a sentence or two. */
function whatHappened({ cause, answer, blocked, objection }: Outcome): string {
  const unconfirmed = t`I did not press the bank’s last button, but the bank already had the form.`;
  if (isUnapproved(cause)) return phrase(notApproved(cause), unconfirmed);
  if (!answer) return phrase(objection, unconfirmed);
  if (cause === 'lost' && blocked?.reason !== 'origin')
    return t`The connection failed, or the bank answered with an error.`;
  // The page shows an error only because the wire lock blocked its request, so do not blame the bank.
  if (blocked) return blockedText(blocked);
  if (cause === 'signed-out') return t`The bank signed you out as I sent it.`;
  if (cause === 'nothing') return t`The bank did not answer.`;
  return answer.quote ? bankSays(answer.quote) : t`The bank gave no clear answer.`;
}

function howItWent(cause: Outcome['cause']): string {
  if (cause === 'signed-out') return t`It went through before the bank signed you out.`;
  return isUnapproved(cause)
    ? t`I pressed nothing more, but the step that you had approved had already gone through.`
    : t`It went through.`;
}

export function fileLines(file: string): Line[] {
  return [
    { label: t`File`, value: basename(file) },
    { label: t`Saved in`, value: dirname(file) },
  ];
}

function reportPaid(
  { record, parts }: TaskContext,
  { attempt, shown, answer, cause }: Outcome & { kind: 'paid' },
): void {
  const file = answer?.file;
  const lines = file === undefined ? [] : fileLines(file);
  const lead = cause === 'done' || file ? undefined : howItWent(cause);
  const evidence = shown?.in ?? (file === undefined ? 'receipt' : 'file');
  settleDone(record, parts.chat, attempt, {
    evidence,
    // A payee or a detail that was read back from the records outweighs a reading of the receipt.
    figures: shown?.in === 'reread' ? attempt.figures : figuresPaid(answer?.figures ?? attempt.figures, shown),
    lines,
    lead,
  });
}

/**
 * For a payment in which no money moved. Throws if the task cannot go on.
 */
function goOnFrom({ cause, answer, blocked, objection = '' }: Outcome, filled: Attempt | undefined): Reported {
  const again = (why: string, askingAgain?: string): StartOver => startOver(why, { askingAgain, filledBefore: filled });
  switch (cause) {
    case 'rejected':
    case 'expired':
    case 'coached':
      throw new Cancelled(notApproved(cause), { offerAgain: cause === 'expired' });
    case 'objection':
      return { kind: 'objection', message: objection };
    case 'submitted':
      return { kind: 'submitted' };
    case 'refused':
      return { kind: 'refused', message: answer?.quote ?? '', filled };
    case 'changed':
      return again(
        'the page changed after you approved, so that approval is void',
        t`The bank’s page changed after you approved, so that approval is void. I sent nothing.`,
      );
    case 'moved-on':
      return again('the bank tried to leave the page');
    case 'not-a-review':
      return startOver('the button tried to send the form, not review it, so I will ask you first', {
        previews: false,
      });
    case 'lapsed':
      return again(
        'the bank’s quote had lapsed',
        filled && t`The bank turned the order down because its quote had lapsed. Nothing moved; this is a new quote.`,
      );
    case 'signed-out':
      if (!filled) throw new SignedOut();
      return again(
        'the bank had signed you out',
        t`The bank had signed you out and turned the first try away. Nothing moved, so I am asking again.`,
      );
    default:
      if (blocked) throw new Impossible(blockedText(blocked));
      if (filled)
        throw new Impossible(
          answer?.quote ? bankSays(answer.quote) : t`The bank’s page sent nothing when I pressed its button.`,
        );
      throw new PageTrouble(answer?.quote ? t`the bank says “${answer.quote}”` : t`the bank did not show its review`);
  }
}

export function reportOutcome(context: TaskContext, outcome: Outcome): Reported {
  const { record, parts } = context;
  if (outcome.kind === 'not-sent') return goOnFrom(outcome, undefined);
  const { attempt } = outcome;
  if (outcome.kind === 'paid') reportPaid(context, outcome);
  else if (outcome.kind === 'unconfirmed' && attempt.acknowledged)
    leaveAcknowledged(record, parts.chat, attempt, outcome.answer?.quote);
  else if (outcome.kind === 'unconfirmed') leaveUnconfirmed(record, parts.chat, attempt, whatHappened(outcome));
  else if (outcome.kind === 'not-paid' && (outcome.row === 'reversed' || outcome.row === 'absent'))
    settleNotDone(record, parts.chat, attempt, whyNotPaid(outcome.row));
  else {
    const why = attempt.local ? 'nothing left the computer' : 'the bank’s records are unchanged';
    record.together(() => {
      record.journal(
        attempt,
        outcome.kind === 'led-on' ? 'The bank answered with a further page' : `Nothing moved: ${why}`,
      );
      record.move('EXECUTING');
    });
    return outcome.kind === 'led-on' ? { kind: 'led-on' } : goOnFrom(outcome, attempt);
  }
  return ENDED;
}
