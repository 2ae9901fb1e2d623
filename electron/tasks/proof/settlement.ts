import { t } from '../../../shared/language.ts';
import { money } from '../../../shared/money.ts';
import type { Line, Receipt } from '../../../shared/tasks.ts';
import { phrase } from '../../../shared/text.ts';
import { leadingName } from '../../../shared/text/names.ts';
import { workflowFor } from '../catalogue.ts';
import type { Chat } from '../chat.ts';
import { departures, payable, type Figures } from '../figures.ts';
import { figureText, linesOf, shownLine } from '../lines.ts';
import type { TaskRecord } from '../task-record.ts';
import { nothingDone, sumText, withFullStop } from '../wording.ts';
import type { Change } from '../workflow.ts';
import type { Attempt } from './attempt.ts';
import type { Verdict } from './verdict.ts';

export function lookYourself(): string {
  return t`Look in the bank view, and tell me how it ended.`;
}

/** What the bank did, and how that is known. */
export interface Finding {
  evidence: Receipt['evidence'];
  reference: string | undefined;
  figures: Figures;
  /** What an errand brought back, such as a file. */
  lines?: Line[];
}

function standing(record: TaskRecord): { attempt: Attempt; change: Change } {
  const { attempt } = record;
  const { change } = workflowFor(record.task.request);
  if (!attempt || !change) throw new Error('This task has made no attempt.');
  return { attempt, change };
}

/** `known`, corrected by what the history shows was really moved. */
export function findingFrom(verdict: Verdict & { kind: 'happened' }, known: Figures): Finding {
  const { evidence, reference, amount } = verdict;
  const total = payable(known);
  const fee = verdict.fee ?? known.fee;
  const asKnown = !amount || amount.minor === total?.minor || amount.minor === known.amount?.minor;
  if (!amount || (asKnown && fee?.minor === known.fee?.minor)) return { evidence, reference, figures: known };
  return {
    evidence,
    reference,
    figures: { ...known, amount, fee, total: fee && money(amount.minor + fee.minor, amount.currency) },
  };
}

function receiptFor(record: TaskRecord, { evidence, reference, figures, lines = [] }: Finding): Receipt {
  const { attempt, change } = standing(record);
  const { request, mode } = record.task;
  const approved = { ...attempt.figures, total: payable(attempt.figures) };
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
    amount: payable(figures),
    reference,
    lines: [
      ...linesOf(plain ? { ...figures, amount: undefined, total: undefined } : figures, change, request, differs),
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

/** Closes the attempt as done, completes the task and shows the receipt. */
export function settleDone(
  record: TaskRecord,
  chat: Chat,
  finding: Finding,
  { lead, unchecked }: { lead?: string; unchecked?: boolean } = {},
): void {
  const receipt = receiptFor(record, finding);
  const outcome = outcomeOf(receipt, lead);
  record.together(() => {
    record.rejournal(
      { status: 'happened', reference: finding.reference, unchecked },
      `It went through (evidence: ${finding.evidence})`,
    );
    record.move('COMPLETED', { outcome, receipt });
    chat.say(record.task, {
      text: outcome,
      tone: receipt.discrepancy ? 'warning' : undefined,
      card: { kind: 'receipt', receipt },
    });
  });
}

/** The history has caught up with a receipt. Speaks only if the two disagree about the sum. */
export function settleChecked(record: TaskRecord, chat: Chat, verdict: Verdict & { kind: 'happened' }): void {
  const { attempt } = standing(record);
  const shown = record.task.receipt?.amount;
  const finding = findingFrom(verdict, attempt.figures);
  const receipt = receiptFor(record, finding);
  record.together(() => {
    record.rejournal({ unchecked: false }, 'Compared the receipt with the bank’s history');
    if (!receipt.discrepancy || receipt.amount?.minor === shown?.minor) return;
    const outcome = outcomeOf(receipt, t`The bank’s history does not agree with its receipt.`);
    record.correct({ outcome, receipt });
    chat.say(record.task, { text: outcome, tone: 'warning', card: { kind: 'receipt', receipt } });
  });
}

export function settleNotDone(record: TaskRecord, chat: Chat, why: string): void {
  const outcome = t`“${record.task.title}” did not go through: ${why}. ${nothingDone(standing(record).change)}`;
  record.together(() => {
    record.rejournal({ status: 'not-happened' }, `It did not go through: ${why}`);
    record.move('FAILED', { outcome });
    chat.say(record.task, { text: outcome, tone: 'warning', card: { kind: 'retry' } });
  });
}

/** `what` is a sentence about what was seen. The wait before "not paid" starts now. */
export function leaveUnconfirmed(record: TaskRecord, chat: Chat, what: string): void {
  const next =
    record.attempt?.proof === 'page'
      ? phrase(t`I will not send it again.`, lookYourself())
      : t`I will not send it again; I am checking with the bank.`;
  const outcome = phrase(what, t`“${record.task.title}” may or may not have gone through.`, next);
  record.together(() => {
    record.rejournal({ at: Date.now() }, what);
    record.move('UNCONFIRMED', { outcome });
    chat.say(record.task, { text: outcome, tone: 'warning', card: { kind: 'unconfirmed' } });
  });
}
