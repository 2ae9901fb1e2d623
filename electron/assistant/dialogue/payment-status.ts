// "Did Priya get it?", answered from FinPilot's own record of the payment.
import { localDate } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import type { RequestType } from '../../../shared/requests.ts';
import type { Mode } from '../../../shared/sites.ts';
import type { Receipt, Task } from '../../../shared/tasks.ts';
import { phrase } from '../../../shared/text.ts';
import { matchChoice } from '../../bank/find/choices.ts';
import type { Store } from '../../store/store.ts';
import type { Saying } from '../../tasks/chat.ts';
import { UNFINISHED } from '../../tasks/states.ts';
import { dayText } from '../../tasks/wording.ts';
import { tokenize } from '../reading/tokens.ts';
import { readAmount } from '../reading/values/amounts.ts';
import { billerIn } from '../reading/values/enquiries.ts';
import { findNames, isProperName, nameText, payeeIn } from '../reading/values/names.ts';
import { buttonFor, screenButton, withButtons } from '../replies.ts';

const PAYMENTS: RequestType[] = ['BILL_PAY', 'CARD_PAY', 'TRANSFER', 'GOLD_BUY'];
const REFERENCE = /\b(?=[a-z]*\d)(?:[a-z]{2,}\d{4}[a-z\d]*|[a-z\d]{9,})\b/i;

/** `named` is what the words call it, if they say which payment they mean. */
function paymentMeant(text: string, store: Store, mode: Mode): { task: Task | undefined; named: string | undefined } {
  const [reference] = REFERENCE.exec(text) ?? [];
  const { tasks } = store.tasks.search(mode, { types: PAYMENTS, text: reference });
  if (reference !== undefined) return { task: tasks[0], named: reference };
  const tokens = tokenize(text);
  const people = findNames(tokens).flatMap((span) => payeeIn(tokens, span) ?? []);
  // In "has the money to Priya gone", the word after the name is no surname.
  const proper = people.map((name) => nameText(tokenize(name).filter(isProperName))).find(Boolean);
  const named = billerIn(tokens) ?? proper ?? people[0];
  const theirs = tasks.filter(
    ({ request, command, receipt }) =>
      named === undefined ||
      matchChoice(named, [{ label: receipt?.payee ?? request.payee ?? '' }]).kind === 'one' ||
      matchChoice(named, [{ label: command }]).kind === 'one',
  );
  const { amount } = readAmount(tokens, false);
  const ofThatSum = theirs.find(
    ({ request }) =>
      amount?.kind === 'exact' && request.amount?.kind === 'exact' && request.amount.minor === amount.minor,
  );
  return { task: ofThatSum ?? theirs[0], named };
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

export function paymentStatus(text: string, store: Store, mode: Mode): Saying {
  const { task, named } = paymentMeant(text, store, mode);
  const transactions = buttonFor('TRANSACTIONS');
  if (!task) {
    const none = named ? t`I have no record of a payment for “${named}”.` : t`I have made no payment yet.`;
    return withButtons(phrase(none, t`One that was made elsewhere would be in the bank’s own list.`), transactions);
  }
  const { title, state, outcome, receipt } = task;
  const day = dayText(localDate(new Date(receipt?.at ?? task.createdAt)));
  if (UNFINISHED.includes(state)) return { text: t`“${title}” has not finished yet. Ask me again when it has.` };
  const answer =
    state === 'COMPLETED' && receipt
      ? phrase(t`“${title}” went through on ${day}.`, receipt.discrepancy, proofText(receipt))
      : state === 'UNCONFIRMED'
        ? t`“${title}”, of ${day}, is not confirmed. It may have gone through, so do not pay it again until your bank’s records show what happened.`
        : t`“${title}”, of ${day}, ended like this: ${outcome ?? ''}`;
  return withButtons(answer, transactions, screenButton('history'));
}
