// What to do about a scam, a lost card, a payment to the wrong person, or a fraud that has already happened.
import { bankText } from '../../../shared/banks/bank-text.ts';
import type { Suggestion } from '../../../shared/app/conversation.ts';
import { localDate } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { formatMoney } from '../../../shared/money.ts';
import type { Scam } from '../../../shared/privacy/scams.ts';
import type { Line, Task } from '../../../shared/tasks/tasks.ts';
import { capitalised, phrase } from '../../../shared/text.ts';
import type { Attempt } from '../../payment/attempt.ts';
import { payable } from '../../payment/figures.ts';
import { giveaway } from '../../tasks/paying/scam-warning.ts';
import type { Recipe } from '../../tasks/errands/recipes/recipe.ts';
import { choosing, errandsNamed } from '../reading/taught.ts';
import { dateText } from '../schedules/wording.ts';

export interface SafetyAdvice {
  text: string;
  steps: string[];
  facts?: { title: string; lines: Line[] } | undefined;
  suggestions: Suggestion[];
}

export function helpline(): string {
  return t`If you have paid or shared a code, call the cyber-fraud helpline, 1930, at once, and report it at cybercrime.gov.in.`;
}

function howToCheck(scam: Scam): string {
  return {
    kyc: t`Ask your bank yourself, at the branch or on the number printed on your card.`,
    'safe-account': t`Leave your money where it is. Call your bank on the number printed on your card.`,
    'parcel-or-police': t`Tell someone you trust, even if you were told not to. If in doubt, go to your police station.`,
    'prize-fee': t`Ask the company yourself, on a number from its own site. Pay no fee to receive money.`,
    'new-number': t`Call the person on the number that you already had, or ask someone who is with them.`,
    disconnection: t`Check what is due at your bank, or on the number printed on an old bill.`,
    refund: t`Look at your own statement, not at a screenshot. Reach the company only through its own app or site.`,
    'job-or-investment': t`Pay nothing more, even to take money out. Talk it over with someone you trust.`,
    other: t`Check the story yourself, on a number that you already had. Tell someone you trust.`,
  }[scam];
}

function showTransactions(): Suggestion {
  return { label: t`Show my recent transactions`, says: 'Show my recent transactions' };
}

export function looksLike(scam: Scam): string {
  return phrase(t`This looks like a scam.`, giveaway(scam));
}

/** `outcome` says what became of the message. */
export function onScam(scam: Scam, outcome?: string): SafetyAdvice {
  const checks: Partial<Record<Scam, Suggestion[]>> = {
    disconnection: [{ label: t`Which bills are due?`, says: 'Which bills are due?' }],
    refund: [showTransactions()],
  };
  return {
    // Only the text is read aloud, so it has the helpline too.
    text: phrase(looksLike(scam), outcome, t`The cyber-fraud helpline is 1930.`),
    steps: [t`Hang up, or stop replying. Open no link, install no app and share no OTP.`, howToCheck(scam), helpline()],
    suggestions: checks[scam] ?? [],
  };
}

/** `recipes` are those of the open bank, among which may be an errand that blocks a card. */
export function onLostCard(recipes: Recipe[]): SafetyAdvice {
  const names = ['block my card', 'block my debit card', 'block my credit card', 'block my lost card'].flatMap(
    (words) => errandsNamed(words, recipes).sure?.goal ?? [],
  );
  return {
    text: t`Block the card now. I have not blocked it.`,
    steps: [
      t`Block it in your bank’s app or site, or call the number on your statement. Do not search the web for a number.`,
      t`Look for payments that you did not make. Report any to the bank at once, and keep the complaint number.`,
      t`If money has gone, call the cyber-fraud helpline, 1930, and report it at cybercrime.gov.in.`,
      t`Ask the bank for a new card. If this one was stolen, tell the police too.`,
    ],
    suggestions: [
      ...[...new Set(names)].map((name) => ({ label: capitalised(name), says: choosing(name, name) })),
      showTransactions(),
    ],
  };
}

function linesOf({ receipt, siteName }: Task, { figures, counterparty, reference, at }: Attempt): Line[] {
  const amount = receipt?.amount ?? payable(figures);
  return [
    { label: t`Payee`, value: receipt?.payee ?? counterparty },
    { label: t`Amount`, value: amount && formatMoney(amount) },
    { label: t`Date`, value: dateText(localDate(new Date(at))) },
    { label: t`Reference`, value: receipt?.reference ?? reference },
    { label: t`Bank`, value: bankText(siteName) },
  ].flatMap(({ label, value }) => (value ? [{ label, value }] : []));
}

/** `last` is FinPilot's latest payment, which need not be the one that is meant. */
export function onWrongPerson(last: { task: Task; attempt: Attempt } | undefined): SafetyAdvice {
  return {
    text: t`I cannot take a payment back, but your bank can ask for it. The sooner you tell them, the better.`,
    steps: [
      t`Call your bank on the number printed on your card, and ask it to recall a payment to the wrong account.`,
      t`Give the amount, the date and the reference. Keep the complaint number, and follow it up in writing.`,
      t`If you know who got it, ask them to send it back. Pay nobody who offers to recover it.`,
      t`If you were tricked into sending it, call the cyber-fraud helpline, 1930, and report it at cybercrime.gov.in.`,
    ],
    facts: last && {
      title:
        last.task.state === 'COMPLETED'
          ? t`Your last payment through FinPilot`
          : t`Your last payment through FinPilot, not yet confirmed`,
      lines: linesOf(last.task, last.attempt),
    },
    suggestions: [showTransactions()],
  };
}

export function onFraud(): SafetyAdvice {
  return {
    text: t`Call the cyber-fraud helpline, 1930, now. The sooner it is reported, the likelier the money can be held.`,
    steps: [
      t`Then call your bank on the number printed on your card. Have the card, UPI and net banking blocked.`,
      t`Report it at cybercrime.gov.in. Keep the messages, the numbers and the references.`,
      t`Remove any app that they had you install, and change your passwords and PINs from another device.`,
      t`Share no OTP, and pay nobody who offers to recover the money.`,
    ],
    suggestions: [showTransactions()],
  };
}
