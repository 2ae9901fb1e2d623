// A letter to the bank about one debit. FinPilot drafts it, and never sends it.
import { t } from '../../../shared/language.ts';
import { maskAccounts } from '../../../shared/privacy/masking.ts';
import { formatMoney, type Money } from '../../../shared/money.ts';
import { phrase, plainText } from '../../../shared/text.ts';
import { withoutBalance } from '../../../shared/text/names.ts';
import type { Saying } from '../chat.ts';
import { daysText } from '../wording.ts';

const MAX_VALUE = 200;

export interface Debit {
  amount: Money;
  date: string | undefined;
  /** The payee, or the bank's narration. */
  to: string;
  account: string | undefined;
  reference: string | undefined;
  /** False where the bank's records have not shown it. */
  isConfirmed: boolean;
}

function requestText(about: 'not-received' | 'dispute', isConfirmed: boolean): string {
  if (!isConfirmed)
    return t`I made the payment below, and have had no confirmation of it. Please tell me whether it was debited. If it was, please see that it reaches the payee, or return it to my account.`;
  return about === 'not-received'
    ? t`The payment below was debited from my account, but the payee has not received it. Please trace it, and either confirm when it was credited or return it to my account, with any compensation that is due for the delay.`
    : t`I dispute the debit below. Please look into it, and return whatever was wrongly taken. What went wrong: [say it here]`;
}

export function complaintAbout(debit: Debit, about: 'not-received' | 'dispute'): Saying {
  const { amount, date, to, account, reference, isConfirmed } = debit;
  const sum = formatMoney(amount);
  const facts = [
    [t`Amount`, sum],
    [t`Date`, date && daysText({ from: date, to: date })],
    [t`Paid to`, maskAccounts(to, reference)],
    [t`From`, account && maskAccounts(withoutBalance(account))],
    [t`Reference`, reference],
  ].flatMap(([label = '', value]) => (value ? [`${label}: ${plainText(value).slice(0, MAX_VALUE)}`] : []));
  const letter = [
    t`Subject: Complaint about a payment of ${sum}`,
    t`Dear Sir or Madam,`,
    requestText(about, isConfirmed),
    facts.join('\n'),
    t`Please send me a complaint number, and your answer in writing.`,
    t`[Your name and registered mobile number]`,
  ];
  return {
    text: phrase(
      t`Here is a complaint to copy into your bank’s own form or email. I have sent nothing.`,
      reference === undefined && t`I know of no reference for this payment.`,
      t`Do not pay again until the bank answers.`,
      amount.currency === 'INR' && t`If it has not in 30 days, you can go to the RBI Ombudsman at cms.rbi.org.in.`,
    ),
    card: { kind: 'draft', text: letter.join('\n\n') },
  };
}
