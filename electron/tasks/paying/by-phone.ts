// A UPI payment at a bank with no form for it. FinPilot shows a QR and sends nothing: the phone's own PIN approves it.
import { t } from '../../../shared/language.ts';
import { formatMoney, money, type Money } from '../../../shared/money.ts';
import { phrase } from '../../../shared/text.ts';
import { writeUpiLink } from '../../../shared/tasks/upi-links.ts';
import { BY_PHONE } from '../../bank/read/records/rows.ts';
import type { Attempt, Snapshot } from '../../payment/attempt.ts';
import type { TaskContext } from '../runner/context.ts';
import { Cancelled } from '../runner/interruptions.ts';
import { amountProblem } from './limits.ts';
import { figureLines } from './lines.ts';
import { questionFor } from '../runner/missing-values.ts';
import { ENDED, requestChanged, type PassEnd } from '../runner/step-result.ts';
import { earlierAttempts } from '../queue/task-record.ts';
import { scamWarning } from './scam-warning.ts';
import { linkLines, linkOf, linkWarnings } from './upi-link.ts';
import { warningsFor } from './warnings.ts';

/** What UPI allows in a day, except to some kinds of merchant. */
const USUAL_MOST_MINOR = 1_00_000_00;

async function settleSum(context: TaskContext): Promise<Money> {
  for (;;) {
    const { amount } = context.request;
    const isForeign = amount?.kind === 'exact' && (amount.currency ?? 'INR') !== 'INR';
    const problem = isForeign ? t`UPI pays only in rupees.` : amount && amountProblem(context, amount);
    if (amount?.kind === 'exact' && problem === undefined) return money(amount.minor);
    await context.ask(questionFor('amount', context.request, problem));
  }
}

function cautions(
  { parts: { store }, record: { task }, request }: TaskContext,
  attempt: Attempt,
  sum: Money,
): string[] {
  const usual = [
    scamWarning(store, task, true),
    ...linkWarnings(request, attempt.figures),
    ...warningsFor(attempt, earlierAttempts(store, task)),
  ];
  return [
    ...usual.map((warning) => warning?.text),
    sum.minor > USUAL_MOST_MINOR &&
      t`UPI usually allows ${formatMoney(money(USUAL_MOST_MINOR))} a day, so your app may refuse this.`,
    request.accountNumber !== undefined && t`It goes to the UPI id, and not to the number ${request.accountNumber}.`,
    task.mode === 'practice' &&
      t`This is a practice bank, but the QR is real: paying it from your phone moves real money.`,
  ].filter((text) => typeof text === 'string');
}

async function goOnDespite({ parts, record, page }: TaskContext, text: string): Promise<void> {
  const show = t`Show the QR`;
  const choices = [{ label: show }, { label: t`Do not pay` }];
  record.waitForUser(text);
  const answer = await parts.chat.askForForm(record.task, { text, tone: 'warning', choices }, page.signal);
  record.log('answer', `You chose “${answer}”`);
  if (answer !== show) throw new Cancelled(t`I have shown no QR.`);
  record.move('EXECUTING');
}

/**
 * Ends the task as unconfirmed. `before` is the history as it is now, so that the payment's row can be recognised
 * later.
 */
export async function payByPhone(context: TaskContext, id: string, before: Snapshot | undefined): Promise<PassEnd> {
  const { parts, record, change } = context;
  const sum = await settleSum(context);
  const { request } = context;
  if (request.payee?.toLowerCase() !== id) return requestChanged();
  const figures = { payee: id, amount: sum, note: request.note };
  const draft: Attempt = { ...context.attemptAt(figures, before), by: 'user', steps: [BY_PHONE] };
  const lead = t`I found no UPI form at this bank, so you can pay ${formatMoney(sum)} to ${id} from your phone.`;
  const warnings = cautions(context, draft, sum);
  if (warnings.length > 0) await goOnDespite(context, [lead, ...warnings].join('\n\n'));

  const given = linkOf(request);
  const link = writeUpiLink({ ...given, id, minor: sum.minor, note: request.note ?? given?.note });
  const lines = [...figureLines(figures, change, request), ...linkLines(request)];
  const outcome = phrase(
    warnings.length === 0 && lead,
    t`Scan the QR in FinPilot’s chat with your UPI app, and check the name there before you enter your PIN.`,
    request.source && t`Choose “${request.source}” in the app.`,
    t`I have sent nothing, and will call it paid only when your bank’s history or a statement shows it.`,
  );
  record.together(() => {
    record.journal({ ...draft, at: Date.now() }, 'Showed a QR to pay from your phone');
    record.move('UNCONFIRMED', { outcome });
    parts.chat.say(record.task, { text: outcome, card: { kind: 'upi-qr', link, lines } });
  });
  return ENDED;
}
