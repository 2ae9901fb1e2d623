// A transfer to an account that the bank does not list: "add, then pay". Each is a task of its own, with its own
// approval. Many banks make a new payee wait before the first transfer, so the user is offered a later time.
import { DAY_MS, localDate } from '../../../../shared/dates.ts';
import { mobileDigits } from '../../../../shared/tasks/identifiers.ts';
import { t, spokenLocale } from '../../../../shared/language.ts';
import type { Request } from '../../../../shared/tasks/requests.ts';
import { phrase } from '../../../../shared/text.ts';
import { leadingName, nameWords, numbersIn, sameName, sameNumber } from '../../../../shared/text/names.ts';
import { isUpiId } from '../../../../shared/text/upi-ids.ts';
import type { Suggestion } from '../../../../shared/app/conversation.ts';
import { coolingIn, type Cooling } from '../../../bank/read/responses/cooling.ts';
import type { Attempt } from '../../../payment/attempt.ts';
import type { SlotQuestion } from '../../chat.ts';
import type { TaskContext } from '../../runner/context.ts';
import type { FormContext } from '../../runner/form-context.ts';
import { Cancelled } from '../../runner/interruptions.ts';
import { ENDED, requestChanged, type Ended, type StartOver } from '../../runner/step-result.ts';
import { otherAttempts } from '../../queue/task-record.ts';
import { taskTitle } from '../../catalogue.ts';
import { nothingDone } from '../../wording.ts';

/** No bank keeps a new payee waiting for longer. */
const LONGEST_WAIT_MS = 4 * DAY_MS;

/** The account that a transfer gives by number. With no IFSC, ten digits may be a phone's. */
export function typedAccount({ type, payee = '', accountNumber, ifsc }: Request): string | undefined {
  const number = accountNumber ?? (/^\d{9,}$/.test(payee) ? payee : undefined);
  return type === 'TRANSFER' && (ifsc !== undefined || !mobileDigits(number ?? '')) ? number : undefined;
}

export function addThenPay(number: string): NonNullable<SlotQuestion['choices']>[number] {
  return { label: t`Add, then pay`, detail: t`Account ${number}, with two approvals`, change: { addFirst: true } };
}

/** The attempt in which FinPilot added this transfer's account as a payee, if that was in the last few days. */
function addedLately({ parts, record, request }: TaskContext): Attempt | undefined {
  const number = typedAccount(request);
  if (number === undefined) return undefined;
  return otherAttempts(parts.store, record.task, Date.now() - LONGEST_WAIT_MS).findLast(
    ({ proof, status, siteId, figures }) =>
      proof === 'payee' &&
      status !== 'not-happened' &&
      siteId === record.task.siteId &&
      figures.accountNumber === number,
  );
}

/**
 * Whether the label is the payee that FinPilot just added. For a bank that shows no account numbers: the name matches,
 * and was not listed before.
 */
export function isJustAdded(context: TaskContext, label: string): boolean {
  const added = numbersIn(label).length === 0 ? addedLately(context) : undefined;
  const isNew = added?.before?.payees?.every((old) => !sameName(old, label)) ?? false;
  return isNew && sameName(added?.counterparty ?? '', label);
}

/** Some banks list a new payee only once they can be paid, and adding them again would not help. `offered` may have the number. */
export function waitIfJustAdded(context: TaskContext, offered: string[]): Ended | undefined {
  const added = addedLately(context);
  if (!added || offered.some((label) => sameName(label, added.counterparty))) return undefined;
  const why = t`I have already asked the bank to add that account, as ${added.counterparty}, but its form does not offer it yet.`;
  return endForNow(context, why, { minutes: undefined });
}

/**
 * Once the user has chosen "Add, then pay", ends this task and queues one that adds the payee. `saved` are the bank's
 * payees.
 */
export function addIfChosen({ parts, record, request }: TaskContext, saved: string[]): void {
  const { addFirst, payee, ifsc, amount, source, note, scam } = request;
  const accountNumber = typedAccount(request);
  if (!addFirst || accountNumber === undefined) return;
  const words = (name: string): string => nameWords(leadingName(name)).join(' ');
  const name = payee === undefined || payee === accountNumber || isUpiId(payee) ? undefined : leadingName(payee);
  const isTaken = name !== undefined && saved.some((label) => words(label) === words(name));
  record.amend({ addFirst: undefined });
  const thenPay = { amount, source, note };
  parts.further(record.task, [
    { request: { type: 'PAYEE_ADD', payee: isTaken ? undefined : name, accountNumber, ifsc, scam, thenPay } },
  ]);
  throw new Cancelled(
    phrase(
      t`I will add the payee first, and then start the payment afresh.`,
      isTaken && t`The bank already has a ${name}, so give this one a name that tells them apart.`,
    ),
  );
}

/** Runs after the task that adds the payee has ended, whatever its outcome. */
export function payAdded(context: FormContext): void {
  const { parts, record, request, form } = context;
  const { thenPay, payee, accountNumber, ifsc, scam } = request;
  const { state } = record.task;
  if (!thenPay || (state !== 'COMPLETED' && state !== 'UNCONFIRMED')) return;
  const transfer: Request = { type: 'TRANSFER', payee, accountNumber, ifsc, scam, ...thenPay };
  const cooling = coolingIn(form.bankSaid ?? '');
  if (cooling || state === 'UNCONFIRMED') offerLater(context, transfer, cooling ?? { minutes: undefined });
  else parts.further(record.task, [{ request: transfer }]);
}

/** The last check before any transfer is proposed, whatever its form: the number that the user typed is the one in it. */
export async function keepTypedNumber(context: FormContext): Promise<StartOver | undefined> {
  const { request, form, parts, page } = context;
  const typed = request.accountNumber;
  if (request.type !== 'TRANSFER' || typed === undefined) return undefined;
  const [payee, box] = [form.entries.get('payee'), form.entries.get('accountNumber')];
  const held = box ? [box.text] : [payee?.text, payee?.choice?.value, ...form.extras.map(({ value }) => value)];
  const bearsOut = (text = ''): boolean =>
    text.replace(/[\s-]/g, '').toLowerCase() === typed.toLowerCase() ||
    numbersIn(text).some((shown) => sameNumber(shown, typed));
  const shown = form.figures.payee;
  if (shown === undefined || held.some(bearsOut) || (!box && isJustAdded(context, shown))) return undefined;

  await parts.bank.clear(page);
  const saved = (payee?.choice ?? payee?.stated) ? [shown] : [];
  addIfChosen(context, saved);
  const account = addedLately(context) ? undefined : typedAccount(request);
  const name = leadingName(shown);
  const keep = {
    label: t`Pay ${name} anyway`,
    detail: t`To the account that the bank has for them`,
    change: { payee: request.payee, accountNumber: undefined, ifsc: undefined },
  };
  await context.ask({
    slot: 'payee',
    text: t`The bank’s form would pay ${name}, and does not show or take the number ${typed}. What shall I do?`,
    tone: 'warning',
    choices: [keep, ...(account === undefined ? [] : [addThenPay(account)])],
  });
  addIfChosen(context, saved);
  return requestChanged();
}

const MINUTE_MS = 60_000;

function whenText(at: Date): string {
  const day = localDate(at) === localDate(new Date()) ? {} : ({ day: 'numeric', month: 'short' } as const);
  return at.toLocaleString(spokenLocale(), { ...day, hour: 'numeric', minute: '2-digit' });
}

/** Neither button pays: each leads to a task with its own approval. */
function offerLater({ parts, record }: TaskContext, request: Request, { minutes }: Cooling): void {
  const at = new Date(
    Math.ceil((Date.now() + (minutes === undefined ? DAY_MS : minutes * MINUTE_MS)) / MINUTE_MS) * MINUTE_MS,
  );
  const [message, when] = [taskTitle(request), whenText(at)];
  const text =
    minutes === undefined
      ? t`“${message}” is not paid. The bank does not say when a new payee can be paid; it is often within a day.`
      : t`“${message}” is not paid. Going by the bank’s words, it can be paid from ${when}.`;
  const timing = { kind: 'once', date: localDate(at), time: at.toTimeString().slice(0, 5) } as const;
  const [later, now] = [t`Schedule it for ${when}`, t`Try it now`];
  const suggestions: Suggestion[] = [
    { label: later, says: later, onYes: true, means: { message, schedule: { request, timing, remindOnly: false } } },
    { label: now, says: now, means: { message, requests: [request] } },
  ];
  // Whoever asked from outside has no buttons, and is shown only what is said of their task.
  if (record.task.outside) parts.chat.say(record.task, { text });
  else parts.chat.say(undefined, { text, card: { kind: 'suggestions', suggestions } });
}

/** Ends a transfer in which nothing has moved. `why` is a sentence. */
export function endForNow(context: TaskContext, why: string, cooling: Cooling): Ended {
  const { parts, record, change } = context;
  const outcome = phrase(why, nothingDone(change));
  record.together(() => {
    record.move('FAILED', { outcome });
    parts.chat.say(record.task, { text: outcome, tone: 'warning' });
  });
  offerLater(context, context.request, cooling);
  return ENDED;
}
