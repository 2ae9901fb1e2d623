// "Did Priya get it?", a receipt and a complaint, from FinPilot's own record. What that lacks is looked for at the bank.
import type { Suggestion } from '../../../shared/app/conversation.ts';
import { daysBetween, localDate } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { formatMoney, plainDecimal } from '../../../shared/money.ts';
import type { Request, Sought } from '../../../shared/tasks/requests.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import type { Receipt, Task } from '../../../shared/tasks/tasks.ts';
import { phrase } from '../../../shared/text.ts';
import { leadingName } from '../../../shared/text/names.ts';
import type { Store } from '../../store/store.ts';
import { complaintAbout } from '../../tasks/answers/complaint.ts';
import { namesOne } from '../../tasks/answers/matching.ts';
import { paymentsMeant, type PaymentTask } from '../../tasks/answers/own-payments.ts';
import { soughtText } from '../../tasks/answers/wording.ts';
import type { Saying } from '../../tasks/chat.ts';
import { UNFINISHED } from '../../tasks/queue/states.ts';
import { dayText } from '../../tasks/wording.ts';
import { has, phrases } from '../reading/phrases.ts';
import { tokenize } from '../reading/tokens.ts';
import { readSought } from '../reading/values/sought.ts';
import { buttonFor, screenButton, withButtons } from '../replies.ts';

/** "She never got it" is not about a payment older than this. */
const RECENT_DAYS = 14;
/** The payments that one message asks for are queued together. */
const TOGETHER_MS = 1000;
const MAX_TOGETHER = 50;
const MAX_OFFERED = 3;
const WENT_ASTRAY =
  phrases(`not|never|hasnt|didnt|havent|nahi|nhi|नहीं ... reach|reached|arrive|arrived|receive|received|credited|got|get,
  missing|stuck|pending|failed|fail|vanished|atka, nahi|nhi|नहीं pahuncha|pahunche|mila|mile|पहुँचा|पहुंचा|मिला|मिले`);
const THE_LATEST = phrases('it|this|that|last|latest|iski|iska|इसकी|इस');

/** Something to say, with the task that its buttons are for; or a search of the bank's history. */
export type Told = { saying: Saying; task?: Task } | { search: Request };

interface Asked {
  text: string;
  store: Store;
  mode: Mode;
}

function soughtIn(text: string, asks: Sought['asks']): Sought {
  return readSought(tokenize(text), asks, localDate(new Date()));
}

/** The words that find this payment again. */
function wordsFor({ reference, amount, payee }: PaymentTask): string {
  return reference && soughtIn(reference, 'went').reference === reference
    ? `reference ${reference}`
    : `the ${amount ? plainDecimal(amount.minor, 2) : 'payment'} to ${leadingName(payee)}`;
}

function complaintButton(payment: PaymentTask): Suggestion {
  return { label: t`It has not arrived`, says: `Draft a complaint that ${wordsFor(payment)} has not arrived` };
}

function proofText({ evidence, reference }: Receipt): string {
  if (evidence === 'user') return t`I have only your word for it: I did not see it in the bank’s records.`;
  return phrase(
    evidence === 'receipt'
      ? t`The bank gave a receipt for it.`
      : t`The bank’s records show the money leaving your account.`,
    t`I cannot see the payee’s account.`,
    reference && t`If it has not reached them, quote the reference ${reference}.`,
  );
}

function statusOf(payment: PaymentTask): Told {
  const { task, date } = payment;
  const { title, state, outcome, receipt } = task;
  const day = dayText(date);
  if (UNFINISHED.includes(state))
    return { saying: { text: t`“${title}” has not finished yet. Ask me again when it has.` } };
  if (state === 'UNCONFIRMED') {
    const text = t`“${title}”, of ${day}, is not confirmed. It may have gone through, so do not pay it again until your bank’s records show what happened.`;
    // What is said under an outside caller's task is passed on to that caller.
    return task.outside
      ? { saying: withButtons(text, screenButton('history')) }
      : { saying: { text, card: { kind: 'unconfirmed' } }, task };
  }
  if (state !== 'COMPLETED' || !receipt) {
    const text = t`“${title}”, of ${day}, ended like this: ${outcome ?? ''}`;
    return { saying: withButtons(text, buttonFor('TRANSACTIONS'), screenButton('history')) };
  }
  const isDebit = payment.attempt?.proof !== 'credit';
  return {
    saying: withButtons(
      phrase(t`“${title}” went through on ${day}.`, receipt.discrepancy, isDebit && proofText(receipt)),
      { label: t`Get a receipt`, says: `Show me the receipt for ${wordsFor(payment)}` },
      isDebit ? complaintButton(payment) : undefined,
    ),
  };
}

/** After one message that paid several bills, "did it go through?" is about them all. */
function statusOfAll(payments: PaymentTask[]): Told {
  const rows = payments.toReversed().map(({ task: { state, title }, payee, amount }) => {
    const ended = { COMPLETED: t`Done`, UNCONFIRMED: t`Unconfirmed`, FAILED: t`Failed`, CANCELLED: t`Cancelled` };
    const how = Object.entries(ended).find(([key]) => key === state)?.[1] ?? t`In progress`;
    return [leadingName(payee) || title, how, amount ? formatMoney(amount) : ''];
  });
  const columns = [t`Payee`, t`Status`, t`Amount`].map((title, at) => ({ title, numeric: at === 2 }));
  const done = payments.filter(({ task }) => task.state === 'COMPLETED').length;
  const text = phrase(
    t`${done} of those ${payments.length} payments went through.`,
    payments.some(({ task }) => task.state === 'UNCONFIRMED') && t`Do not pay an unconfirmed one again yet.`,
  );
  return { saying: { text, card: { kind: 'table', table: { columns, rows } } } };
}

function atTheBank(sought: Sought): Told {
  return { search: { type: 'TRANSACTIONS', sought } };
}

export function paymentStatus({ text, store, mode }: Asked): Told {
  const sought = soughtIn(text, 'went');
  const payments = paymentsMeant(store, mode, sought).take(MAX_TOGETHER).toArray();
  const [latest] = payments;
  if (!latest && namesOne(sought)) return atTheBank(sought);
  if (!latest) {
    const none = sought.period ? t`I made no payment then.` : t`I have made no payment yet.`;
    const hint = t`For one that was made elsewhere, give me its payee, amount or reference.`;
    return { saying: withButtons(phrase(none, hint), buttonFor('TRANSACTIONS')) };
  }
  const together = payments.filter(
    ({ task: { command, createdAt } }) =>
      command === latest.task.command && Date.parse(latest.task.createdAt) - Date.parse(createdAt) < TOGETHER_MS,
  );
  return together.length > 1 && !namesOne(sought) ? statusOfAll(together) : statusOf(latest);
}

export function receiptAskedFor({ text, store, mode }: Asked): Told {
  const sought = soughtIn(text, 'went');
  const [paid] = paymentsMeant(store, mode, sought, ['COMPLETED']);
  const [open] = paymentsMeant(store, mode, sought, ['UNCONFIRMED']);
  // An older receipt must not pass for that of a payment which is still in doubt.
  if (open && open.task.createdAt > (paid?.task.createdAt ?? '')) {
    const text = t`“${open.task.title}” is not confirmed, so it has no receipt yet.`;
    return { saying: withButtons(text, screenButton('history')) };
  }
  const { receipt, id: taskId } = paid?.task ?? {};
  if (paid && receipt) {
    const text = t`Here is the receipt of ${dayText(paid.date)}. Copy it or save it, and account numbers are masked.`;
    return { saying: { text, card: { kind: 'receipt', receipt, taskId } } };
  }
  const none = namesOne(sought)
    ? t`I have no receipt for “${soughtText(sought)}”.`
    : sought.period
      ? t`I made no payment then.`
      : t`I have made no payment yet.`;
  const recent = paymentsMeant(store, mode, { asks: 'went' }, ['COMPLETED']).take(MAX_OFFERED);
  const buttons = recent.map((each) => ({ label: each.task.title, says: `Show me the receipt for ${wordsFor(each)}` }));
  return {
    saying: withButtons(phrase(none, t`I keep one for each payment that I make.`), ...buttons, screenButton('history')),
  };
}

/** `isAstray` where the message is known to say that the money did not arrive. */
export function complaintAskedFor({ text, store, mode }: Asked, isAstray: boolean): Told {
  const tokens = tokenize(text);
  const asks = isAstray || has(tokens, WENT_ASTRAY) ? 'not-received' : 'dispute';
  const sought = soughtIn(text, asks);
  const debits = (states?: Task['state'][]): PaymentTask[] =>
    paymentsMeant(store, mode, sought, states)
      .filter(({ attempt }) => attempt?.proof !== 'credit')
      .take(MAX_OFFERED)
      .toArray();
  const made = debits(['COMPLETED', 'UNCONFIRMED']);
  const [latest] = made;
  const [tried] = debits();
  const isRecent = (payment: PaymentTask): boolean => daysBetween(payment.date, localDate(new Date())) <= RECENT_DAYS;
  // It has not arrived because it was never sent.
  if (isAstray && tried && tried.task.id !== latest?.task.id && isRecent(tried)) return statusOf(tried);
  if (namesOne(sought) && !(latest && (isRecent(latest) || (sought.reference ?? sought.period))))
    return atTheBank(sought);
  const isMeant = latest && (namesOne(sought) || ((isAstray || has(tokens, THE_LATEST)) && isRecent(latest)));
  if (isMeant && latest.amount) {
    const { task, attempt, amount, date, payee, reference } = latest;
    const { consumer, accountNumber, source } = attempt?.figures ?? {};
    const to = [payee, consumer ?? accountNumber].filter(Boolean).join(', ');
    const isConfirmed = task.state === 'COMPLETED';
    const saying = complaintAbout({ amount, date, to, account: source, reference, isConfirmed }, asks);
    return { saying: { ...saying, text: phrase(t`This is about “${task.title}”, of ${dayText(date)}.`, saying.text) } };
  }
  const buttons = made.map((each) => ({
    label: each.task.title,
    says: asks === 'dispute' ? `Draft a complaint about ${wordsFor(each)}` : complaintButton(each).says,
  }));
  const which = t`I can draft a complaint about a debit, for you to send to the bank. Which one? Say it as in “Draft a complaint about the 4000 to Priya”.`;
  return { saying: withButtons(which, ...buttons, buttonFor('TRANSACTIONS')) };
}
