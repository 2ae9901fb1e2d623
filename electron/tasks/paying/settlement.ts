// Writes a settlement into the task: its journal, its state, its receipt and what the user is told, all at once.
import { t } from '../../../shared/language.ts';
import { money } from '../../../shared/money.ts';
import type { Line, Receipt } from '../../../shared/tasks/tasks.ts';
import { phrase } from '../../../shared/text.ts';
import { leadingName } from '../../../shared/text/names.ts';
import { isByPhone } from '../../bank/read/records/rows.ts';
import type { Attempt } from '../../payment/attempt.ts';
import { departures, payable, type Figures } from '../../payment/figures.ts';
import type { Settlement, RecordsFinding } from '../../payment/outcome.ts';
import { workflowFor } from '../catalogue.ts';
import type { Chat } from '../chat.ts';
import { figureText, figureLines, shownLine } from './lines.ts';
import { UNFINISHED } from '../queue/states.ts';
import type { TaskRecord } from '../queue/task-record.ts';
import { nothingDone, sumText, withFullStop } from '../wording.ts';
import type { WorkflowChange } from '../workflow.ts';

export function lookYourself(): string {
  return t`Look in the bank view, and tell me how it ended.`;
}

/** What the bank did, and how that is known. */
interface Proof {
  evidence: Receipt['evidence'];
  figures: Figures;
  /** What an errand brought back, such as a file. */
  lines?: Line[];
  /** A sentence to put first. */
  lead?: string | undefined;
}

function changeOf({ task }: TaskRecord): WorkflowChange {
  const { change } = workflowFor(task.request);
  if (!change) throw new Error('This task changes nothing.');
  return change;
}

function withoutCharges(figures: Figures): Figures {
  return { ...figures, fee: undefined, tax: undefined, total: undefined };
}

/** `known`, corrected by what the records show was really moved. */
export function figuresPaid(known: Figures, shown: (RecordsFinding & { kind: 'shown' }) | undefined): Figures {
  const amount = shown?.amount;
  // The records do not show the fee that the page quoted, so it is left out.
  if (
    amount &&
    !shown.fee &&
    known.fee?.minor &&
    amount.minor === known.amount?.minor &&
    amount.minor !== payable(known)?.minor
  )
    return withoutCharges(known);
  const fee = shown?.fee ?? known.fee;
  const asKnown = amount?.minor === payable(known)?.minor || amount?.minor === known.amount?.minor;
  // The tax on a fee may have a row of its own.
  const knownFees = [known.fee?.minor, (known.fee?.minor ?? 0) + (known.tax?.minor ?? 0)];
  if (!amount || (asKnown && knownFees.includes(fee?.minor))) return known;
  return { ...known, amount, fee, total: fee && money(amount.minor + fee.minor, amount.currency) };
}

function receiptFor(record: TaskRecord, attempt: Attempt, { evidence, figures, lines = [] }: Proof): Receipt {
  const change = changeOf(record);
  const { reference } = attempt;
  const { request, mode } = record.task;
  const { fee } = attempt.figures;
  // If less was paid than approved, and the difference is just the fee, there is nothing to warn of.
  const uncharged =
    fee?.minor && !figures.fee && payable(figures)?.minor === attempt.figures.amount?.minor ? fee : undefined;
  const agreed = uncharged ? withoutCharges(attempt.figures) : attempt.figures;
  const approved = { ...agreed, total: payable(agreed) };
  const changed = attempt.by === 'user' ? [] : departures(approved, figures);
  const differs = Object.fromEntries(changed.map((key) => [key, t`You approved ${figureText(approved[key]) ?? ''}`]));
  const [was = '', is = ''] = [sumText(approved.total), sumText(payable(figures))];
  const otherSum =
    attempt.proof === 'credit'
      ? t`You approved ${was}, but the bank paid you ${is}. Check this with your bank.`
      : t`You approved ${was}, but the bank took ${is}. Check this with your bank.`;
  const discrepancy = changed.includes('total')
    ? otherSum
    : changed.length > 0 && t`The bank’s record differs where marked. Check this with your bank.`;
  // The receipt's heading already has the sum; its parts are listed only where there are parts.
  const plain = figures.fee === undefined && figures.tax === undefined && changed.length === 0;
  return {
    title: change.done(figures, request),
    mode,
    at: new Date().toISOString(),
    payee: figures.payee && leadingName(figures.payee),
    nickname: figures.nickname,
    amount: payable(figures),
    reference,
    lines: [
      ...figureLines(plain ? { ...figures, amount: undefined, total: undefined } : figures, change, request, differs),
      ...(uncharged
        ? [
            {
              label: t`Fee`,
              value: t`${sumText(uncharged) ?? ''} was quoted, but I did not find it in the bank’s records`,
            },
          ]
        : []),
      ...(attempt.lines ?? []).map(shownLine),
      ...lines,
    ],
    evidence,
    discrepancy: discrepancy || undefined,
  };
}

function outcomeOf({ title, amount, reference, discrepancy }: Receipt, lead: string | undefined): string {
  return phrase(
    lead,
    withFullStop(amount ? `${title}: ${sumText(amount) ?? ''}` : title),
    reference && t`Reference ${reference}.`,
    discrepancy,
  );
}

/** Completes the task and shows the receipt. */
export function settleDone(record: TaskRecord, chat: Chat, attempt: Attempt, proof: Proof): void {
  const receipt = receiptFor(record, attempt, proof);
  const outcome = outcomeOf(receipt, proof.lead);
  const corrects = record.task.state === 'FAILED' || record.task.state === 'CANCELLED';
  record.together(() => {
    record.journal(attempt, `It went through (evidence: ${proof.evidence})`);
    record.move('COMPLETED', { outcome, receipt });
    const tone = receipt.discrepancy || corrects ? 'warning' : undefined;
    chat.say(record.task, { text: outcome, tone, card: { kind: 'receipt', receipt } });
  });
}

export function whyNotPaid(row: (Settlement & { kind: 'not-paid' })['row']): string {
  return row === 'reversed'
    ? t`the bank reversed it, and the money is back in your account`
    : t`the bank’s records show no sign of it, well after the attempt`;
}

export function settleNotDone(record: TaskRecord, chat: Chat, attempt: Attempt, why: string): void {
  const correction = record.task.state === 'COMPLETED' && t`I must correct what I told you.`;
  const outcome = phrase(
    correction,
    t`“${record.task.title}” did not go through: ${why}. ${nothingDone(changeOf(record))}`,
  );
  record.together(() => {
    record.journal(attempt, `It did not go through: ${why}`);
    record.move('FAILED', { outcome, receipt: undefined });
    chat.say(record.task, { text: outcome, tone: 'warning', card: { kind: 'retry' } });
  });
}

/** The records were read after the task ended. The user is told if they settle it, or contradict what was said. */
export function settleLater(record: TaskRecord, chat: Chat, settlement: Settlement): void {
  const { state, receipt: shown } = record.task;
  const { attempt } = settlement;
  if (settlement.kind === 'unconfirmed' || UNFINISHED.includes(state)) return;
  if (settlement.kind === 'not-paid') {
    if (state === 'UNCONFIRMED' || state === 'COMPLETED')
      settleNotDone(record, chat, attempt, whyNotPaid(settlement.row));
    return;
  }
  const proof = {
    evidence: settlement.shown?.in ?? 'receipt',
    figures: figuresPaid(attempt.figures, settlement.shown),
  } as const;
  const { discrepancy, amount } = receiptFor(record, attempt, proof);
  if (state === 'COMPLETED' && (!discrepancy || amount?.minor === shown?.amount?.minor)) return;
  const byUser = isByPhone(attempt)
    ? t`Your UPI payment shows in the bank’s records.`
    : t`You did this yourself in the bank.`;
  const leads = {
    COMPLETED: t`The bank’s history does not agree with its receipt.`,
    UNCONFIRMED: attempt.by === 'user' ? byUser : t`It went through.`,
    other: t`I told you that no money had moved, but the bank’s records now show a payment like it. Unless you made that yourself, it is this one.`,
  };
  settleDone(record, chat, attempt, {
    ...proof,
    lead: leads[state === 'COMPLETED' || state === 'UNCONFIRMED' ? state : 'other'],
  });
}

function leaveOpen(record: TaskRecord, chat: Chat, attempt: Attempt, summary: string, outcome: string): void {
  const { acknowledged } = attempt;
  record.together(() => {
    record.journal(attempt, summary);
    record.move('UNCONFIRMED', { outcome, acknowledged });
    chat.say(record.task, { text: outcome, tone: acknowledged ? undefined : 'warning', card: { kind: 'unconfirmed' } });
  });
}

/** `what` is a sentence about what was seen. */
export function leaveUnconfirmed(record: TaskRecord, chat: Chat, attempt: Attempt, what: string): void {
  const next =
    attempt.proof === 'page'
      ? phrase(t`I will not send it again.`, lookYourself())
      : t`I will not send it again; I am checking with the bank.`;
  leaveOpen(
    record,
    chat,
    attempt,
    what,
    phrase(what, t`“${record.task.title}” may or may not have gone through.`, next),
  );
}

/** The bank says that it has the payment, and its records do not show it done. `quote` is in its own words. */
export function leaveAcknowledged(record: TaskRecord, chat: Chat, attempt: Attempt, quote: string | undefined): void {
  const { reference, proof } = attempt;
  const accepted = reference
    ? t`The bank says it is accepted, reference ${reference}.`
    : t`The bank says it is accepted.`;
  // The records may not have been read, so this says nothing of what they hold.
  const next =
    proof === 'page'
      ? t`It keeps no record of this that I can read, so tell me when you have seen it done.`
      : t`I could not confirm it in the bank’s records; I will keep checking.`;
  const outcome = phrase(`“${record.task.title}”:`, accepted, next, quote && t`In its own words: “${quote}”`);
  leaveOpen(record, chat, { ...attempt, acknowledged: true }, 'The bank says that it is accepted', outcome);
}
