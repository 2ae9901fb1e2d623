// Several payments under one dialog. Each then becomes a task of its own, which the kernel holds to its line.
import { randomUUID } from 'node:crypto';
import { t } from '../../../shared/language.ts';
import { type Review, type ListedPayment, MAX_IN_A_SITTING } from '../../../shared/tasks/approval.ts';
import { formatMoney } from '../../../shared/money.ts';
import { phrase } from '../../../shared/text.ts';
import { leadingName, afterName } from '../../../shared/text/names.ts';
import type { Snapshot } from '../../payment/attempt.ts';
import { taskTitle } from '../catalogue.ts';
import type { TaskContext } from '../runner/context.ts';
import type { ReadBeforeForm } from '../runner/form-context.ts';
import { Cancelled, Interrupted } from '../runner/interruptions.ts';
import { startOver } from '../runner/step-result.ts';
import { askedThrough, remarksOf } from '../paying/dialog.ts';
import { journalOf } from '../paying/journal.ts';
import { notApproved } from '../paying/report.ts';
import { payingBalance } from '../steps/bills/listed-bill.ts';
import { dayText, quotedList, withFullStop, withNickname, withSource } from '../wording.ts';
import type { SittingPayment, WithTaskId } from './intended.ts';
import { type PaymentPreview, LookAhead } from './look-ahead.ts';

const RISKS: Review['risk'][] = ['high', 'medium', 'low'];

function nameOf({ figures }: PaymentPreview): string {
  return figures.payee === undefined ? t`Gold` : withNickname(leadingName(figures.payee), figures.nickname);
}

function listed(preview: PaymentPreview, sharesAccount: boolean): ListedPayment {
  const { figures, amount, review, lines, due } = preview;
  const details = [
    figures.consumer ?? figures.accountNumber ?? afterName(figures.payee ?? ''),
    due && t`due ${dayText(due)}`,
    !sharesAccount && figures.source && t`from ${figures.source}`,
    figures.fee?.minor && t`with a fee of ${formatMoney(figures.fee)}`,
    ...lines.map(({ label, value }) => `${label}: ${value}`),
  ];
  const said = details.filter((detail): detail is string => typeof detail === 'string' && detail !== '');
  return { payee: nameOf(preview), details: said, amount, warnings: review.warnings };
}

function reviewOfAll(
  previews: [PaymentPreview, ...PaymentPreview[]],
  later: string[],
  before: Snapshot | undefined,
): Review {
  const [{ review, figures }] = previews;
  const sharesAccount = previews.every((each) => each.figures.source === figures.source);
  const plain = previews.filter((each) => each.review.warnings.length === 0);
  return {
    sentence: withFullStop(
      withSource(t`Make the payments that are ticked`, sharesAccount ? figures.source : undefined),
    ),
    mode: review.mode,
    siteName: review.siteName,
    origin: review.origin,
    risk: RISKS.find((risk) => plain.some((each) => each.review.risk === risk)) ?? 'high',
    lines: [],
    notShown: [],
    warnings: [],
    askIfCoached: previews.some((each) => each.review.askIfCoached),
    sitting: {
      payments: previews.map((each) => listed(each, sharesAccount)),
      balance: sharesAccount ? payingBalance(before, figures.source) : undefined,
      later,
    },
  };
}

/**
 * Asks once about all the payments that can be read beforehand. Answers with those to queue: the ones that were ticked,
 * then the ones that will ask for themselves, such as a first payment to someone. A bill with nothing due is left out.
 * Throws `Cancelled` on a refusal.
 */
export async function sit<Payment extends SittingPayment>(
  context: TaskContext,
  intended: Payment[],
  groundwork: ReadBeforeForm,
): Promise<WithTaskId<Payment>[]> {
  const { parts, record, page } = context;
  const asked = intended.slice(0, MAX_IN_A_SITTING).map((each) => ({ ...each, id: randomUUID() }));
  if (asked.length < 2 || !parts.bank.site().paymentsOn) return asked;

  using _window = parts.payments.expectDialog();
  const lookAhead = new LookAhead(context, groundwork);
  const previews = new Map<string, PaymentPreview>();
  const nothingDue = new Map<string, string>();
  for (const { id, request, planned } of asked) {
    const preview = await lookAhead.preview(request, planned);
    if (preview && 'nothingDueTo' in preview) nothingDue.set(id, preview.nothingDueTo);
    else if (preview && preview.standing !== 'new') previews.set(id, preview);
  }
  const all = asked.filter(({ id }) => !nothingDue.has(id));
  if (nothingDue.size > 0)
    parts.chat.say(record.task, { text: t`The bank shows nothing due for ${quotedList([...nothingDue.values()])}.` });
  context.did(`Read ${String(previews.size)} of ${String(asked.length)} payments from the bank’s forms`);
  await parts.bank.clear(page);
  const [first, ...others] = previews.values();
  if (!first || others.length === 0) return all;

  const later = all.filter(({ id }) => !previews.has(id));
  const via = record.task.outside?.via;
  const notices = via ? [askedThrough(via)] : [];
  const titles = later.map(({ request }) => taskTitle(request));
  const review = { ...reviewOfAll([first, ...others], titles, groundwork.before), warnings: notices };
  const lines = [...previews].map(([task, each]) => ({
    task,
    figures: each.figures,
    remarks: [...notices, ...remarksOf(each.review, each.lines)],
  }));
  const { decision, tasks } = await parts.payments.askTogether(
    { lines, review, journal: journalOf(record) },
    page.signal,
  );
  page.signal.throwIfAborted();
  if (decision === 'void') throw new Interrupted(startOver('the request for approval was withdrawn'));
  if (decision !== 'approved')
    throw new Cancelled(phrase(notApproved(decision), t`No money moved.`), { offerAgain: decision === 'expired' });
  record.together(() => {
    record.move('EXECUTING');
    const ticked = [...previews].filter(([id]) => tasks.includes(id)).map(([, each]) => nameOf(each));
    record.log('step', `Ticked: ${ticked.join(', ')}`);
  });
  return [...all.filter(({ id }) => tasks.includes(id)), ...later];
}
