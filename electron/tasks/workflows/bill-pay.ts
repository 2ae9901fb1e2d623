import { t } from '../../../shared/language.ts';
import { leadingName } from '../../../shared/text/names.ts';
import { amountText, paymentSentence, withPayee } from '../wording.ts';
import type { Workflow } from '../workflow.ts';

/** A kind of bill is read as its English word, whatever language it was said in. A biller's name is left alone. */
function billText(payee: string): string {
  const kinds = new Map([
    ['electricity', t`electricity|bill`],
    ['gas', t`gas|bill`],
    ['water', t`water|bill`],
    ['mobile', t`mobile|bill`],
    ['phone', t`phone|bill`],
    ['internet', t`internet|bill`],
    ['broadband', t`broadband|bill`],
    ['insurance', t`insurance|bill`],
    ['loan', t`loan|bill`],
  ]);
  return kinds.get(payee) ?? payee;
}

export default {
  type: 'BILL_PAY',
  description: 'a utility or other bill',
  takes: ['payee', 'amount'],
  required: ['payee', 'amount'],
  serves: ({ dueBy }) => dueBy === undefined,
  title: ({ amount, payee }) => {
    const bill = payee && billText(payee);
    if (amount) return withPayee(t`Pay ${amountText(amount) ?? ''}`, bill);
    return bill ? t`Pay the ${leadingName(bill)} bill` : t`Pay a bill`;
  },
  nodes: {
    records: { do: 'records-before', next: 'open' },
    open: { do: 'reach', page: 'billPay', next: 'biller' },
    biller: { do: 'choose', slot: 'payee', ask: () => t`Which bill shall I pay?`, next: 'connection' },
    connection: { do: 'choose', slot: 'connection', ask: () => t`Which connection is it for?`, next: 'source' },
    source: { do: 'choose', slot: 'source', ask: () => t`Which account shall I pay from?`, next: 'rest' },
    rest: { do: 'complete', again: 'biller', next: 'amount' },
    amount: { do: 'amount', next: 'commit' },
    commit: { do: 'commit' },
  },
  change: {
    risk: 'medium',
    proof: 'debit',
    limit: 'billMinor',
    labels: () => ({ payee: t`Biller` }),
    sentence: (figures) => paymentSentence((sum) => t`Pay ${sum}`, figures),
    done: ({ payee }) => (payee === undefined ? t`Paid the bill` : t`Paid ${leadingName(payee)}`),
  },
} satisfies Workflow;
